"""Looking ahead where the exact answer is out of reach, in any game without dice."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from time import monotonic
from typing import Generic

from waterbug.core.game import Game
from waterbug.core.position import P
from waterbug.core.strategy import strategy_of
from waterbug.solvers.exact import solver_if_any

_WIN = 1_000.0
_MAX_VISITS = 20_000


class _OutOfTimeError(Exception):
    pass


def best_by_search(
    game: Game[P],
    position: P,
    moves: Sequence[str],
    depth: int,
    seconds: float = inf,
    fairly: bool = False,
) -> tuple[str, float]:
    """As `look_ahead`, but by the game's own engine if it has one ready.

    An engine keeps to "of equals, the earliest" only if asked to choose `fairly`, which is slower.
    """
    solver = solver_if_any(game)
    found = solver and solver.forecast(position, seconds, depth, every_move=fairly)
    if not found:
        return look_ahead(game, position, moves, depth, seconds)
    best = next(move for move in moves if found.scores.get(move) == found.score)
    return best, 2 * found.chance(best) - 1


def look_ahead(
    game: Game[P], position: P, moves: Sequence[str], depth: int, seconds: float = inf
) -> tuple[str, float]:
    """The best of `moves` (of equals, the earliest), and a guess at its worth from -1 to 1.

    It deepens a move at a time, until it has looked at `_MAX_VISITS` positions or time is up.
    """
    search = _Search(game, position.seat, monotonic() + seconds)
    best, value = moves[0], 0.0
    for reach in range(depth):
        search.cut_short = False
        try:
            ordered = [best, *(move for move in moves if move != best)]
            best, value = search.best(position, ordered, reach)
        except _OutOfTimeError:
            break
        if abs(value) >= _WIN or not search.cut_short:
            break
    return best, max(-1.0, min(1.0, value))


class _Search(Generic[P]):
    """Alpha-beta for one seat, supposing that all the others play against it."""

    def __init__(self, game: Game[P], seat: int, deadline: float) -> None:
        self.game, self.seat, self.deadline = game, seat, deadline
        self.estimate = strategy_of(game).estimate
        self.cut_short = False
        self.visits = 0

    def best(self, position: P, moves: Sequence[str], depth: int) -> tuple[str, float]:
        best, alpha = moves[0], -2 * _WIN
        for move in moves:
            value = self._value(self.game.after(position, move), depth, alpha, 2 * _WIN)
            if value > alpha:
                best, alpha = move, value
        return best, alpha

    def _value(self, position: P, depth: int, alpha: float, beta: float) -> float:
        game, mine = self.game, position.seat == self.seat
        self.visits += 1
        if result := game.result(position):
            # Depth to spare means an early ending: hurry a win, and put off a loss.
            sign = 0 if result.winner is None else 1 if result.winner == self.seat else -1
            return sign * (_WIN + depth)
        if not depth or game.dice_due(position):
            self.cut_short = True
            return self.estimate(position) * (1 if mine else -1)
        if self.visits > _MAX_VISITS or monotonic() > self.deadline:
            raise _OutOfTimeError
        for move in game.moves(position):
            value = self._value(game.after(position, move), depth - 1, alpha, beta)
            alpha, beta = (max(alpha, value), beta) if mine else (alpha, min(beta, value))
            if alpha >= beta:
                break
        return alpha if mine else beta
