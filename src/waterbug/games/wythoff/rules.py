"""Wythoff's Nim: take any number from one pile, or the same number from both."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, OptionError
from waterbug.core.game import About, Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, joined, number_list, whole
from waterbug.core.options import NumbersOption, Preset
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.take_away import MOST, check_amount, check_pile

Piles = tuple[int, int]

LARGEST_POND = 21
"""On a screen."""
BOTH = "both"
SOURCES = {"1": (1, 0), "2": (0, 1), BOTH: (1, 1)}
"""What a move may begin with, and which piles it then takes from."""


class Position(NamedTuple):
    piles: Piles
    seat: int


def parts(move: str) -> tuple[str, int]:
    """A move's source and amount."""
    source, amount = move.split(":")
    return source, int(amount)


def most_from(piles: Piles, source: str) -> int:
    """How many a turn can take from a source."""
    return min(size for size, used in zip(piles, SOURCES[source], strict=True) if used)


def left_by(piles: Piles, move: str) -> Piles:
    """The piles after a move."""
    source, amount = parts(move)
    first, second = SOURCES[source]
    return piles[0] - first * amount, piles[1] - second * amount


def move_between(piles: Piles, left: Piles) -> str | None:
    """The move that turns some piles into others, if there is one."""
    taken = piles[0] - left[0], piles[1] - left[1]
    amount = max(taken)
    for source, (first, second) in SOURCES.items():
        if amount > 0 and taken == (first * amount, second * amount):
            return f"{source}:{amount}"
    return None


class Wythoff(Game[Position]):
    about = About(
        "wythoff",
        N_("Wythoff’s Nim"),
        N_("Take from one pile or both. Get the queen home."),
        youngest=9,
        minutes=3,
        order=7,
    )
    piles = NumbersOption(N_("Stones in each pile"), (6, 4), least=0, most=MOST, longest=2)
    piles.on_screen(most=LARGEST_POND)
    presets = (
        Preset(N_("Classic")),
        Preset(N_("Middle-sized pond"), {"piles": (9, 7)}),
        Preset(N_("Big pond"), {"piles": (14, 10)}),
    )

    def check_options(self) -> None:
        if len(self.piles) != 2:
            raise OptionError(_("This game has two piles. Give two numbers, such as 8,13."))
        if not any(self.piles):
            raise OptionError(_("At least one pile must have stones in it."))

    def start(self) -> Position:
        first, second = self.piles
        return Position((first, second), 1)

    def moves(self, position: Position) -> Iterator[str]:
        for source in SOURCES:
            for amount in range(1, most_from(position.piles, source) + 1):
                yield f"{source}:{amount}"

    def after(self, position: Position, move: str) -> Position:
        return Position(left_by(position.piles, move), other(position.seat))

    def result(self, position: Position) -> Result | None:
        if any(position.piles):
            return None
        return Result(
            other(position.seat), Ending.NOTHING_LEFT, N_("Whoever takes the last stone wins.")
        )

    def read_move(self, position: Position, text: str) -> str:
        source, _colon, number = text.partition(":")
        pile, amount = whole(source), whole(number)
        if amount is None or (pile is None and source != BOTH):
            raise self.unreadable_move(text, "1:3", "2:1", f"{BOTH}:2")
        if pile not in (None, 1, 2):
            raise IllegalMoveError(_("There is no pile {pile}.").format(pile=pile))
        check_amount((), amount)
        for used in (pile,) if pile else (1, 2):
            check_pile(used, position.piles[used - 1], amount)
        return f"{pile or BOTH}:{amount}"

    def split_moves(self, text: str) -> list[str]:
        return super().split_moves(text.replace(",", " "))

    def options_for(self, text: str) -> Mapping[str, object]:
        piles = self._read_piles(text)
        return {} if all(map(int.__le__, piles, self.piles)) else {"piles": piles}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        return Position(self._read_piles(text), flags.mover)

    def write_position(self, position: Position) -> str:
        return joined(position.piles)

    def _read_piles(self, text: str) -> Piles:
        match number_list(text):
            case (first, second):
                return first, second
        raise self.unreadable_position(text)
