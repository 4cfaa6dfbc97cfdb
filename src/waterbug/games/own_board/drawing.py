"""A board's paths and lines as shapes, for the screen, the workshop and paper."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, pairwise, starmap
from math import ceil, cos, dist, radians, sin

from waterbug.art import geometry, palette
from waterbug.core.scene import Ellipse, Group, Path, Point, Rect, Scene, Shape
from waterbug.games.families.line_game import Line

from .layout import SPAN, filling_the_square
from .options import Groups
from .routes import gap, is_clear, route, shortest_order, surrounds

STEP = 100
"""The length of one step of the lattice."""
GROOVE = "#7a4d1f"

_MOST_RIBBONS = 24
"""More would hide each other."""
_RIBBONS = ("#4fb3e0", "#6cc05c", "#a98be0", "#f09a4a", "#3fbfae", "#e58bb8", "#8d9ce8")

Layout = tuple[Point, ...]


def scaled(point: Point) -> Point:
    return point[0] * STEP, point[1] * STEP


@lru_cache(maxsize=64)
def _routes(layout: Layout, joins: Groups) -> list[list[Point]]:
    return [route(layout[a], layout[b], layout) for a, b in joins]


def paths(layout: Layout, joins: Groups, colour: str = GROOVE, width: float = 9) -> list[Shape]:
    strokes = "".join(geometry.line(map(scaled, it)) for it in _routes(layout, joins))
    return [Path(strokes, stroke=colour, width=width)] if strokes else []


@lru_cache(maxsize=1024)
def _band(layout: Layout, line: Line, colour: str, width: float, opacity: float = 1) -> Path:
    """A stroke through a line's points. One that nearly closes is a patch, such as a square."""
    stops = [layout[point] for point in shortest_order(line, layout)]
    strokes = [*pairwise(stops)]
    closes = len(stops) > 2 and dist(stops[0], stops[-1]) < 1.01 * max(starmap(dist, strokes))
    way = [scaled(at) for pair in strokes for at in route(*pair, layout)]
    inside = (it for it in layout if it not in stops and surrounds(stops, it))
    if closes and is_clear(stops[0], stops[-1], layout) and not any(inside):
        return Path(geometry.polygon(way), fill=colour, stroke=colour, width=width, opacity=opacity)
    return Path(geometry.line(way), stroke=colour, width=width, opacity=opacity)


def ribbons(layout: Layout, lines: Groups, ground: str) -> list[Shape]:
    """An outlined band round each line. Widths differ, so that bands which overlap both show."""
    if len(lines) > _MOST_RIBBONS:
        return []
    return [
        band
        for line, colour, width in zip(lines, cycle(_RIBBONS), cycle((92, 80, 68)))
        for band in (
            _band(layout, line, colour, width),
            _band(layout, line, ground, width - 9, 0.6),
        )
    ]


def beside(layout: Layout, joins: Groups, point: int, reach: float) -> Point:
    """Where a point's number goes: so far from it, and clear of the paths and other points."""
    x, y = layout[point]
    strokes = [pair for it in _routes(layout, joins) for pair in pairwise(it)]
    others = [it for it in layout if it != (x, y)]

    def room(at: Point) -> float:
        gaps = [gap(at, *pair) for pair in strokes] + [dist(at, it) - reach for it in others]
        return round(min(0.4, *gaps), 3)

    turns = map(radians, (315, 45, 225, 135, *range(0, 360, 15)))
    return scaled(max(((x + reach * sin(it), y - reach * cos(it)) for it in turns), key=room))


def extent(values: Sequence[float]) -> float:
    return (max(values) - min(values)) * STEP


def gallery(layout: Layout, joins: Groups, lines: Groups, width: float, height: float) -> Scene:
    """A little board for each line, with that line's spots filled in."""
    layout = tuple(filling_the_square(layout, 3))
    wide, high = (extent([at[axis] for at in layout]) + 2 * STEP for axis in (0, 1))

    def scale_for(across: int) -> float:
        return min(width / across / wide, height / ceil(len(lines) / across) / high)

    across = max(range(1, len(lines) + 1), key=scale_for)
    scale, rows = scale_for(across), ceil(len(lines) / across)
    middle = SPAN * STEP / 2
    card = Rect(
        middle - wide / 2 + 16, middle - high / 2 + 16, wide - 32, high - 32, 60, fill=palette.SAND
    )
    shapes: list[Shape] = []
    for number, line in enumerate(lines):
        row, col = divmod(number, across)
        spots = [
            Ellipse(*scaled(at), 52, fill=palette.INK)
            if point in line
            else Ellipse(*scaled(at), 28, fill=palette.WHITE, stroke=palette.BARK, width=12)
            for point, at in enumerate(layout)
        ]
        band = _band(layout, line, palette.WATER, 130)
        x = width / 2 + ((col - (across - 1) / 2) * wide - middle) * scale
        y = height / 2 + ((row - (rows - 1) / 2) * high - middle) * scale
        little = [card, band, *paths(layout, joins, palette.BARK, 12), *spots]
        shapes.append(Group(little, x, y, scale=scale))
    return Scene(width, height, shapes)
