"""Counting games: count in turn, with words in place of some numbers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import AWAY, MISS, TIMEOUT, Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, joined, listed, whole
from waterbug.core.options import NumberOption
from waterbug.core.position import Ending, Result, next_seat

from .number_kinds import Condition

# They are noises, which need no translating, so a typed move is the word that is shown.
WORDS = {
    "bizz": N_("BIZZ"),
    "buzz": N_("BUZZ"),
    "bang": N_("BANG"),
    "pop": N_("POP"),
    "zap": N_("ZAP"),
    "boom": N_("BOOM"),
    "ding": N_("DING"),
    "wow": N_("WOW"),
    "splash": N_("SPLASH"),
    "boing": N_("BOING"),
    "zoom": N_("ZOOM"),
    "plop": N_("PLOP"),
    "crash": N_("CRASH"),
    "tada": N_("TADA"),
    "fizz": N_("FIZZ"),
}
HIGHEST = 10**9
"""The highest number that a written position may owe."""
MOST_PLAYERS = 40
FINISHED = 0
"""The number of a position in which a downward count has run out."""


class Position(NamedTuple):
    number: int
    """The number that the mover owes."""
    out: frozenset[int]
    seat: int


class WordCard(NamedTuple):
    """Say a word when a number meets a condition."""

    word: str
    when: Condition


def spoken(move: str) -> list[str]:
    """An answer as the words to show."""
    return [_(WORDS[word]) if word in WORDS else word for word in move.split("-")]


def said(move: str) -> str:
    """An answer, for a sentence."""
    return " ".join(spoken(move))


def clock_option() -> NumberOption:
    """Each game declares this itself, so that it comes last."""
    return NumberOption(N_("Seconds to answer"), 0, least=1, most=600, or_none=True)


class CountingGame(Game[Position]):
    """Its one statistic is how many of `numbers` have been passed."""

    players = NumberOption(N_("Players"), 2, least=1, most=MOST_PLAYERS)
    first = NumberOption(N_("Start counting at"), 1, least=1, most=1_000_000, key="start")
    seconds: NumberOption
    free_entry = True
    group_size = (4, 6)

    @abstractmethod
    def word_cards(self) -> Sequence[WordCard]:
        """Words are said in the order of their first cards, and once each."""

    @property
    def numbers(self) -> range:
        """All that a position may owe, in order. Play begins at `first`, which is one of them."""
        return range(1, HIGHEST + 1)

    @property
    def runs_out(self) -> bool:
        """Whether the count goes down, and so ends."""
        return self.numbers.step < 0

    def counted(self, number: int) -> int:
        """How many numbers come before one that is owed."""
        return len(range(self.numbers.start, number, self.numbers.step))

    def recent(self, number: int, most: int) -> range:
        """The last few of those."""
        return range(self.numbers.start, number, self.numbers.step)[-most:]

    def words(self) -> tuple[str, ...]:
        """The words in use."""
        return tuple(dict.fromkeys(card.word for card in self.word_cards()))

    def conditions(self, word: str) -> list[Condition]:
        """A word is said when any of these holds."""
        return [*dict.fromkeys(card.when for card in self.word_cards() if card.word == word)]

    def words_for(self, number: int) -> list[str]:
        """The words whose cards fit a number."""
        fitting = {card.word for card in self.word_cards() if card.when.holds(number)}
        return [word for word in self.words() if word in fitting]

    def answer(self, number: int) -> str:
        """The right thing to say for a number."""
        return "-".join(self.words_for(number)) or str(number)

    def sayings(self) -> list[str]:
        """Every answer that is made of words, the shortest first."""
        words = [word for word in self.words() if self.conditions(word)]
        sizes = range(1, len(words) + 1)
        return ["-".join(some) for size in sizes for some in combinations(words, size)]

    def start(self) -> Position:
        return Position(self.first, frozenset(), 1)

    def moves(self, position: Position) -> list[str]:
        # A lone word would look like a forced move.
        sayings = self.sayings()
        return sayings if sayings[1:] else [*sayings, str(position.number)]

    def after(self, position: Position, move: str) -> Position:
        number, out, seat = position
        if move == self.answer(number):
            number = max(number + self.numbers.step, FINISHED)
        else:
            out |= {seat}
        return Position(number, out, next_seat(seat, self.players, out))

    def result(self, position: Position) -> Result | None:
        if self.players == 1 and position.out:
            return Result(None, Ending.MISTAKE, N_("One slip ends the count."))
        if len(position.out) == self.players - 1 > 0:
            (survivor,) = set(range(1, self.players + 1)) - position.out
            return Result(survivor, Ending.LAST_PLAYER_IN, N_("The last player still in wins."))
        if position.number != FINISHED:
            return None
        if self.players == 1:
            return Result(1, Ending.GOAL, N_("The count got all the way down."))
        why = N_("The count got all the way down. Everybody still in shares the game.")
        return Result(None, Ending.GOAL, why)

    def out(self, position: Position) -> frozenset[int]:
        return position.out

    def measure(self, position: Position) -> Mapping[str, int]:
        return {self.statistics[0].key: self.counted(position.number)}

    def time_limit(self) -> int | None:
        return self.seconds or None

    def known_words(self) -> Sequence[str]:
        """Those that are read as an answer, be it a wrong one. Any other is taken for a typo."""
        return self.words()

    def read_move(self, position: Position, text: str) -> str:
        if (number := whole(text)) is not None:
            return str(number)
        if text in (MISS, AWAY):
            return text
        if text == TIMEOUT:
            raise IllegalMoveError(_("This game has no clock, so time cannot run out."))
        words, known = text.replace("!", "").replace("-", " ").split(), self.known_words()
        if not 0 < len(words) <= len(known) or set(words) - set(known):
            examples = dict.fromkeys(["20", known[0], "-".join(known[:2])])
            raise self.unreadable_move(text, *examples)
        return "-".join(words)

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        number = whole(text)
        if number is None:
            raise self.unreadable_position(text)
        if not (number == FINISHED and self.runs_out):
            self._check_owed(number)
        if len(flags.out) == self.players > 1:
            raise PositionError(_("Somebody must still be in."))
        position = Position(number, flags.out, flags.mover)
        if position.seat in position.out and not self.result(position):
            raise PositionError(_("The player to move is out."))
        return position

    def _check_owed(self, number: int) -> None:
        if not 1 <= number <= HIGHEST:
            raise PositionError(_("The count runs from 1 to {most:,}.").format(most=HIGHEST))
        if number not in self.numbers:
            message = _("{number} is not in this count, which goes {numbers} and so on.")
            raise PositionError(message.format(number=number, numbers=listed(self.numbers[:3])))

    def write_position(self, position: Position) -> str:
        return str(position.number)

    def position_flags(self, position: Position, full: bool) -> list[str]:
        # Once only two are left, the short form is that of a game for two.
        if not full and self.players - len(position.out) <= 2:
            return []
        out = [f"out={joined(sorted(position.out))}"] if position.out else []
        return super().position_flags(position, full) + out
