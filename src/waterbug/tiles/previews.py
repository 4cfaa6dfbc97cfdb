"""Small pictures for choosing by. They need no cutting, so they are pure Python and quick."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from waterbug.core.scene import Ellipse, Group, Path, Point, Scene, Shape

from .challenges import Challenge
from .design import Design
from .geometry import Matrix, Ring, bounds, middle, path_data
from .palette import INK, WHITE
from .shapes import REGULAR, SHAPES
from .surprise import surprise
from .tile import Tile, TileMark

_UNIT = 100
# A flag looks different after every turn and flip, so it shows how a tile has moved.
_FLAG = ((-0.1, 0.2), (-0.1, -0.2), (0.17, -0.1), (-0.1, 0.0))


def swatch(design: Design, across: float = 3.6) -> Scene:
    """A 4:3 window on a pattern, `across` tiles wide. The edge of the picture cuts it off."""
    w, h = across * _UNIT, across * _UNIT * 3 / 4
    window = ((-w / 2, -h / 2), (w / 2, -h / 2), (w / 2, h / 2), (-w / 2, h / 2))
    marks = design.tile.marks if design.tile else ()
    shapes: list[Shape] = []
    drawings: list[Shape] = []
    for shape, matrix, colour in replace(design, surface=window, size=_UNIT).placed_shapes():
        shapes.append(_outline(matrix.apply(design.ring(shape)), colour, across / 2.4))
        drawings += (part for mark in marks for part in _mark(mark, matrix))
    return Scene(w, h, [Group(shapes + drawings, w / 2, h / 2)])


def repeat_preview(design: Design, bent: bool) -> Scene:
    """How a plain tile repeats, with its sides bent as an example if `bent`."""
    plain = design.tile or Tile.plain(41)
    tile = surprise(plain.type, 1, plain.params) if bent else plain
    x, y = middle(tile.frame.corners)
    flag = TileMark("patch", tuple((x + dx, y + dy) for dx, dy in (*_FLAG, _FLAG[0])), INK, 0.035)
    return swatch(replace(design, tile=replace(tile, marks=(flag,))), 4.4)


def icon(ring: Ring, colour: str) -> Scene:
    """One outline, as large as fits."""
    return _fitted([(ring, colour)], 4)


def goal(challenge: Challenge) -> Scene:
    """The shapes round one corner. How they go on from there is for the child to find."""
    names = [REGULAR[count] for count in challenge.corner] or challenge.shapes
    rings, turned = [], 0.0
    for name in names:
        ring = SHAPES[name].ring
        (x, y), before = ring[0], ring[-1]
        own = [(x - px, y - py) for px, py in ring]
        rings.append((Matrix.pose(0, 0, turned).apply(own), SHAPES[name].colour))
        turned += math.degrees(math.atan2(y - before[1], x - before[0]))
    return _fitted(rings, 2.2, (0, 0) if challenge.corner else None)


def _fitted(rings: Sequence[tuple[Ring, str]], line: float, dot: Point | None = None) -> Scene:
    box = bounds([point for ring, _ in rings for point in ring])
    scale = (_UNIT - 2 * line) / max(box.w, box.h)
    x, y = (_UNIT / 2 - scale * (at + span / 2) for at, span in ((box.x, box.w), (box.y, box.h)))
    fit = Matrix(scale, 0, 0, scale, x, y)
    shapes: list[Shape] = [_outline(fit.apply(ring), colour, line) for ring, colour in rings]
    if dot:
        shapes.append(Ellipse(*fit.apply([dot])[0], 4.5, fill=WHITE, stroke=INK, width=line))
    return Scene(_UNIT, _UNIT, shapes)


def _outline(ring: Ring, colour: str, line: float) -> Path:
    return Path(path_data([ring], 1), fill=colour, stroke=INK, width=line)


def _mark(mark: TileMark, matrix: Matrix) -> Iterator[Shape]:
    points, width = matrix.apply(mark.points), mark.width * _UNIT
    if mark.kind == "eye":
        for (x, y), radius, colour in mark.discs():
            yield Ellipse(*matrix.apply([(x, y)])[0], radius * _UNIT, fill=colour)
    else:
        data = path_data([[*points, points[-1]]], 1, closed=mark.kind == "patch")
        fill = mark.colour if mark.kind == "patch" else None
        yield Path(data, fill=fill, stroke=mark.colour, width=width)
