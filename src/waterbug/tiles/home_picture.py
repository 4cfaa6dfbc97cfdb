"""The studio's picture on the home page: a flower of shapes, with its last one on the way."""

from __future__ import annotations

import math
from functools import cache

from waterbug.core.scene import Group, Path, Scene, Shape

from .geometry import Matrix, path_data
from .palette import BLUE, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, YELLOW
from .shapes import SHAPES

_SIDE, _HEIGHT = 51, 360
_LOOSE = (
    ("triangle", -205, 138, 20, GREEN),
    ("diamond", -190, -142, -25, PURPLE),
    ("triangle", 200, 140, -15, ORANGE),
    ("pentagon", -280, 50, 10, PINK),
    ("trapezoid", -300, -80, -20, RED),
    ("diamond", 290, 75, 35, BLUE),
    ("hexagon", 305, -70, 12, YELLOW),
)


@cache
def home_picture(width: int = 480) -> Scene:
    """A ringed hexagon, among as many loose shapes as there is room for."""
    root3 = math.sqrt(3)
    shapes: list[Shape] = [_shape("hexagon", 0, 30, YELLOW)]
    for turn in range(30, 390, 60):
        shapes += [
            _shape("square", (1 + root3) / 2, turn, RED),
            _shape("triangle", 1 + 1 / root3, turn + 30, TEAL, 180),
            _shape("hexagon", 1 + root3, turn, BLUE if turn % 120 == 30 else PINK),
        ]
        if turn != 30:
            shapes.append(_shape("square", (3 + root3) / 2, turn + 30, YELLOW))
    shapes.append(Group([_shape("square", 0, 0, YELLOW)], 168, -104, 75))
    shapes += (
        Group([_shape(name, 0, turn, colour)], x, y)
        for name, x, y, turn, colour in _LOOSE
        if abs(x) + _SIDE / 2 < width / 2
    )
    return Scene(width, _HEIGHT, [Group(shapes, width / 2, _HEIGHT / 2)])


def _shape(name: str, away: float, turn: float, colour: str, spin: float = 0) -> Path:
    """A shape moved up by `away` sides, then swung about the middle."""
    matrix = Matrix.pose(0, -away, spin).then(Matrix.pose(0, 0, turn)).scaled(_SIDE)
    return Path(path_data([matrix.apply(SHAPES[name].ring)], 1), fill=colour, stroke=INK, width=3)
