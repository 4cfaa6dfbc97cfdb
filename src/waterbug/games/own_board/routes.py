"""The way that a pen takes between points. Lengths are in steps of the lattice."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import combinations, pairwise, permutations, product
from math import dist

from waterbug.core.scene import Point

from .options import LATTICE

CLEARANCE = 0.38
"""A stroke that came nearer than this to a point would seem to stop there."""

_SWERVES = (0.5, -0.5, 0.7, -0.7, 1.0, -1.0, 1.5, -1.5)
_SAMPLES = 20


def gap(point: Point, start: Point, end: Point) -> float:
    """How far a point is from a straight stroke."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    share = min(max(share, 0), 1)
    return dist(point, (start[0] + share * dx, start[1] + share * dy))


def is_clear(start: Point, end: Point, points: Sequence[Point]) -> bool:
    """Whether a straight stroke misses every point but its ends."""
    return all(gap(it, start, end) >= CLEARANCE for it in points if it not in (start, end))


def side(start: Point, end: Point, point: Point) -> float:
    """Zero on the line through two points. Its sign says which side."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return round(dx * (point[1] - start[1]) - dy * (point[0] - start[0]), 6)


def surrounds(corners: Sequence[Point], point: Point) -> bool:
    """Whether a point lies within any triangle of some corners."""
    return any(
        len({side(*edge, point) > 0 for edge in ((a, b), (b, c), (c, a))}) == 1
        for a, b, c in combinations(corners, 3)
    )


def length(points: Sequence[Point]) -> float:
    return sum(dist(*pair) for pair in pairwise(points))


def shortest_order(line: Sequence[int], layout: Sequence[Point]) -> tuple[int, ...]:
    return min(permutations(line), key=lambda it: round(length([layout[p] for p in it]), 6))


def route(start: Point, end: Point, points: Sequence[Point]) -> list[Point]:
    """A straight stroke, or an arc round the points that are in its way, or a way between them."""
    others = [it for it in points if it not in (start, end)]
    if is_clear(start, end, others):
        return [start, end]
    # A ribbon is wide, so one that swerves outside the lattice hangs off the board.
    for way in sorted((_arc(start, end, swerve) for swerve in _SWERVES), key=_overhang):
        if _overhang(way) < 0.51 and all(is_clear(*pair, others) for pair in pairwise(way)):
            return way
    return _winding(start, end, others)


def _overhang(way: Sequence[Point]) -> float:
    return round(max(max(0, -along, along - (LATTICE - 1)) for at in way for along in at), 6)


def _winding(start: Point, end: Point, others: Sequence[Point]) -> list[Point]:
    """The shortest way that turns only half a step from a point, by A* search."""
    halves = [*product((-0.5, 0.5), repeat=2)]
    turns = {end, *((x + dx, y + dy) for x, y in (start, end, *others) for dx, dy in halves)}
    queue = [(0.0, [start])]
    while queue:
        _estimate, way = heappop(queue)
        if len(way) > 1 and not (way[-1] in turns and is_clear(way[-2], way[-1], others)):
            continue
        if way[-1] == end:
            return way
        turns.discard(way[-1])
        for turn in turns:
            heappush(queue, (length([*way, turn, end]), [*way, turn]))
    return [start, end]


def _arc(start: Point, end: Point, swerve: float) -> list[Point]:
    """It is flat on top, so that it clears a whole row of points."""
    dx, dy, span = end[0] - start[0], end[1] - start[1], dist(start, end)
    arc = []
    for step in range(_SAMPLES + 1):
        share = step / _SAMPLES
        aside = swerve / span * (1 - abs(2 * share - 1) ** (1.5 * span))
        arc.append((start[0] + share * dx + aside * dy, start[1] + share * dy - aside * dx))
    return arc
