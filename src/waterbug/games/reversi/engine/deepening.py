"""Searching one position again and again, each time further or more surely."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from waterbug.core.values import Forecast
from waterbug.games.reversi.rules import Position, Reversi
from waterbug.games.reversi.symmetry import standard_form

from .layout import CERTAIN, INFINITY
from .searcher import Searcher

Stage = tuple[int, int]
"""A depth and a certainty."""
WindowSearch = Callable[[int, int], int]
"""Gives a score if it lies between two bounds, or else a bound on that side of them."""

_USUAL_CERTAINTY = 1
_SELECTIVE_PASSES = {19: 2, 21: 4, 22: 6}
"""From so many empty squares, a search to the end with this certainty saves more than it costs."""
_LEFT_FOR_THE_END = 12
_SORTING_DEPTH = 4
"""Up to this depth every move is scored, to put them all in order."""
MIRRORS_MATTER = 24
"""With so many empty squares, spotting mirror images is worth its time."""


def stages(empties: int, depth: int) -> list[Stage]:
    """The searches that lead up to one of some depth. Each leaves the next a good move order."""
    if depth < empties:
        return [(reach, _USUAL_CERTAINTY) for reach in range(2 - depth % 2, depth + 1, 2)]
    selective = [certainty for least, certainty in _SELECTIVE_PASSES.items() if empties >= least]
    lead_in = max(empties - _LEFT_FOR_THE_END, min(2, empties - 1))
    return stages(empties, lead_in) + [(empties, sure) for sure in (*selective, CERTAIN)]


class RootSearch:
    """A position's moves, in the order that the searches so far suggest."""

    def __init__(self, searcher: Searcher, game: Reversi, position: Position) -> None:
        self._searcher = searcher
        self.empties = game.empties(position)
        self._children = {move: game.after(position, move) for move in game.moves(position)}
        self._same_as = {move: move for move in self._children}
        """For each move, the first that leads to the same position or a mirror image of it."""
        if self.empties >= MIRRORS_MATTER:
            first: dict[str, str] = {}
            for move, child in self._children.items():
                self._same_as[move] = first.setdefault(standard_form(child, game.size)[0], move)
        self._scores = dict.fromkeys(self._same_as.values(), 0)
        searcher.next_generation()

    def deepen(self, depth: int, every_move: bool = False) -> Iterator[Forecast]:
        """A forecast from each stage. The last is exact if `depth` reaches the end."""
        for stage in stages(self.empties, depth):
            self._search(stage, every_move)
            known = list(self._scores)[: None if every_move else 1]
            scores = {
                move: self._scores[searched]
                for searched in known
                for move, same in self._same_as.items()
                if same == searched
            }
            yield Forecast(scores, stage[0], exact=stage == (self.empties, CERTAIN))

    def winning_move(self) -> str | None:
        """A move that is proved to win, if there is one. The margin is not worked out."""
        for stage in stages(self.empties, self.empties):
            if stage[0] < self.empties:
                self._search(stage, every_move=False)
            else:
                wins = self._best(stage, 1, 2) > 1
        return next(iter(self._scores)) if wins else None

    def sign(self) -> int:
        """1 for a proved win, 0 for a draw and -1 for a loss. The margin is not worked out."""
        for stage in stages(self.empties, self.empties):
            if stage[0] < self.empties:
                self._search(stage, every_move=False)
            else:
                bound = self._best(stage, -1, 1)
        return (bound > 0) - (bound < 0)

    def _search(self, stage: Stage, every_move: bool) -> None:
        to_the_end = stage[0] >= self.empties
        if every_move or (stage[0] <= _SORTING_DEPTH and not to_the_end):
            scores = {
                move: _aspiration_search(partial(self._score, move, stage), guess, to_the_end)
                for move, guess in self._scores.items()
            }
            self._scores = dict(sorted(scores.items(), key=lambda item: -item[1]))
        else:
            guess = next(iter(self._scores.values()))
            _aspiration_search(partial(self._best, stage), guess, to_the_end)

    def _score(self, move: str, stage: Stage, alpha: int, beta: int) -> int:
        depth, certainty = stage
        # After a pass there are as many empty squares as before.
        left = depth if depth >= self.empties else depth - 1
        return -self._searcher.score(self._children[move], -beta, -alpha, left, certainty)

    def _best(self, stage: Stage, alpha: int, beta: int) -> int:
        """Principal-variation search. A move that raises `alpha` goes to the front."""
        best = -INFINITY
        for place, move in enumerate(list(self._scores)):
            floor = max(alpha, best)
            top = floor + 1 if place else beta
            score = self._score(move, stage, floor, top)
            if top <= score < beta:
                score = self._score(move, stage, floor, beta)
            if score > floor:
                del self._scores[move]
                self._scores = {move: score, **self._scores}
            best = max(best, score)
            if best >= beta:
                break
        return best


def _aspiration_search(search: WindowSearch, guess: int, to_the_end: bool) -> int:
    """The score, by narrow windows that start round a guess. A final score is always even."""
    guess -= guess % 2 * to_the_end
    step = 1 if to_the_end else 2
    alpha, beta, failures = guess - step, guess + step, 0
    while not alpha < (score := search(alpha, beta)) < beta:
        # Searches that guess can contradict each other, so in the end the window only grows.
        failures += 1
        reach = step << failures // 2
        if score <= alpha:
            alpha, beta = max(score - reach, -INFINITY), score + 1 if failures < 4 else beta
        else:
            alpha, beta = score - 1 if failures < 4 else alpha, min(score + reach, INFINITY)
    return score
