"""The 81 isohedral tiling types of Grünbaum and Shephard, as plain data.

The tables come from the `tactile` library. Every coordinate in them is a linear function of a
type's parameters, so it is kept here as a row of coefficients that a browser can evaluate too.
Lengths are scaled so that the usual tile has area 1 and its middle at the origin.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

import tactile  # type: ignore[import-untyped]

from waterbug.core.i18n import _
from waterbug.core.scene import Point

from .errors import DesignError
from .geometry import Matrix, area, distance, middle, sides

TYPES: tuple[int, ...] = tuple(tactile.tiling_types)

EdgeKind = Literal["J", "S", "U", "I"]
"""J may be any path, S is the same after a half turn, U in a mirror, and I stays straight."""
Motion = Literal["slide", "turn", "flip"]
Cell = tuple[int, int, int]
"""Which tile: steps along the two translations, then the aspect (the way that it faces)."""
Rows = tuple[tuple[float, ...], ...]
"""Numbers that depend on the parameters: for each, a coefficient a parameter, then a constant."""


@dataclass(frozen=True)
class TileSide:
    """One side of the tile, and how it is paired with another."""

    edge: int
    """Which of the type's edge paths it is a copy of."""
    backwards: bool
    mirrored: bool
    partner: int
    """The side that it fits against, which may be itself."""
    motion: Motion
    """What carries it onto its partner."""


class TilingFrame(NamedTuple):
    """A type's corners, translations and aspects at some choice of parameters."""

    corners: list[Point]
    steps: list[Point]
    aspects: list[Matrix]

    def place(self, cell: Cell) -> Matrix:
        i, j, aspect = cell
        (ux, uy), (vx, vy) = self.steps
        a, b, c, d, e, f = self.aspects[aspect]
        return Matrix(a, b, c, d, e + i * ux + j * vx, f + i * uy + j * vy)

    def turned(self, angle: float) -> TilingFrame:
        turn, back = Matrix.pose(0, 0, angle), Matrix.pose(0, 0, -angle)
        aspects = [back.then(aspect).then(turn) for aspect in self.aspects]
        return TilingFrame(turn.apply(self.corners), turn.apply(self.steps), aspects)


@dataclass(frozen=True)
class Tiling:
    """One isohedral type."""

    number: int
    params: tuple[float, ...]
    kinds: tuple[EdgeKind, ...]
    sides: tuple[TileSide, ...]
    corners: Rows
    steps: Rows
    aspects: Rows
    shades: tuple[tuple[tuple[int, ...], ...], ...]
    """`shades[i % n][j % n][aspect]` is a colour number that no neighbour shares."""

    def frame(self, params: Sequence[float]) -> TilingFrame:
        return _frame(
            *(_evaluate(rows, params) for rows in (self.corners, self.steps, self.aspects))
        )


@cache
def tiling(number: int) -> Tiling:
    """The type with this IH number."""
    if number not in TYPES:
        missing = ", ".join(str(n) for n in range(1, TYPES[-1]) if n not in TYPES)
        raise DesignError(
            _(
                "There is no tiling type {number}. The types run from 1 to 93, leaving out "
                "{missing}, which no plain tile can make."
            ).format(number=number, missing=missing)
        )
    source = tactile.IsohedralTiling(number)
    params = tuple(map(float, source.parameters))
    origin, scale = middle(source.vertices), 1 / math.sqrt(area(source.vertices))

    def sample(values: Sequence[float]) -> list[list[float]]:
        source.parameters = list(values)
        return _numbers(source, origin, scale)

    count = len(params)
    constant = sample([0.0] * count)
    units = [sample([float(k == n) for k in range(count)]) for n in range(count)]
    corners, steps, aspects = (
        tuple(
            (*(unit[part][row] - base for unit in units), base)
            for row, base in enumerate(constant[part])
        )
        for part in range(3)
    )
    frame = _frame(*sample(params))
    period = range(source.ttd.coloring[18])
    facings = range(source.num_aspects)
    return Tiling(
        number,
        params,
        tuple(kind.name for kind in source.edge_shapes),
        _paired(frame.corners, list(source.shapes)),
        corners,
        steps,
        aspects,
        tuple(
            tuple(tuple(source.get_color(i, j, a) for a in facings) for j in period) for i in period
        ),
    )


def _numbers(source: Any, origin: Point, scale: float) -> list[list[float]]:
    """The corners, translations and aspects as flat lists, moved to `origin` and scaled."""
    x, y = origin
    return [
        [scale * value for p in source.vertices for value in (p.x - x, p.y - y)],
        [scale * value for value in (*source.t1, *source.t2)],
        [
            value
            for a, c, e, b, d, f in source.aspects
            for value in (
                *(a, b, c, d),
                scale * (a * x + c * y + e - x),
                scale * (b * x + d * y + f - y),
            )
        ],
    ]


def _evaluate(rows: Rows, params: Sequence[float]) -> list[float]:
    values = []
    for *weights, total in rows:
        for weight, param in zip(weights, params, strict=True):
            total += weight * param
        values.append(total)
    return values


def _frame(corners: list[float], steps: list[float], aspects: list[float]) -> TilingFrame:
    return TilingFrame(
        list(zip(corners[::2], corners[1::2], strict=True)),
        list(zip(steps[::2], steps[1::2], strict=True)),
        [Matrix(*aspects[start : start + 6]) for start in range(0, len(aspects), 6)],
    )


def _paired(corners: list[Point], shapes: list[Any]) -> tuple[TileSide, ...]:
    """Give each side a partner, which gains whatever it loses.

    S and I sides are their own partners. Any other pairs with a copy of the same edge that has
    the tile on its other hand. A symmetric tile has a choice of those, and takes the plainest.
    """
    vectors = [(q[0] - p[0], q[1] - p[1]) for p, q in sides(corners)]
    mirrored = [shape.T[0] * shape.T[4] < shape.T[1] * shape.T[3] for shape in shapes]
    handedness = [flag != shape.rev for flag, shape in zip(mirrored, shapes, strict=True)]

    def motion(i: int, j: int) -> Motion:
        kind = shapes[i].shape.name
        if kind == "I" or (kind == "J" and mirrored[i] != mirrored[j]):
            return "flip"
        return "slide" if distance(vectors[i], (-vectors[j][0], -vectors[j][1])) < 1e-6 else "turn"

    partners = {i: i for i, shape in enumerate(shapes) if shape.shape.name in "SI"}
    pairs = itertools.combinations(range(len(shapes)), 2)
    for i, j in sorted(pairs, key=lambda pair: get_args(Motion).index(motion(*pair))):
        if (
            shapes[i].id == shapes[j].id
            and handedness[i] != handedness[j]
            and not {i, j} & set(partners)
        ):
            partners |= {i: j, j: i}
    return tuple(
        TileSide(shape.id, shape.rev, mirrored[i], partners[i], motion(i, partners[i]))
        for i, shape in enumerate(shapes)
    )
