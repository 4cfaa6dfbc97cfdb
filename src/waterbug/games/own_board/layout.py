"""A tidy drawing of a board that came with no places: the best fit among some regular figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from heapq import nsmallest
from itertools import combinations
from math import dist, sqrt

from waterbug.art.geometry import ring
from waterbug.core.scene import Point

from .options import LATTICE, PLACES, Groups, Place
from .routes import is_clear, side

SPAN = LATTICE - 1

_MIDDLE = (SPAN / 2, SPAN / 2)
_BEAM = 12 * 11
"""It holds every way to place the first two points."""
_JUDGED, _BEND = 3, 12
_MOST_LINES = 24
"""More lines than this cannot be straight, and would only slow the search."""
_TANGLED = 30
"""With more joins than this, no figure is tidier than a ring."""

# What counts against a drawing.
_THROUGH_A_POINT, _BENT_LINE, _CROSSING, _UNEVEN, _HOLE, _RENUMBERED = 1000, 3, 2, 3, 1, 0.1


@lru_cache(maxsize=256)
def tidy_layout(count: int, joins: Groups, lines: Groups) -> Sequence[Point]:
    """No straight join passes through a point, since a ring is always among the figures."""
    if len(joins) > _TANGLED:
        return _ring(count)
    fits = (_Fit(slots, count, joins, lines[:_MOST_LINES]) for slots in _figures(count))
    return min((drawing for fit in fits for drawing in fit.drawings()), key=lambda it: it[0])[1]


def on_lattice(layout: Sequence[Point]) -> tuple[Place, ...]:
    """Each point at the nearest free place. Ties go outwards, which keeps a figure symmetrical."""
    places: list[Place] = []
    for point in layout:
        free = (place for place in PLACES.values() if place not in places)
        places.append(min(free, key=lambda it: dist(it, point) - dist(it, _MIDDLE) / 100))
    return tuple(places)


def filling_the_square(layout: Sequence[Point], longest_step: float = SPAN) -> list[Point]:
    """A drawing centred on the lattice, and as large as fits with its nearest points so close."""
    xs, ys = zip(*layout, strict=True)
    nearest = min(dist(*pair) for pair in combinations(layout, 2))
    scale = min(SPAN / max(max(xs) - min(xs), max(ys) - min(ys)), longest_step / nearest)
    x0, y0 = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [(_MIDDLE[0] + (x - x0) * scale, _MIDDLE[1] + (y - y0) * scale) for x, y in layout]


def _ring(count: int, radius: float = SPAN / 2) -> list[Point]:
    flat_on_top = count % 4 == 0 and count != 8
    return ring(count, radius, -180 / count if flat_on_top else 0, _MIDDLE)


def _figures(count: int) -> Iterator[Sequence[Point]]:
    """Each has a slot for every point, and perhaps a few more."""
    yield _ring(count)
    if count > 3:
        yield [*_ring(count - 1), _MIDDLE]
        yield [_MIDDLE, *_ring(count - 1)]
    for rows in (3, 2, 1):
        cols = -(-count // rows)
        if rows <= cols <= LATTICE:
            for across, down in dict.fromkeys([(cols, rows), (rows, cols)]):
                yield _grid(across, down)
    if count in (6, 10):
        rows_of = range(3 if count == 6 else 4)
        yield filling_the_square(
            [(col - row / 2, row * sqrt(3) / 2) for row in rows_of for col in range(row + 1)]
        )
    if count in (7, 10):
        depth = count // 3
        fan = [(lean * row / 2, row) for row in range(1, depth + 1) for lean in (-1, 0, 1)]
        yield [(3 + x * SPAN / depth, y * SPAN / depth) for x, y in [(0, 0), *fan]]
    if count >= 6:
        half = count // 2
        yield [*_ring(half), *_ring(half, 1.5), *[_MIDDLE] * (count % 2)]


def _grid(across: int, down: int) -> list[Point]:
    step = min(SPAN // max(across - 1, down - 1, 1), 3)
    left, top = (SPAN - step * (across - 1)) // 2, (SPAN - step * (down - 1)) // 2
    return [(left + step * col, top + step * row) for row in range(down) for col in range(across)]


class _Fit:
    """Ways to put a board's points into the slots of one figure."""

    def __init__(self, slots: Sequence[Point], count: int, joins: Groups, lines: Groups) -> None:
        self.slots, self.count, self.joins, self.lines = slots, count, joins, lines
        self.strain = [
            [round(dist(a, b) ** 2) + (0 if a == b or is_clear(a, b, slots) else 30) for b in slots]
            for a in slots
        ]
        self.straight = {
            sum(1 << slot for slot in group)
            for size in (2, 3, 4)
            for group in combinations(range(len(slots)), size)
            if all(side(slots[group[0]], slots[group[1]], slots[it]) == 0 for it in group[2:])
        }

    def drawings(self) -> Iterator[tuple[float, list[Point]]]:
        """With the faults of each: as they are numbered, and then as a greedy search puts them."""
        yield self._judged(range(self.count), 0)
        for order in self._least_strained():
            yield self._judged(order, _RENUMBERED)

    def _bent(self, order: Sequence[int]) -> int:
        return sum(sum(1 << order[it] for it in line) not in self.straight for line in self.lines)

    def _least_strained(self) -> list[list[int]]:
        """A beam search, which places each point next to those that it is most tied to."""
        beam: list[tuple[int, dict[int, int]]] = [(0, {})]
        placed: set[int] = set()
        while len(placed) < self.count:
            point = max(sorted({*range(self.count)} - placed), key=partial(self._ties, placed))
            placed.add(point)
            joins, lines = (
                [
                    [it for it in group if it != point]
                    for group in groups
                    if point in group and placed.issuperset(group)
                ]
                for groups in (self.joins, self.lines)
            )
            grown: list[tuple[int, int, int, dict[int, int]]] = []
            for strain, slots in beam:
                ends = [slots[end] for (end,) in joins]
                masks = [sum(1 << slots[it] for it in line) for line in lines]
                for slot in sorted({*range(len(self.slots))}.difference(slots.values())):
                    more = sum([self.strain[slot][end] for end in ends])
                    more += _BEND * sum([it | 1 << slot not in self.straight for it in masks])
                    grown.append((strain + more, len(grown), slot, slots))
            beam = [
                (strain, {**slots, point: slot})
                for strain, _n, slot, slots in nsmallest(_BEAM, grown)
            ]
        return [[slots[it] for it in range(self.count)] for _strain, slots in beam[:_JUDGED]]

    def _ties(self, placed: set[int], point: int) -> tuple[int, int]:
        groups = [group for group in (*self.joins, *self.lines) if point in group]
        return sum(len(placed.intersection(group)) for group in groups), len(groups)

    def _judged(self, order: Sequence[int], faults: float) -> tuple[float, list[Point]]:
        points = [self.slots[slot] for slot in order[: self.count]]
        strokes = [(points[a], points[b]) for a, b in self.joins]
        lengths = [dist(*stroke) for stroke in strokes] or [1]
        faults += (
            _THROUGH_A_POINT * (not all(is_clear(*stroke, points) for stroke in strokes))
            + _BENT_LINE * self._bent(order)
            + _CROSSING * sum(_cross(*a, *b) for a, b in combinations(strokes, 2))
            + _UNEVEN * max(lengths) / min(lengths)
            + _HOLE * (len(self.slots) - self.count)
        )
        return round(faults, 6), points


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
