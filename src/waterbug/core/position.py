"""What all positions share, and how a game ends."""

from __future__ import annotations

from collections.abc import Hashable
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol, TypeVar

from .i18n import _


class HasSeat(Hashable, Protocol):
    """A position is any immutable value, usually a `NamedTuple`, that knows whose turn it is."""

    @property
    def seat(self) -> int:
        """Who moves, from 1. In a finished game, who would move next."""


P = TypeVar("P", bound=HasSeat)


class Ending(Enum):
    """The ways in which a game can end."""

    NOTHING_LEFT = auto()
    """The last piece was taken, or the last square filled."""
    BLOCKED = auto()
    """Pieces or squares are left, but no move can use them."""
    LINE = auto()
    GOAL = auto()
    HIGHER_TOTAL = auto()
    LAST_PLAYER_IN = auto()
    MISTAKE = auto()
    """A player did what the rules punish at once."""
    REPETITION = auto()


class Result(NamedTuple):
    """The winning seat, if there is one, the kind of ending, and a sentence marked with `N_`."""

    winner: int | None
    ending: Ending
    why: str

    @property
    def reason(self) -> str:
        """Why the game ended, in the reader's language."""
        return _(self.why)


class Step(NamedTuple, Generic[P]):
    """One move that was played."""

    before: P
    move: str
    after: P


def other(seat: int) -> int:
    """The opponent in a game for two."""
    return 3 - seat


def next_seat(seat: int, seats: int, out: frozenset[int] = frozenset()) -> int:
    """The next seat round the table that is still in; simply the next if the game is decided."""
    following = [(seat + step) % seats + 1 for step in range(seats)]
    still_in = [candidate for candidate in following if candidate not in out]
    return still_in[0] if len(still_in) > 1 else following[0]


T = TypeVar("T")


def mover_first(by_seat: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """Values by seat, turned round so that they start with `seat`."""
    return by_seat[seat - 1 :] + by_seat[: seat - 1]


def seat_order(from_mover: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """The reverse of `mover_first`."""
    cut = len(from_mover) - (seat - 1)
    return from_mover[cut:] + from_mover[:cut]
