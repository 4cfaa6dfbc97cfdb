"""Which results a game can have, to check one that somebody reports without its moves."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Generic, NamedTuple

from .game import Game
from .match import MAX_MOVES
from .position import P


class ReportedResult(NamedTuple):
    """What is known of a finished game."""

    winner: int | None
    """A seat; None for a draw."""
    length: int | None
    statistics: Mapping[str, int]


class ResultLimits(Generic[P]):
    """No hook may rule out what can happen."""

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    def can_draw(self) -> bool:
        """Whether a game can end with no winner."""
        return self.game.can_repeat

    def lengths(self, start: P) -> range:
        """How many moves a game can have."""
        return range(1, MAX_MOVES + 1)

    def values(self, start: P) -> Mapping[str, range]:
        """What each of the game's statistics can be."""
        return {}

    def winner_after(self, start: P, length: int) -> int | None:
        """The seat that wins a game of some length, where the length settles that."""
        return None

    def objection(self, start: P, report: ReportedResult) -> str:
        """Why the parts of a report, each possible, do not go together; empty if they may."""
        return ""


def result_limits_of(game: Game[P]) -> ResultLimits[P]:
    """Which results a game can have."""
    return game.part(ResultLimits)
