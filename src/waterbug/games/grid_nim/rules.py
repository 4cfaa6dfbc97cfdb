"""Two-Dimensional Nim: cover one square, or two that share a side."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, OptionError
from waterbug.core.game import About, Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, read_square, square_index, square_name
from waterbug.core.options import ChoiceOption, NumberOption, Preset
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.grid import bits, mask_of, read_rows, write_rows
from waterbug.games.families.take_away import winner

_LONGEST = 26
_WIDEST = 8
_ENDINGS = {
    "wins": N_("Whoever covers the last square wins."),
    "loses": N_("Whoever covers the last square loses."),
}


class Position(NamedTuple):
    empty: int
    """The squares not yet covered, as bits."""
    seat: int


class GridNim(Game[Position]):
    about = About(
        "grid-nim",
        N_("Two-Dimensional Nim"),
        N_("Cover one square or two. Cover the last to win."),
        youngest=8,
        minutes=5,
        order=7,
    )
    rows = NumberOption(N_("Rows"), 3, least=1, most=_LONGEST)
    cols = NumberOption(N_("Columns"), 6, least=1, most=_LONGEST)
    last = ChoiceOption(N_("Whoever moves last"), {"wins": N_("Wins"), "loses": N_("Loses")})
    presets = (
        Preset(N_("3 × 6")),
        Preset(N_("4 × 4"), {"rows": 4, "cols": 4}),
        Preset(N_("One row"), {"rows": 1, "cols": 8}),
        Preset(N_("Last square loses"), {"last": "loses"}),
    )

    def check_options(self) -> None:
        if max(self.rows, self.cols) > _WIDEST and self.rows * self.cols > _LONGEST:
            raise OptionError(_("The grid may be up to 8 × 8, or longer with up to 26 squares."))

    def start(self) -> Position:
        return Position((1 << self.rows * self.cols) - 1, 1)

    def touching(self, first: int, second: int) -> bool:
        """Whether two squares share a side."""
        (row, col), (row2, col2) = divmod(first, self.cols), divmod(second, self.cols)
        return abs(row - row2) + abs(col - col2) == 1

    def squares(self, move: str) -> list[int]:
        """The squares that a move covers."""
        return [square_index(name, self.cols) for name in move.split("-")]

    def write_move(self, squares: list[int]) -> str:
        """The move that covers some squares."""
        return "-".join(square_name(square, self.cols) for square in sorted(squares))

    def moves(self, position: Position) -> Iterator[str]:
        for square in bits(position.empty):
            yield self.write_move([square])
            for beside in sorted({square + 1, square + self.cols}):
                if position.empty >> beside & 1 and self.touching(square, beside):
                    yield self.write_move([square, beside])

    def after(self, position: Position, move: str) -> Position:
        covered = sum(1 << square for square in self.squares(move))
        return Position(position.empty ^ covered, other(position.seat))

    def result(self, position: Position) -> Result | None:
        if position.empty:
            return None
        return Result(winner(position.seat, self.last), Ending.NOTHING_LEFT, _ENDINGS[self.last])

    def read_move(self, position: Position, text: str) -> str:
        squares = [read_square(part, self.rows, self.cols) for part in text.split("-")]
        if len(squares) > 2:
            raise IllegalMoveError(_("A turn covers only one square or two."))
        for square in squares:
            if not position.empty >> square & 1:
                raise IllegalMoveError(
                    _("Square {square} is already covered.").format(
                        square=square_name(square, self.cols)
                    )
                )
        if len(squares) == 2 and not self.touching(*squares):
            raise IllegalMoveError(_("The two squares must share a side."))
        return self.write_move(squares)

    def options_for(self, text: str) -> Mapping[str, object]:
        rows = read_rows(text, "x.")
        return {"rows": len(rows), "cols": len(rows[0])}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        return Position(mask_of("".join(read_rows(text, "x.")), "."), flags.mover)

    def write_position(self, position: Position) -> str:
        return write_rows(position.empty, self.rows, self.cols, "x.")
