"""Cases that the server's geometry and the browser's are both held to."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from waterbug.tiles.isohedral import TYPES
from waterbug.tiles.tile import EdgeNode, Tile

CASES = json.loads(Path(__file__).with_suffix(".json").read_text())


def tile_of(case):
    edges = tuple(tuple(EdgeNode(*node) for node in edge) for edge in case["edges"])
    plain = Tile.plain(case["type"], case.get("params"))
    return replace(plain, edges=edges, angle=case.get("angle", 0))


def random_tile(number, rng, depth=0.3):
    """A tile stretched, turned and bent at random. It may well cross itself."""
    plain = Tile.plain(number)

    def edge(kind):
        count = 0 if kind == "I" else rng.randint(1, 3)
        places = sorted(rng.uniform(0, 1 if kind == "J" else 0.5) for _ in range(count))
        return tuple(EdgeNode(x, rng.uniform(-depth, depth), rng.random() < 0.5) for x in places)

    return replace(
        plain,
        params=tuple(param + rng.uniform(-0.04, 0.04) for param in plain.params),
        edges=tuple(map(edge, plain.tiling.kinds)),
        angle=rng.uniform(0, 360),
    )


def random_tiles():
    rng = Random(81)
    return [random_tile(number, rng) for number in TYPES for _ in range(3)]
