"""Shisima: three water bugs a side on an octagonal pond."""

from __future__ import annotations

from waterbug.core.errors import InvalidMoveError, PositionError
from waterbug.core.game import About
from waterbug.core.i18n import N_, _
from waterbug.core.notation import quoted
from waterbug.games.families.line_game import LineGame, Position

RIM = 8
CENTRE = 8


class Shisima(LineGame):
    about = About(
        "shisima",
        N_("Shisima"),
        N_("Line up three water bugs across the pond."),
        youngest=7,
        minutes=5,
        order=1,
    )
    names = (*"12345678", "c")
    links = frozenset(
        frozenset((point, end)) for point in range(RIM) for end in ((point + 1) % RIM, CENTRE)
    )
    lines = tuple((point, CENTRE, point + RIM // 2) for point in range(RIM // 2))
    why_won = N_("Three in a line through the centre.")

    def start(self) -> Position:
        return Position("xxx.ooo..", 1)

    def read_point(self, text: str) -> int:
        if text not in self.names:
            raise InvalidMoveError(
                _("{text} is not a spot. The rim is 1 to 8, and the centre is c.").format(
                    text=quoted(text)
                )
            )
        return self.names.index(text)

    def check_counts(self, position: Position) -> None:
        if self.in_hand(position, 1) or self.in_hand(position, 2):
            raise PositionError(_("Each side has exactly three pieces in Shisima."))
