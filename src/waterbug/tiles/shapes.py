"""The shapes in the envelope. Each has sides of length 1, or 2, and its middle at the origin."""

from __future__ import annotations

import math
from typing import NamedTuple

from waterbug.core.i18n import N_
from waterbug.core.scene import Point

from . import palette
from .geometry import middle

OWN = "own"
"""The name under which one's own tile goes into the envelope."""


class StandardShape(NamedTuple):
    name: str
    colour: str
    ring: list[Point]


def _walk(*headings: float) -> list[Point]:
    """The ring traced by one step in each direction, given in degrees."""
    x = y = 0.0
    ring = []
    for heading in headings:
        ring.append((x, y))
        x, y = x + math.cos(math.radians(heading)), y + math.sin(math.radians(heading))
    mx, my = middle(ring)
    return [(x - mx, y - my) for x, y in ring]


def _regular(count: int) -> list[Point]:
    return _walk(*(180 + 360 * side / count for side in range(count)))


SHAPES = {
    "square": StandardShape(N_("Square"), palette.ORANGE, _regular(4)),
    "triangle": StandardShape(N_("Triangle"), palette.GREEN, _regular(3)),
    "diamond": StandardShape(N_("Diamond"), palette.BLUE, _walk(180, 300, 0, 120)),
    "hexagon": StandardShape(N_("Hexagon"), palette.YELLOW, _regular(6)),
    # The long side is two steps, so that a short side can snap to either half of it.
    "trapezoid": StandardShape(N_("Trapezoid"), palette.RED, _walk(180, 180, 300, 0, 60)),
    "octagon": StandardShape(N_("Octagon"), palette.TEAL, _regular(8)),
    "pentagon": StandardShape(N_("Pentagon"), palette.PINK, _regular(5)),
    "dodecagon": StandardShape(N_("12 sides"), palette.PURPLE, _regular(12)),
}
REGULAR = {3: "triangle", 4: "square", 5: "pentagon", 6: "hexagon", 8: "octagon", 12: "dodecagon"}
