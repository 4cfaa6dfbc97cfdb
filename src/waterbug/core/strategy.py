"""What a game may know about playing it well. Every hook is optional."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from random import Random
from typing import Generic

from .game import Game
from .position import P


class GameKind(Enum):
    """The kinds of game that a general solver can value from the rules alone."""

    LOOPY = auto()
    """Won, lost or drawn, with no dice. Positions may repeat."""
    IMPARTIAL = auto()
    """The players take turns, have the same moves, and never meet a position twice."""
    DICE = auto()
    """Played for the best chance to win."""
    SCORED = auto()
    """Played for the final difference in `scores`, with no dice and no repeats."""
    QUIZ = auto()
    """Each position has one right answer, which is its `rule_of_thumb`."""


class Strategy(Generic[P]):
    """The general strategy knows nothing."""

    kind: GameKind | None = None
    """Setting this is all that a game needs to be solved."""

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    def estimate(self, position: P) -> float:
        """A quick guess at how good an unfinished position is for its mover, from -1 to 1."""
        return 0.0

    def rule_of_thumb(self, position: P) -> str | None:
        """A sensible move found without search, in a game where search does poorly."""
        return None

    def slip(self, position: P, rng: Random) -> str | None:
        """A believable wrong answer, in a game that ends only when somebody makes one."""
        return None

    def actions(self, position: P) -> Iterable[str] | None:
        """For a learning agent, the move that each action stands for, legal here or not.

        There are always equally many. A small game need not say: its moves are all listed for it.
        """
        return None

    def features(self, position: P) -> Sequence[int] | None:
        """For a learning agent, a position as equally many numbers each time, none negative.

        A small game need not say: the characters of its written position will do.
        """
        return None


def strategy_of(game: Game[P]) -> Strategy[P]:
    """What is known about playing a game well."""
    return game.part(Strategy)
