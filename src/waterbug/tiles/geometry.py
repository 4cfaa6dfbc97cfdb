"""Plane geometry. The browser's `geometry.js` does the same sums in the same order."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from waterbug.core.scene import Box, Point

Ring = Sequence[Point]
"""The corners of a closed outline, with the first not repeated at the end."""

TOUCHING = 1e-6
"""Two parts of an outline that come closer than this count as crossing."""


class Matrix(NamedTuple):
    """An affine map, in the order of SVG and canvas: x' = ax + cy + e, y' = bx + dy + f."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def pose(cls, x: float, y: float, angle: float = 0, flip: bool = False) -> Matrix:
        """Flip left to right, turn clockwise by `angle` degrees, then move to (x, y)."""
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        side = -1 if flip else 1
        return cls(side * cos, side * sin, -sin, cos, x, y)

    @property
    def flips(self) -> bool:
        return self.a * self.d < self.b * self.c

    def apply(self, points: Iterable[Point]) -> list[Point]:
        a, b, c, d, e, f = self
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]

    def then(self, after: Matrix) -> Matrix:
        """This map, followed by another."""
        across, down = Matrix(*after[:4]).apply([(self.a, self.b), (self.c, self.d)])
        return Matrix(*across, *down, *after.apply([(self.e, self.f)])[0])

    def scaled(self, factor: float) -> Matrix:
        """This map, followed by an enlargement about the origin."""
        return Matrix(*(factor * value for value in self))


def sides(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, [*ring[1:], ring[0]], strict=True)


def area(ring: Ring) -> float:
    """The signed area: positive if the ring runs clockwise on a screen, where y points down."""
    return sum(p[0] * q[1] - p[1] * q[0] for p, q in sides(ring)) / 2


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def distance(p: Point, q: Point) -> float:
    # Not `hypot`, whose last digit differs between Python and browsers.
    dx, dy = q[0] - p[0], q[1] - p[1]
    return math.sqrt(dx * dx + dy * dy)


def between(p: Point, q: Point, t: float) -> Point:
    return p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t


def nearest(point: Point, p: Point, q: Point) -> Point:
    """The point of the segment from `p` to `q` that is closest to `point`."""
    dx, dy = q[0] - p[0], q[1] - p[1]
    square = dx * dx + dy * dy
    t = ((point[0] - p[0]) * dx + (point[1] - p[1]) * dy) / square if square else 0
    return between(p, q, min(1, max(0, t)))


def contains(ring: Ring, point: Point) -> bool:
    x, y = point
    passed = sum(
        (p[1] > y) != (q[1] > y) and x < p[0] + (q[0] - p[0]) * (y - p[1]) / (q[1] - p[1])
        for p, q in sides(ring)
    )
    return passed % 2 == 1


def crosses_itself(ring: Ring, clearance: float = TOUCHING) -> bool:
    """Whether any two sides that are not neighbours cross, or come within `clearance`."""
    segments = list(sides(ring))
    count = len(segments)
    boxes = sorted(
        (min(p[0], q[0]), max(p[0], q[0]), min(p[1], q[1]), max(p[1], q[1]), index)
        for index, (p, q) in enumerate(segments)
    )
    for place, (_, right, top, bottom, i) in enumerate(boxes):
        for later in range(place + 1, count):
            left, _, other_top, other_bottom, j = boxes[later]
            if left > right + clearance:
                break
            if other_top > bottom + clearance or other_bottom < top - clearance:
                continue
            if 1 < abs(i - j) < count - 1 and _meet(*segments[i], *segments[j], clearance):
                return True
    return False


def _meet(p: Point, q: Point, r: Point, s: Point, clearance: float) -> bool:
    if _straddles(p, q, r, s) and _straddles(r, s, p, q):
        return True
    ends = ((p, r, s), (q, r, s), (r, p, q), (s, p, q))
    return any(distance(end, nearest(end, a, b)) < clearance for end, a, b in ends)


def _straddles(p: Point, q: Point, r: Point, s: Point) -> bool:
    """Whether `r` and `s` are on opposite sides of the line pq, by more than rounding error."""
    dx, dy = q[0] - p[0], q[1] - p[1]
    first = dx * (r[1] - p[1]) - dy * (r[0] - p[0])
    second = dx * (s[1] - p[1]) - dy * (s[0] - p[0])
    return min(first, second) < -1e-12 and max(first, second) > 1e-12


def self_crossings(ring: Ring) -> int:
    """How many times a ring crosses itself."""
    closed = [*ring, ring[0]]
    side = []  # For each step, which side of its line each point is on.
    for (px, py), (qx, qy) in sides(ring):
        dx, dy = qx - px, qy - py
        side.append(bytes([dx * (y - py) > dy * (x - px) for x, y in closed]))
    return sum(
        1
        for i, row in enumerate(side)
        for j in range(i + 2, len(side))
        if row[j] != row[j + 1] and side[j][i] != side[j][i + 1]
    )


def path_data(rings: Iterable[Ring], digits: int = 2, closed: bool = True) -> str:
    """Rings as the `d` of a `Path`."""
    return "".join(
        "M"
        + "L".join(f"{round(x, digits) + 0:g} {round(y, digits) + 0:g}" for x, y in ring)
        + "Z" * closed
        for ring in rings
    )
