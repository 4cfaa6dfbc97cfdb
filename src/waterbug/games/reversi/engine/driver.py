"""What Reversi's solver asks of the compiled engine. Importing this imports Numba."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from waterbug.core.values import Forecast
from waterbug.games.reversi.rules import Position, Reversi
from waterbug.games.reversi.symmetry import standard_form

from .deepening import MIRRORS_MATTER, RootSearch
from .searcher import Searcher

_ENDGAME_REACH = 1.5
"""A search to the end costs about as much as one that stops after two thirds of the squares."""


class Engine:
    """Searches the positions of one board. The first search compiles it, if need be."""

    def __init__(self, game: Reversi, check_time: Callable[[Position], None]) -> None:
        """`check_time` may refuse an exact search, by raising, just before it would begin."""
        self.game = game
        self._check_time = check_time
        self._latest: tuple[Position, Forecast] | None = None
        self._slow_scores: dict[str, int] = {}
        """The scores that took long to find, by standard form."""

    def prepare(self) -> None:
        """Compile the search and read its weights."""
        self._serial.clear()

    def score(self, position: Position) -> int:
        """The exact final margin."""
        if self.game.empties(position) < MIRRORS_MATTER:
            return self.solve(position).score
        form = standard_form(position, self.game.size)[0]
        if form not in self._slow_scores:
            self._slow_scores[form] = self.solve(position).score
        return self._slow_scores[form]

    def solve(self, position: Position) -> Forecast:
        """The exact score and one best move."""
        # The value and then the best move are asked for in turn.
        latest = self._latest
        if not latest or latest[0] != position:
            self._check_time(position)
            *_estimates, exact = self.deepen(position, None, every_move=False)
            latest = self._latest = position, exact
        return latest[1]

    def sign(self, position: Position) -> int:
        """The sign of the exact final margin."""
        self._check_time(position)
        self._parallel.grow_table(self.game.empties(position))
        return RootSearch(self._parallel, self.game, position).sign()

    def deepen(self, position: Position, depth: int | None, every_move: bool) -> Iterator[Forecast]:
        """Ever deeper forecasts, as far as `depth`, or with None to the end of the game."""
        empty = self.game.empties(position)
        if depth is None:
            self._parallel.grow_table(empty)
            return RootSearch(self._parallel, self.game, position).deepen(empty, every_move)
        # One thread and an empty table give the same answer every time.
        self._serial.clear()
        reach = empty if empty <= _ENDGAME_REACH * depth else depth
        return RootSearch(self._serial, self.game, position).deepen(reach, every_move)

    @cached_property
    def _parallel(self) -> Searcher:
        return Searcher(self.game.size)

    @cached_property
    def _serial(self) -> Searcher:
        return Searcher(self.game.size, threads=1)
