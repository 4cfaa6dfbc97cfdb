"""One's own tile: an isohedral type with bent edges and a drawing on it.

The browser's `tile.js` builds the same outline, and finds the same faults in it.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from waterbug.core.scene import Box, Point

from .geometry import Matrix, area, between, bounds, crosses_itself, distance, sides
from .isohedral import Cell, EdgeKind, TileSide, Tiling, TilingFrame, tiling
from .palette import INK, WHITE

CURVE_STEPS = 10
"""Straight pieces to a curve. They are the tile's true outline, on screen and on paper."""
MIN_AREA, MAX_AREA, MAX_RADIUS, MIN_SIDE = 0.4, 2.5, 2.5, 0.1

MarkKind = Literal["line", "patch", "eye"]
Fault = Literal["crossing", "stretched"]


class EdgeNode(NamedTuple):
    """A point that an edge passes through, where the edge runs from (0, 0) to (1, 0)."""

    x: float
    y: float
    smooth: bool


@dataclass(frozen=True)
class TileMark:
    """Part of the drawing on a tile. An eye has one point, and its `width` is its diameter."""

    kind: MarkKind
    points: tuple[Point, ...]
    colour: str
    width: float

    def discs(self) -> list[tuple[Point, float, str]]:
        """The centre, radius and colour of each part of an eye, from back to front."""
        (x, y), r = self.points[0], self.width / 2
        glint = x + 0.2 * r, y - 0.2 * r
        rings = [((x, y), r, INK), ((x, y), 0.84 * r, WHITE), ((x, y), 0.52 * r, INK)]
        return [*rings, (glint, 0.17 * r, WHITE)]


@dataclass(frozen=True)
class Tile:
    """`edges` holds the nodes of each edge path; of an S or U edge, those of its first half."""

    type: int
    params: tuple[float, ...]
    edges: tuple[tuple[EdgeNode, ...], ...]
    marks: tuple[TileMark, ...] = ()
    angle: float = 0
    """Degrees by which the whole pattern is turned, so that a creature can stand upright."""

    @classmethod
    def plain(cls, number: int, params: Sequence[float] | None = None) -> Tile:
        """A tile with straight edges."""
        kind = tiling(number)
        return cls(number, tuple(params or kind.params), ((),) * len(kind.kinds))

    @property
    def tiling(self) -> Tiling:
        return tiling(self.type)

    @cached_property
    def frame(self) -> TilingFrame:
        return self.tiling.frame(self.params).turned(self.angle)

    @cached_property
    def outline(self) -> list[Point]:
        paths = [
            edge_path(kind, nodes)
            for kind, nodes in zip(self.tiling.kinds, self.edges, strict=True)
        ]
        ring = []
        for side, (start, end) in zip(self.tiling.sides, sides(self.frame.corners), strict=True):
            points = side_matrix(side, start, end).apply(paths[side.edge])
            ring += (points[::-1] if side.backwards else points)[:-1]
        return ring

    @property
    def fault(self) -> Fault | None:
        """Why this is no tile. An outline without a fault always tiles the plane."""
        corners = self.frame.corners
        if (
            not MIN_AREA <= area(corners) <= MAX_AREA
            or any(distance(p, q) < MIN_SIDE for p, q in sides(corners))
            or any(distance(point, (0, 0)) > MAX_RADIUS for point in self.outline)
        ):
            return "stretched"
        return "crossing" if crosses_itself(self.outline) else None

    def cells(self, box: Box) -> Iterator[Cell]:
        """Every copy of the tile whose bounding box meets `box`, each once."""
        (ux, uy), (vx, vy) = self.frame.steps
        det = ux * vy - uy * vx
        for aspect, matrix in enumerate(self.frame.aspects):
            own = bounds(matrix.apply(self.outline))
            left, right = box.x - own.x - own.w, box.x + box.w - own.x
            top, bottom = box.y - own.y - own.h, box.y + box.h - own.y
            shifts = list(itertools.product((left, right), (top, bottom)))
            across = _whole_numbers([(x * vy - y * vx) / det for x, y in shifts])
            down = _whole_numbers([(y * ux - x * uy) / det for x, y in shifts])
            for i, j in itertools.product(across, down):
                if left <= i * ux + j * vx <= right and top <= i * uy + j * vy <= bottom:
                    yield i, j, aspect


def side_matrix(side: TileSide, start: Point, end: Point) -> Matrix:
    """The map that lays an edge path along a side of the tile."""
    p, q = (end, start) if side.backwards else (start, end)
    dx, dy = q[0] - p[0], q[1] - p[1]
    sign = -1 if side.mirrored else 1
    return Matrix(dx, dy, -dy * sign, dx * sign, p[0], p[1])


def edge_path(kind: EdgeKind, nodes: Sequence[EdgeNode]) -> list[Point]:
    """An edge from (0, 0) to (1, 0), curving through its smooth nodes."""
    other_half = []
    if kind in ("S", "U"):
        other_half = [
            EdgeNode(1 - x, -y if kind == "S" else y, smooth) for x, y, smooth in nodes[::-1]
        ]
        # A node on the mirror line is its own reflection.
        if other_half and other_half[0] == nodes[-1]:
            del other_half[0]
    chain = [EdgeNode(0, 0, False), *nodes, *other_half, EdgeNode(1, 0, False)]
    points = [(x, y) for x, y, _ in chain]
    path = [points[0]]
    for index, (p, q) in enumerate(itertools.pairwise(points)):
        leaving = _handle(points[index - 1], p, q) if chain[index].smooth else None
        arriving = _handle(points[index + 2], q, p) if chain[index + 1].smooth else None
        if leaving or arriving:
            first = leaving or between(p, arriving or q, 0.5)
            second = arriving or between(q, first, 0.5)
            path += (_bezier(p, first, second, q, k / CURVE_STEPS) for k in range(1, CURVE_STEPS))
        path.append(q)
    return path


def _handle(before: Point, at: Point, after: Point) -> Point:
    """A Bézier handle from `at` towards `after`, parallel to the line joining its neighbours."""
    span = distance(before, after)
    reach = 0.36 * distance(at, after) / span if span else 0
    return at[0] + (after[0] - before[0]) * reach, at[1] + (after[1] - before[1]) * reach


def _bezier(p: Point, q: Point, r: Point, s: Point, t: float) -> Point:
    inner = between(q, r, t)
    return between(between(between(p, q, t), inner, t), between(inner, between(r, s, t), t), t)


def _whole_numbers(values: list[float]) -> range:
    return range(math.floor(min(values)), math.ceil(max(values)) + 1)
