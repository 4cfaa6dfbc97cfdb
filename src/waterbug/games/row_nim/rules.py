"""Nim in one row: pick up one or two counters, and do not pick up the last."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError
from waterbug.core.game import About, Game
from waterbug.core.i18n import N_, ngettext
from waterbug.core.notation import PositionFlags, whole
from waterbug.core.options import AmountsOption, ChoiceOption, NumberOption, Preset
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.take_away import MOST, MOST_ON_SCREEN, amounts, check_amount, winner

# By whether counters are left, then by whether the last move wins.
_ENDINGS = {
    (Ending.NOTHING_LEFT, "wins"): N_("Whoever picks up the last counter wins."),
    (Ending.NOTHING_LEFT, "loses"): N_("Whoever picks up the last counter loses."),
    (Ending.BLOCKED, "wins"): N_("Too few counters are left to pick up. The last move wins."),
    (Ending.BLOCKED, "loses"): N_("Too few counters are left to pick up. The last move loses."),
}


class Position(NamedTuple):
    left: int
    seat: int


class RowNim(Game[Position]):
    about = About(
        "row-nim",
        N_("Nim in a Row"),
        N_("Pick up one or two. Do not get the last one!"),
        youngest=7,
        minutes=3,
        order=5,
    )
    counters = NumberOption(N_("Counters"), 15, least=1, most=MOST)
    counters.on_screen(most=MOST_ON_SCREEN)
    take = AmountsOption(N_("Counters a turn may pick up"), (1, 2), least=1, most=MOST, longest=100)
    take.on_screen(most=MOST_ON_SCREEN)
    last = ChoiceOption(N_("Whoever moves last"), {"loses": N_("Loses"), "wins": N_("Wins")})
    presets = (
        Preset(N_("Fifteen")),
        Preset(N_("Last one wins"), {"last": "wins"}),
        Preset(N_("21, take up to 3"), {"counters": 21, "take": (1, 2, 3)}),
    )

    def start(self) -> Position:
        return Position(self.counters, 1)

    def moves(self, position: Position) -> Iterator[str]:
        return map(str, amounts(self.take, position.left))

    def after(self, position: Position, move: str) -> Position:
        return Position(position.left - int(move), other(position.seat))

    def result(self, position: Position) -> Result | None:
        if amounts(self.take, position.left):
            return None
        ending = Ending.BLOCKED if position.left else Ending.NOTHING_LEFT
        return Result(winner(position.seat, self.last), ending, _ENDINGS[ending, self.last])

    def read_move(self, position: Position, text: str) -> str:
        amount, left = whole(text), position.left
        if amount is None:
            raise self.unreadable_move(text, next(self.moves(position)))
        check_amount(self.take, amount)
        if amount > left:
            message = ngettext(
                "Only {left} counter is left.", "Only {left} counters are left.", left
            )
            raise IllegalMoveError(message.format(left=left))
        return str(amount)

    def options_for(self, text: str) -> Mapping[str, object]:
        return {"counters": max(self.counters, self.read_position(text, PositionFlags()).left)}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        left = whole(text)
        if left is None:
            raise self.unreadable_position(text)
        return Position(left, flags.mover)

    def write_position(self, position: Position) -> str:
        return str(position.left)
