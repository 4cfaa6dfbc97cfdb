"""Bizz Buzz Bang: count in turn, with words in place of multiples."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import AWAY, MISS, TIMEOUT, About, Game, Statistic
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, joined, whole
from waterbug.core.options import ChoiceOption, NumberOption, Preset
from waterbug.core.position import Ending, Result, next_seat

WORDS = ("bizz", "buzz", "bang")
HIGHEST = 10**9
"""The highest number that a written position may owe."""


class Position(NamedTuple):
    number: int
    """The number that the mover owes."""
    out: frozenset[int]
    seat: int


class BizzBuzz(Game[Position]):
    about = About(
        "bizz-buzz",
        N_("Bizz Buzz Bang"),
        N_("Count up, but say words for the multiples."),
        youngest=8,
        minutes=5,
        order=11,
    )
    players = NumberOption(N_("Players"), 2, least=1, most=40)
    first = NumberOption(N_("Start counting at"), 1, least=1, most=1_000_000, key="start")
    bizz = NumberOption(N_("BIZZ for multiples of"), 3, least=2, most=99)
    buzz = NumberOption(N_("BUZZ for multiples of"), 7, least=2, most=99)
    bang = NumberOption(N_("BANG for multiples of"), 0, least=2, most=99, or_none=True)
    both = ChoiceOption(
        N_("For both BIZZ and BUZZ, say"), {"bizz-buzz": N_("BIZZ BUZZ"), "bang": N_("BANG")}
    )
    digits = ChoiceOption(
        N_("Do numbers written with those digits count too?"), {False: N_("No"), True: N_("Yes")}
    )
    seconds = NumberOption(N_("Seconds to answer"), 0, least=1, most=600, or_none=True)
    presets = (
        Preset(N_("Bizz Buzz")),
        Preset(N_("Digits too"), {"digits": True}),
        Preset(N_("Add BANG!"), {"bang": 5}),
        Preset(N_("On my own"), {"players": 1}),
        Preset(N_("Beat the clock"), {"seconds": 10}),
    )
    statistics = (Statistic("count_reached", N_("The count got to"), record=True),)
    free_entry = True
    group_size = (4, 6)

    def answer(self, number: int) -> str:
        """The right thing to say for a number."""
        bizz, buzz = (
            number % base == 0 or (self.digits and str(base) in str(number))
            for base in (self.bizz, self.buzz)
        )
        if bizz and buzz and self.both == "bang":
            return "bang"
        bang = bool(self.bang) and number % self.bang == 0
        return "-".join(["bizz"] * bizz + ["buzz"] * buzz + ["bang"] * bang) or str(number)

    def words(self) -> tuple[str, ...]:
        """The words in use."""
        return WORDS if self.bang or self.both == "bang" else WORDS[:2]

    def start(self) -> Position:
        return Position(self.first, frozenset(), 1)

    def moves(self, position: Position) -> list[str]:
        words = WORDS if self.bang else WORDS[:2]
        said = ["-".join(some) for count in (1, 2, 3) for some in combinations(words, count)]
        if self.both == "bang":
            return list(dict.fromkeys("bang" if "bizz-buzz" in move else move for move in said))
        return said

    def after(self, position: Position, move: str) -> Position:
        number, out, seat = position
        if move == self.answer(number):
            number += 1
        else:
            out |= {seat}
        return Position(number, out, next_seat(seat, self.players, out))

    def result(self, position: Position) -> Result | None:
        if self.players == 1:
            why = N_("One slip ends the count.")
            return Result(None, Ending.MISTAKE, why) if position.out else None
        if len(position.out) < self.players - 1:
            return None
        (survivor,) = set(range(1, self.players + 1)) - position.out
        return Result(survivor, Ending.LAST_PLAYER_IN, N_("The last player still in wins."))

    def out(self, position: Position) -> frozenset[int]:
        return position.out

    def measure(self, position: Position) -> Mapping[str, int]:
        return {"count_reached": position.number - 1}

    def time_limit(self) -> int | None:
        return self.seconds or None

    def read_move(self, position: Position, text: str) -> str:
        if (number := whole(text)) is not None:
            return str(number)
        if text in (MISS, AWAY):
            return text
        if text == TIMEOUT:
            raise IllegalMoveError(_("This game has no clock, so time cannot run out."))
        said = text.replace("!", "").replace("-", " ").split()
        if not 0 < len(said) <= len(WORDS) or set(said) - set(WORDS):
            raise self.unreadable_move(text, "20", "bizz", "bizz-buzz")
        return "-".join(said)

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        number = whole(text)
        if number is None:
            raise self.unreadable_position(text)
        if not 1 <= number <= HIGHEST:
            raise PositionError(_("The count runs from 1 to {most:,}.").format(most=HIGHEST))
        if len(flags.out) == self.players > 1:
            raise PositionError(_("Somebody must still be in."))
        position = Position(number, flags.out, flags.mover)
        if position.seat in position.out and not self.result(position):
            raise PositionError(_("The player to move is out."))
        return position

    def write_position(self, position: Position) -> str:
        return str(position.number)

    def position_flags(self, position: Position, full: bool) -> list[str]:
        # Once only two are left, the short form is that of a game for two.
        if not full and self.players - len(position.out) <= 2:
            return []
        out = [f"out={joined(sorted(position.out))}"] if position.out else []
        return super().position_flags(position, full) + out
