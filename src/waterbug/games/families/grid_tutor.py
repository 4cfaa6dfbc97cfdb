"""What the tutors of grid games share: a map of grid sizes, and a dial for each square."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.notation import square_name
from waterbug.core.tutor import Cell, Dial, Pattern

_MOST_SQUARES = 20
"""Larger grids can be solved, but not while a child waits."""


def sizes_pattern(game: Game[Any], rows: range, cols: range) -> Pattern:
    """Who wins from the start on each size of grid."""

    def cell(down: int, across: int) -> Cell | None:
        if down * across > _MOST_SQUARES:
            return None
        return Cell(f"{down}×{across}", Match(game.changed({"rows": down, "cols": across})))

    return Pattern(
        _("Grid sizes"),
        _("With best play, what happens to the player who starts?"),
        [[cell(down, across) for across in cols] for down in rows],
        [_("Rows"), *map(str, rows)],
        [_("Columns"), *map(str, cols)],
    )


def square_dials(mask: int, rows: int, cols: int) -> list[Dial]:
    """A dial of 0 or 1 for each square."""
    names = (square_name(square, cols) for square in range(rows * cols))
    return [Dial(name, name, mask >> square & 1, most=1) for square, name in enumerate(names)]


def dialled_mask(values: Sequence[int]) -> int:
    """The reverse of `square_dials`."""
    return sum(value << square for square, value in enumerate(values))
