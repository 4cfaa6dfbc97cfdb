"""“Surprise me”: edges bent at random, always into a sound tile."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from .geometry import crosses_itself
from .isohedral import EdgeKind
from .tile import EdgeNode, Tile

_TRIES = 40
# Thinner necks than this are sound, but could not be cut out of paper.
_MIN_NECK_WIDTH = 0.004


def surprise(number: int, seed: int, params: Sequence[float] | None = None) -> Tile:
    """A tile of this type. The same seed always gives the same tile."""
    plain = Tile.plain(number, params)
    # Only `random()` is promised to give the same numbers in every version of Python.
    rng = random.Random(f"{number} {seed}")
    for attempt in range(_TRIES):
        depth = 0.3 * 0.93**attempt
        tile = replace(plain, edges=tuple(_bend(k, depth, rng) for k in plain.tiling.kinds))
        if not tile.fault and not crosses_itself(tile.outline, _MIN_NECK_WIDTH):
            return tile
    return plain


def _bend(kind: EdgeKind, depth: float, rng: random.Random) -> tuple[EdgeNode, ...]:
    if kind == "I":
        return ()
    whole = kind == "J"
    count = (2 if whole else 1) + (rng.random() < 0.4)
    gap = (1 if whole else 0.55) / (count + 1)
    side = 1 if rng.random() < 0.5 else -1
    nodes = []
    for index in range(1, count + 1):
        x = gap * (index + 0.5 * (rng.random() - 0.5))
        y = side * depth * (0.35 + 0.65 * rng.random()) * (1 if whole else 0.65)
        nodes.append(EdgeNode(round(x, 3), round(y, 3), rng.random() < 0.8))
        side *= -1 if rng.random() < (0.75 if whole else 0.4) else 1
    return tuple(nodes)
