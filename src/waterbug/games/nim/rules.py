"""Nim, with End, Adjacent, Large and Small Nim."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, OptionError, PositionError
from waterbug.core.game import About, Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, joined, number_list, whole
from waterbug.core.options import AmountsOption, ChoiceOption, NumbersOption, Preset
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.take_away import (
    MOST,
    MOST_ON_SCREEN,
    WHICH_PILES,
    amounts,
    check_amount,
    check_pile,
    open_piles,
    winner,
)

MOST_PILES = 10
"""On a screen."""
RULE_SAYS = {
    "basic": N_("You may take from any one pile."),
    "end": N_("You may take only from the first or the last pile that has stones."),
    "adjacent": N_("You may take only from a pile next to the one just taken from."),
    "large": N_("You may take only from a largest pile."),
    "small": N_("You may take only from a smallest pile."),
}

# By why there is no move, then by whether the last move wins.
_ENDINGS = {
    ("empty", "wins"): N_("Whoever takes the last stone wins."),
    ("empty", "loses"): N_("Whoever takes the last stone loses."),
    ("walled", "wins"): N_("No stones are next to the pile just taken from. The last move wins."),
    ("walled", "loses"): N_("No stones are next to the pile just taken from. The last move loses."),
    ("short", "wins"): N_("No pile you may use has enough stones to take. The last move wins."),
    ("short", "loses"): N_("No pile you may use has enough stones to take. The last move loses."),
}


class Position(NamedTuple):
    piles: tuple[int, ...]
    previous: int | None
    """In Adjacent Nim, the index of the pile just taken from."""
    seat: int


class Nim(Game[Position]):
    about = About(
        "nim",
        N_("Nim"),
        N_("Take stones from one pile. Can you take the last?"),
        youngest=8,
        minutes=3,
        order=6,
    )
    piles = NumbersOption(N_("Stones in each pile"), (3, 4, 5), least=0, most=MOST, longest=100)
    piles.on_screen(most=MOST_ON_SCREEN, longest=MOST_PILES)
    rule = ChoiceOption(
        N_("Which pile may you take from?"),
        WHICH_PILES,
    )
    gaps = ChoiceOption(
        N_("In Adjacent Nim, an empty pile"),
        {"stay": N_("Still stands between its neighbours"), "close": N_("Is skipped over")},
    )
    take = AmountsOption(N_("Stones a turn may take"), (), least=1, most=MOST, longest=100)
    take.on_screen(most=MOST_ON_SCREEN)
    last = ChoiceOption(N_("Whoever moves last"), {"wins": N_("Wins"), "loses": N_("Loses")})
    presets = (
        Preset(N_("Classic")),
        Preset(N_("End Nim"), {"rule": "end"}),
        Preset(N_("Adjacent Nim"), {"rule": "adjacent"}),
        Preset(N_("Large Nim"), {"rule": "large"}),
        Preset(N_("Small Nim"), {"rule": "small"}),
        Preset(N_("Last stone loses"), {"last": "loses"}),
        Preset(N_("Take 1 or 2"), {"take": (1, 2)}),
    )

    def check_options(self) -> None:
        if not any(self.piles):
            raise OptionError(_("At least one pile must have stones in it."))

    def start(self) -> Position:
        return Position(self.piles, None, 1)

    def open_piles(self, position: Position) -> list[int]:
        """The index of each pile with stones that the rule lets the mover use."""
        piles, previous, _seat = position
        if previous is None or self.gaps == "stay":
            return open_piles(self.rule, piles, () if previous is None else (previous,))
        live = [index for index, size in enumerate(piles) if size]
        return [i for i in live if i < previous][-1:] + [i for i in live if i > previous][:1]

    def moves(self, position: Position) -> Iterator[str]:
        for index in self.open_piles(position):
            for amount in amounts(self.take, position.piles[index]):
                yield f"{index + 1}:{amount}"

    def after(self, position: Position, move: str) -> Position:
        pile, amount = map(int, move.split(":"))
        piles = list(position.piles)
        piles[pile - 1] -= amount
        previous = pile - 1 if self.rule == "adjacent" else None
        return Position(tuple(piles), previous, other(position.seat))

    def result(self, position: Position) -> Result | None:
        usable = self.open_piles(position)
        if any(amounts(self.take, position.piles[index]) for index in usable):
            return None
        cause = "short" if usable else "walled" if any(position.piles) else "empty"
        ending = Ending.NOTHING_LEFT if cause == "empty" else Ending.BLOCKED
        return Result(winner(position.seat, self.last), ending, _ENDINGS[cause, self.last])

    def read_move(self, position: Position, text: str) -> str:
        left, _colon, right = text.partition(":")
        pile, amount = whole(left), whole(right)
        if pile is None or amount is None:
            raise self.unreadable_move(text, next(self.moves(position)))
        if not 1 <= pile <= len(position.piles):
            raise IllegalMoveError(_("There is no pile {pile}.").format(pile=pile))
        size = position.piles[pile - 1]
        if not size:
            raise IllegalMoveError(_("Pile {pile} is empty.").format(pile=pile))
        if pile - 1 not in self.open_piles(position):
            raise IllegalMoveError(_(RULE_SAYS[self.rule]))
        check_pile(pile, size, amount)
        check_amount(self.take, amount)
        return f"{pile}:{amount}"

    def options_for(self, text: str) -> Mapping[str, object]:
        piles = self._read_piles(text)
        if len(piles) == len(self.piles) and all(map(int.__le__, piles, self.piles)):
            return {}
        return {"piles": piles if any(piles) else (1,) * len(piles)}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        piles = self._read_piles(text)
        if "@" not in text:
            return Position(piles, None, flags.mover)
        if self.rule != "adjacent":
            raise PositionError(_("Only Adjacent Nim (rule=adjacent) marks a pile with @."))
        previous = whole(text.partition("@")[2])
        if not previous or previous > len(piles):
            raise PositionError(
                _("After @ comes a pile number, from 1 to {last}.").format(last=len(piles))
            )
        return Position(piles, previous - 1, flags.mover)

    def _read_piles(self, text: str) -> tuple[int, ...]:
        piles = number_list(text.partition("@")[0])
        if piles is None:
            raise self.unreadable_position(text)
        return piles

    def write_position(self, position: Position) -> str:
        mark = "" if position.previous is None else f"@{position.previous + 1}"
        return joined(position.piles) + mark
