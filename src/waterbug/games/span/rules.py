"""Span: remove counters, but leave one in every row and column."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import About, Game, Statistic
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, read_square, square_index, square_name
from waterbug.core.options import NumberOption, Preset
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.grid import bits, mask_of, read_rows, write_rows


class Position(NamedTuple):
    counters: int
    """The squares that hold a counter, as bits."""
    seat: int


class Span(Game[Position]):
    about = About(
        "span",
        N_("Span"),
        N_("Take a counter, but never empty a row or column."),
        youngest=7,
        minutes=3,
        order=8,
    )
    rows = NumberOption(N_("Rows"), 3, least=2, most=6)
    cols = NumberOption(N_("Columns"), 3, least=2, most=6)
    presets = (Preset(N_("3 × 3")), Preset(N_("4 × 4"), {"rows": 4, "cols": 4}))
    statistics = (
        Statistic("counters_left", N_("Counters left")),
        Statistic(
            "slip", N_("Slip"), note=N_("The counter that emptied a line is counted as left.")
        ),
    )

    @cached_property
    def lines(self) -> tuple[int, ...]:
        """The squares of each row, then of each column."""
        top_row = (1 << self.cols) - 1
        left_column = sum(1 << row * self.cols for row in range(self.rows))
        return (
            *(top_row << row * self.cols for row in range(self.rows)),
            *(left_column << col for col in range(self.cols)),
        )

    def bare_lines(self, counters: int) -> list[int]:
        """The rows and columns that have no counter."""
        return [line for line in self.lines if not counters & line]

    def safe(self, counters: int) -> int:
        """The counters that are not the last of their row or column."""
        needed = 0
        for line in self.lines:
            if (counters & line).bit_count() == 1:
                needed |= line
        return counters & ~needed

    def start(self) -> Position:
        return Position((1 << self.rows * self.cols) - 1, 1)

    def moves(self, position: Position) -> list[str]:
        # Unsafe removals are legal, so that a child can make the mistake.
        return [square_name(square, self.cols) for square in bits(position.counters)]

    def after(self, position: Position, move: str) -> Position:
        removed = 1 << square_index(move, self.cols)
        return Position(position.counters ^ removed, other(position.seat))

    def result(self, position: Position) -> Result | None:
        if bare := self.bare_lines(position.counters):
            if bare[0] in self.lines[: self.rows]:
                return Result(position.seat, Ending.MISTAKE, N_("The last move emptied a row."))
            return Result(position.seat, Ending.MISTAKE, N_("The last move emptied a column."))
        if self.safe(position.counters):
            return None
        why = N_("Every counter left is needed by a row or column.")
        return Result(other(position.seat), Ending.BLOCKED, why)

    def measure(self, position: Position) -> Mapping[str, int | bool]:
        # Counted after the last safe removal, so that its parity always names the winner.
        slip = bool(self.bare_lines(position.counters))
        return {"counters_left": position.counters.bit_count() + slip, "slip": slip}

    def read_move(self, position: Position, text: str) -> str:
        if not position.counters >> read_square(text, self.rows, self.cols) & 1:
            raise IllegalMoveError(_("That square is empty. Choose a counter."))
        return text

    def options_for(self, text: str) -> Mapping[str, object]:
        rows = read_rows(text, ".o")
        return {"rows": len(rows), "cols": len(rows[0])}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        counters = mask_of("".join(read_rows(text, ".o")), "o")
        earlier = (counters | 1 << square for square in range(self.rows * self.cols))
        if self.bare_lines(counters) and all(self.result(Position(c, 1)) for c in earlier):
            raise PositionError(
                _("The game would have ended before those rows or columns were emptied.")
            )
        return Position(counters, flags.mover)

    def write_position(self, position: Position) -> str:
        return write_rows(position.counters, self.rows, self.cols, ".o")
