"""The angles that meet at a point. The browser's `corners.js` finds the same ones."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from waterbug.core.scene import Point

from .geometry import Ring, area

_SAME_PLACE = 1e-4


class Wedge(NamedTuple):
    """One shape's share of a corner, in degrees clockwise from east."""

    start: float
    angle: float


def corners(rings: Iterable[Ring]) -> Iterator[tuple[Point, list[Wedge]]]:
    """Each place where a shape has a corner, with the wedges there in clockwise order."""
    found: dict[tuple[int, int], Point] = {}
    wedges: dict[Point, list[Wedge]] = defaultdict(list)
    for ring in rings:
        clockwise = ring if area(ring) > 0 else ring[::-1]
        for index, point in enumerate(clockwise):
            start = _heading(point, clockwise[(index + 1) % len(ring)])
            angle = (_heading(point, clockwise[index - 1]) - start) % 360
            wedges[_merge_nearby(point, found)].append(Wedge(start, angle))
    return ((point, sorted(around)) for point, around in wedges.items())


def _heading(p: Point, q: Point) -> float:
    return math.degrees(math.atan2(q[1] - p[1], q[0] - p[0])) % 360


def _merge_nearby(point: Point, found: dict[tuple[int, int], Point]) -> Point:
    """The first point seen at this place, even if rounding put it in the next grid square."""
    i, j = round(point[0] / _SAME_PLACE), round(point[1] / _SAME_PLACE)
    near = ((i + di, j + dj) for di in (0, -1, 1) for dj in (0, -1, 1))
    return found.setdefault(next((key for key in near if key in found), (i, j)), point)
