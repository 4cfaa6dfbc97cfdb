"""Tapatan: place three counters, then slide them, to make three in a line."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import About
from waterbug.core.i18n import N_, _
from waterbug.core.notation import read_square, square_name
from waterbug.core.options import ChoiceOption, Preset
from waterbug.games.families.line_game import MARKS, Line, LineGame, Position

CENTRE = "b2"
_LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class Tapatan(LineGame):
    about = About(
        "tapatan",
        N_("Tapatan"),
        N_("Place three counters, then slide them into a line."),
        youngest=7,
        minutes=5,
        order=2,
    )
    centre_first = ChoiceOption(
        N_("May the first counter go on the centre?"), {True: N_("Yes"), False: N_("No")}
    )
    presets = (Preset(N_("Classic")), Preset(N_("No centre first"), {"centre_first": False}))

    names = tuple(square_name(index, 3) for index in range(9))
    lines: tuple[Line, ...] = _LINES
    links = frozenset(frozenset(pair) for line in _LINES for pair in pairwise(line))
    why_won = N_("Three in a line.")

    def start(self) -> Position:
        return Position("." * 9, 1)

    def moves(self, position: Position) -> Iterator[str]:
        return (move for move in super().moves(position) if not self._barred(position, move))

    def read_move(self, position: Position, text: str) -> str:
        move = super().read_move(position, text)
        if self._barred(position, move):
            raise IllegalMoveError(_("In this game the first counter may not go on the centre."))
        return move

    def read_point(self, text: str) -> int:
        return read_square(text, 3, 3)

    def check_counts(self, position: Position) -> None:
        first, second = self.in_hand(position, 1), self.in_hand(position, 2)
        if min(first, second) < 0:
            raise PositionError(_("Each side has only three counters in Tapatan."))
        if (first or second) and second - first != position.seat - 1:
            raise PositionError(
                _("Counters are placed in turn, x first, so these do not fit who is to move.")
            )
        if not self.centre_first and position == self.after(self.start(), CENTRE):
            raise PositionError(_("In this game the first counter may not go on the centre."))

    def write_position(self, position: Position) -> str:
        points = position.points
        return f"{points[:3]}/{points[3:6]}/{points[6:]} {MARKS[position.seat]}"

    def _barred(self, position: Position, move: str) -> bool:
        return move == CENTRE and not self.centre_first and position == self.start()
