"""The eight turns and reflections of a square board."""

from __future__ import annotations

from functools import cache
from operator import itemgetter

from .rules import Position


@cache
def symmetries(size: int) -> list[list[int]]:
    """For each, where every square goes."""

    def image(square: int, symmetry: int) -> int:
        row, column = divmod(square, size)
        row, column = (column, row) if symmetry & 4 else (row, column)
        row = size - 1 - row if symmetry & 2 else row
        return size * row + (size - 1 - column if symmetry & 1 else column)

    return [[image(square, symmetry) for square in range(size * size)] for symmetry in range(8)]


def standard_form(position: Position, size: int) -> tuple[str, list[int]]:
    """The one text for a position and its mirror images, and where its squares came from.

    In it the mover's counters are O.
    """
    mine, theirs, _seat = position
    squares = ["-OX"[(mine >> i & 1) + 2 * (theirs >> i & 1)] for i in range(size * size)]
    return min(("".join(itemgetter(*order)(squares)), order) for order in symmetries(size))
