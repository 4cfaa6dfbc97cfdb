"""Where a design can begin: plain tiles named for how they repeat, creatures and challenges."""

from __future__ import annotations

import random
from dataclasses import replace
from functools import cache
from importlib import resources
from typing import NamedTuple

from waterbug.core.i18n import N_, _

from .challenges import CHALLENGES
from .design import Design
from .errors import DesignError
from .reader import parse_design
from .surprise import surprise
from .tile import Tile


class TileStart(NamedTuple):
    """A way to repeat a shape. With no `params`, the type has its usual ones."""

    way: str
    type: int
    params: tuple[float, ...] | None = None


_SLIDE, _TURN, _FLIP = N_("Slide"), N_("Turn"), N_("Flip")
_LEANING = (0.230769230769, 0.42)
# Triangles cannot tile by sliding alone: every other one is upside down.
STARTS = {
    N_("Square"): {
        "square-slide": TileStart(_SLIDE, 41),
        "square-turn": TileStart(_TURN, 55),
        "square-flip": TileStart(_FLIP, 43),
    },
    N_("Parallelogram"): {
        "parallelogram-slide": TileStart(_SLIDE, 41, _LEANING),
        "parallelogram-turn": TileStart(_TURN, 47, _LEANING),
        "parallelogram-flip": TileStart(_FLIP, 43, _LEANING),
    },
    N_("Hexagon"): {
        "hexagon-slide": TileStart(_SLIDE, 1),
        "hexagon-turn": TileStart(_TURN, 7),
        "hexagon-flip": TileStart(_FLIP, 2),
    },
    N_("Triangle"): {"triangle-turn": TileStart(_TURN, 88), "triangle-flip": TileStart(_FLIP, 86)},
}
_BENDABLE_TYPES = (1, 2, 3, 4, 7, 21, 28, 33, 41, 43, 44, 52, 55, 61, 88)
"""Types for a surprise: every side of them can bend."""
CREATURES = {
    "fish": N_("Fish"),
    "cats": N_("Cats"),
    "birds": N_("Birds"),
    "ghosts": N_("Ghosts"),
}


def pattern_of(tile: Tile) -> Design:
    """A sheet covered with a tile."""
    return Design("pattern", size=36, tile=tile)


def pattern_from(start: str) -> Design:
    """A new pattern from the name of a start or a creature, an IH number, or “surprise”."""
    if start in CREATURES:
        return replace(_creature(start), name=_(CREATURES[start]))
    if start == "surprise":
        return pattern_of(surprise(random.choice(_BENDABLE_TYPES), random.getrandbits(32)))
    ways = {key: way for group in STARTS.values() for key, way in group.items()}
    if start in ways:
        return pattern_of(Tile.plain(ways[start].type, ways[start].params))
    if start.isascii() and start.isdigit() and len(start) < 4:
        return pattern_of(Tile.plain(int(start)))
    raise DesignError(_("There is no such tile to start from."))


def cover_for(challenge: str | None) -> Design:
    """An empty sheet, with a challenge or for free play."""
    if challenge is None:
        return Design("cover")
    if challenge not in CHALLENGES:
        raise DesignError(_("There is no such challenge."))
    chosen = CHALLENGES[challenge]
    return Design("cover", _(chosen.name), size=chosen.size, challenge=challenge)


@cache
def _creature(key: str) -> Design:
    file = resources.files(__package__) / "creatures" / f"{key}.json"
    return parse_design(file.read_text("utf-8"))
