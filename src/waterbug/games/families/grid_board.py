"""A grid of squares with letters and numbers round it, on screen and in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.palette import GRASS, INK, LEAF
from waterbug.art.scenery import pool
from waterbug.core.notation import square_name
from waterbug.core.scene import Box, Point, Rect, Shape, Text

CELL = 100


class Grid(NamedTuple):
    rows: int
    cols: int
    margin: float = 34

    @property
    def width(self) -> float:
        return self.cols * CELL + 2 * self.margin

    @property
    def height(self) -> float:
        return self.rows * CELL + 2 * self.margin

    @property
    def squares(self) -> range:
        return range(self.rows * self.cols)

    def name(self, square: int) -> str:
        """A square in notation."""
        return square_name(square, self.cols)

    def centre(self, square: int) -> Point:
        """The middle of a square."""
        row, col = divmod(square, self.cols)
        return self.margin + (col + 0.5) * CELL, self.margin + (row + 0.5) * CELL

    def box(self, square: int) -> Box:
        """The whole of a square."""
        return Box.around(self.centre(square), CELL)

    @cached_part
    def cells(self) -> tuple[tuple[str, Point, Box], ...]:
        """Each square's name, middle and box."""
        return tuple((self.name(it), self.centre(it), self.box(it)) for it in self.squares)

    @cached_drawing
    def backdrop(
        self, frame: str, ink: str, fills: tuple[str, ...], edge: str | None = None
    ) -> list[Shape]:
        """The frame with its lettering, and the squares, chequered if `fills` has two colours."""
        size = min(22, self.margin * 0.75, max(self.width, self.height) / 24)
        rim = self.margin / 8 if edge else 0
        inside = self.width - rim, self.height - rim
        shapes: list[Shape] = [
            Rect(rim / 2, rim / 2, *inside, self.margin, fill=frame, stroke=edge, width=rim)
        ]
        aside = (self.margin + rim) / 2 + 1
        for square in self.squares:
            (row, col), (x, y) = divmod(square, self.cols), self.centre(square)
            shapes.append(tile((x, y), fills[(row + col) % len(fills)]))
            if row == 0:
                shapes.append(Text(x, aside - 2, self.name(square)[0], size, fill=ink))
            if col == 0:
                shapes.append(Text(aside, y, str(row + 1), size, fill=ink))
        return shapes

    @cached_drawing
    def garden(self, bed_colour: str, fills: tuple[str, ...], below: float = 0) -> list[Shape]:
        """The squares on a bed in the grass, with a pool in any room left `below`."""
        _frame, *squares = self.backdrop(GRASS, INK, fills)
        left, across, down = self.margin - 3, self.cols * CELL + 6, self.rows * CELL + 6
        rim = min(8, max(self.width, self.height) / 80)
        ground = self.width - rim, self.height + below - rim
        bed = Rect(left, left, across, down, 13, fill=bed_colour)
        return [
            Rect(rim / 2, rim / 2, *ground, rim * 4.2, fill=GRASS, stroke=LEAF, width=rim),
            bed,
            *squares,
            *(pool(left, self.height - 8, across, below - 16) if below else ()),
        ]


@cached_part
def tile(at: Point, fill: str | None, stroke: str | None = None) -> Rect:
    """One square, a little smaller than its place so that a line shows round it."""
    inset = 10 if stroke else 4
    return Rect(*Box.around(at, CELL - inset), 9, fill=fill, stroke=stroke, width=6)


def lettered(rows: Sequence[str]) -> str:
    """Rows of marks as plain text, with column letters and row numbers."""
    letters = " ".join(square_name(col, len(rows[0]))[0] for col in range(len(rows[0])))
    lines = (f"{number:>2} {' '.join(row)}" for number, row in enumerate(rows, 1))
    return "\n".join([f"   {letters}", *lines])
