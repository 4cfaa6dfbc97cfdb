"""Alpha-beta search to the end of a game that is played for its final margin."""

from __future__ import annotations

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.position import P
from waterbug.core.strategy import strategy_of
from waterbug.core.values import Outcome, OutOfReachError, Solver, Value

from .progress import report

MAX_VISITS = 5_000_000
QUICK_VISITS = 20_000
_MAX_KNOWN = 300_000
_HUGE = 1 << 60


def by_margin(score: int) -> Value:
    """The value of a position that ends with this margin."""
    return Value("win" if score > 0 else "loss" if score else "draw", score=score)


class ScoredSolver(Solver[P]):
    """Remembers bounds on the margin of each position that it meets."""

    fields = ("outcome", "score")

    def __init__(self, game: Game[P]) -> None:
        super().__init__(game)
        self._bounds: dict[P, tuple[int, int]] = {}
        self._visits, self._limit = 0, MAX_VISITS

    def margin(self, position: P) -> int:
        """By how much whoever would move next has won a finished game."""
        first, second = self.game.scores(position) or (0, 0)
        return first - second if position.seat == 1 else second - first

    def search_order(self, child: P) -> float:
        """Positions for which this is low are searched first."""
        return strategy_of(self.game).estimate(child)

    def final(self, position: P, outcome: Outcome) -> Value:
        return Value(outcome, 0, score=self.margin(position))

    def value(self, position: P) -> Value:
        self._visits, self._limit = 0, MAX_VISITS
        return by_margin(self.search(position, -_HUGE, _HUGE))

    def quick(self, position: P) -> bool:
        # The rules do not say how large a game is, so the only way to tell is to try.
        self._visits, self._limit = 0, QUICK_VISITS
        try:
            for move in self.game.moves(position):
                self.search(self.game.after(position, move), -_HUGE, _HUGE)
        except OutOfReachError:
            return False
        return True

    def shortlist(self, position: P, count: int) -> list[str] | None:
        if count > 1:
            return None
        score = self.value(position).score or 0
        children = {move: self.game.after(position, move) for move in self.game.moves(position)}
        moves = sorted(children, key=lambda move: self.search_order(children[move]))
        keeps = (m for m in moves if self._child(position, children[m], score - 1, score) >= score)
        return [next(keeps)]

    def _child(self, position: P, child: P, alpha: int, beta: int) -> int:
        if child.seat == position.seat:
            return self.search(child, alpha, beta)
        return -self.search(child, -beta, -alpha)

    def search(self, position: P, alpha: int, beta: int) -> int:
        """The margin if it is between `alpha` and `beta`; else a bound on that side of them."""
        low, high = self._bounds.get(position, (-_HUGE, _HUGE))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        game = self.game
        if game.result(position):
            return self.margin(position)
        self._count_visit()
        alpha, beta = max(alpha, low), min(beta, high)
        children = [game.after(position, move) for move in game.moves(position)]
        if len(children) > 2:
            children.sort(key=self.search_order)
        best = -_HUGE
        for child in children:
            best = max(best, self._child(position, child, max(alpha, best), beta))
            if best >= beta:
                break
        self._bounds[position] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _count_visit(self) -> None:
        self._visits += 1
        if self._visits > self._limit:
            raise OutOfReachError(
                _("The search has passed its limit of {limit:,} positions.").format(
                    limit=self._limit
                )
            )
        if not self._visits % 256:
            report(self._visits)
        if len(self._bounds) > _MAX_KNOWN:
            self._bounds.clear()
