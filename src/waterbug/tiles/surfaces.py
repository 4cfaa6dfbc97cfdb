"""What there is to cover, in millimetres about the origin. Each fits on A4 and on Letter."""

from __future__ import annotations

import math
from typing import NamedTuple

from waterbug.core.i18n import N_
from waterbug.core.scene import Point

from .geometry import bounds

DRAWN_WIDTH, DRAWN_HEIGHT = 240, 180
"""The space in which an outline may be drawn."""
MIN_DRAWN_AREA = 900


class Surface(NamedTuple):
    name: str
    ring: list[Point]


def _rectangle(width: float, height: float) -> list[Point]:
    x, y = width / 2, height / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


def _round(count: int, *radii: float) -> list[Point]:
    turns = ((radii[k % len(radii)], math.tau * k / count) for k in range(count))
    return _centred([(r * math.sin(turn), -r * math.cos(turn)) for r, turn in turns])


def _heart() -> list[Point]:
    """A square standing on a corner, with a round lobe on each upper side."""
    radius, steps = 57, 40
    turns = [math.radians(-150 + 195 * k / steps) for k in range(steps + 1)]
    centre = -radius * math.cos(turns[0])
    lobe = [(centre + radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
    tip = (0.0, sum(lobe[-1]) - 14)
    return _centred([*lobe, tip, *((-x, y) for x, y in lobe[:0:-1])])


def _centred(ring: list[Point]) -> list[Point]:
    box = bounds(ring)
    dx, dy = box.x + box.w / 2, box.y + box.h / 2
    return [(round(x - dx, 3) + 0, round(y - dy, 3) + 0) for x, y in ring]


SURFACES = {
    "sheet": Surface(N_("Sheet"), _rectangle(DRAWN_WIDTH, DRAWN_HEIGHT)),
    "notebook": Surface(N_("Notebook"), _rectangle(150, 210)),
    "circle": Surface(N_("Circle"), _round(120, 90)),
    "heart": Surface(N_("Heart"), _heart()),
    "star": Surface(N_("Star"), _round(10, 99, 50)),
}
