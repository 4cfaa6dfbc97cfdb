"""Estimates past the exact reach: Monte Carlo tree search, for any seats and any dice."""

from __future__ import annotations

from itertools import islice
from math import log, sqrt
from random import Random
from time import monotonic
from typing import Generic

from waterbug.core.game import Game
from waterbug.core.match import MAX_LISTED
from waterbug.core.position import P
from waterbug.core.strategy import strategy_of

from .progress import report

_LONGEST_TRIAL = 2_000
_MAX_TREE_MOVES = 500_000
_EXPLORATION = 0.7


class MoveStats:
    """How one move has fared for the player who makes it."""

    __slots__ = ("move", "trials", "wins")

    def __init__(self, move: str) -> None:
        self.move, self.trials, self.wins = move, 0, 0.0

    def chance(self, seats: int) -> float:
        """The share of wins, drawn towards an even one while trials are few (Laplace's rule)."""
        return (self.wins + 1) / (self.trials + seats)


def sample(
    game: Game[P], position: P, seconds: float, rng: Random
) -> tuple[MoveStats, list[MoveStats]]:
    """How the mover fared in trial games: over all, and with each move that was tried."""
    tree, overall = _Tree(game, rng, monotonic() + seconds), MoveStats("")
    while not overall.trials or monotonic() < tree.deadline:
        overall.wins += tree.trial(position)[position.seat - 1]
        overall.trials += 1
        report(overall.trials)
    return overall, [arm for arm in tree.arms.get(position, ()) if arm.trials]


class _Tree(Generic[P]):
    def __init__(self, game: Game[P], rng: Random, deadline: float) -> None:
        self.game, self.rng, self.deadline = game, rng, deadline
        self.strategy = strategy_of(game)
        self.arms: dict[P, list[MoveStats]] = {}
        self.size = 0

    def trial(self, position: P) -> list[float]:
        """Play one game, by the tree for as far as it goes, and learn from how it ends."""
        game, in_tree = self.game, True
        path: dict[P, MoveStats] = {}
        for length in range(_LONGEST_TRIAL):
            if game.result(position) or (length and monotonic() > self.deadline):
                break
            if game.dice_due(position):
                move = game.throw(position, self.rng)
                in_tree = False  # Past a throw, the tree would be mostly noise.
            elif in_tree and position not in path and self._has_room_for(position):
                in_tree = position in self.arms
                path[position] = self._choose(position)
                move = path[position].move
            else:
                move = self.strategy.rule_of_thumb(position) or self.rng.choice(
                    self._moves(position)
                )
            position = game.after(position, move)
        shares = self._shares(position)
        for before, arm in path.items():
            arm.trials += 1
            arm.wins += shares[before.seat - 1]
        return shares

    def _has_room_for(self, position: P) -> bool:
        return position in self.arms or self.size < _MAX_TREE_MOVES

    def _moves(self, position: P) -> list[str]:
        return list(islice(self.game.moves(position), MAX_LISTED))

    def _choose(self, position: P) -> MoveStats:
        """UCB1: each move once, then the one that might be best."""
        if position not in self.arms:
            self.arms[position] = [MoveStats(move) for move in self._moves(position)]
            self.size += len(self.arms[position])
        arms = self.arms[position]
        if untried := [arm for arm in arms if not arm.trials]:
            return self.rng.choice(untried)
        exploration = _EXPLORATION * sqrt(log(sum(arm.trials for arm in arms)))
        return max(arms, key=lambda arm: arm.wins / arm.trials + exploration / sqrt(arm.trials))

    def _shares(self, position: P) -> list[float]:
        """How much of a win each seat has."""
        seats = range(1, self.game.seats + 1)
        result = self.game.result(position)
        if result and result.winner:
            return [float(seat == result.winner) for seat in seats]
        lead = 0.0 if result else self.strategy.estimate(position)
        others = max(1, len(seats) - 1)
        return [(1 + (lead if s == position.seat else -lead / others)) / len(seats) for s in seats]
