"""Solving Reversi: small endgames in plain Python, and all else with the compiled engine."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from waterbug.core.i18n import _
from waterbug.core.values import Forecast, TooSlowError, Value
from waterbug.solvers.progress import is_forced, seconds_left, time_limit
from waterbug.solvers.scored import ScoredSolver, by_margin

from . import book
from .engine import loading
from .engine.deepening import MIRRORS_MATTER, Root
from .rules import Position, Reversi
from .symmetry import standard_form

if TYPE_CHECKING:
    from .engine.searcher import Searcher

MAX_EMPTY = {4: 16, 6: 32, 8: 26}
"""By size, the most empty squares that can be solved in minutes."""
_QUICK_EMPTY = {6: book.LIVE_EMPTY, 8: 16}
_PLAIN_EMPTY = 10
"""Python solves so many sooner than the engine is loaded."""
_EMPTY_IN_A_SECOND = {4: 16, 6: 25, 8: 21}
_GROWTH = 2.5
"""How many times longer each further empty square makes a search."""
_ENDGAME_REACH = 1.5
"""A search to the end costs about as much as one that stops after two thirds of the squares."""


class ReversiSolver(ScoredSolver[Position]):
    game: Reversi

    def __init__(self, game: Reversi) -> None:
        super().__init__(game)
        self._latest: tuple[Position, Forecast] | None = None
        self._hard_won: dict[str, int] = {}
        """The scores that took long to find, by standard form."""

    def margin(self, position: Position) -> int:
        """Empty squares go to the winner, as in tournaments."""
        lead = position.mine.bit_count() - position.theirs.bit_count()
        return lead + self.game.empties(position) * ((lead > 0) - (lead < 0))

    def promise(self, child: Position) -> float:
        """Leaving few replies is usually good, and is always quick to search."""
        return self.game.placements(child.mine, child.theirs).bit_count()

    def check(self, position: Position) -> None:
        empty, limit = self.game.empties(position), MAX_EMPTY[self.game.size]
        if empty > limit and not is_forced():
            message = _("{count} squares are empty, and the limit is {limit}.")
            raise TooSlowError(message.format(count=empty, limit=limit))

    def quick(self, position: Position) -> bool:
        return self._is_small(position) or (
            self.game.empties(position) <= _QUICK_EMPTY[self.game.size] and loading.is_ready()
        )

    def prepare(self) -> None:
        if self.game.size > 4:
            self._brief.forget()  # Making a searcher compiles the engine and reads its weights.

    def value(self, position: Position) -> Value:
        if self._is_plain(position):
            return super().value(position)
        if self.game.empties(position) < MIRRORS_MATTER:
            return by_margin(self._solved(position).score)
        form = standard_form(position, self.game.size)[0]
        if form not in self._hard_won:
            self._hard_won[form] = self._solved(position).score
        return by_margin(self._hard_won[form])

    def shortlist(self, position: Position, count: int) -> list[str] | None:
        if count > 1 or self._is_plain(position):
            return super().shortlist(position, count)
        return [self._solved(position).best]

    def forecast(
        self, position: Position, seconds: float, depth: int | None = None, every_move: bool = False
    ) -> Forecast | None:
        found, empty = None, self.game.empties(position)
        with suppress(TimeoutError), time_limit(seconds):
            if self.game.size == 4 or not loading.is_ready():
                return None
            if depth is None:
                forecasts = self._root(position).deepen(empty, every_move)
            else:
                # One thread and an empty table give the same answer every time.
                self._brief.forget()
                reach = empty if empty <= _ENDGAME_REACH * depth else depth
                forecasts = Root(self._brief, self.game, position).deepen(reach, every_move)
            for forecast in forecasts:
                found = forecast
        return found

    def studied_move(self, position: Position, seen: Sequence[Position]) -> str | None:
        if self.game.size != book.SIZE or position.seat != book.SEAT:
            return None
        wins = book.shipped()
        if self.game.empties(position) > book.LIVE_EMPTY:
            return wins.move(position)
        if self.quick(position) or not any(map(wins.move, seen)):
            return None
        # Where the book ends, its promise rests on this search, so no time limit is put on it.
        solved = self._solved(position)
        return solved.best if solved.score > 0 else None

    def _solved(self, position: Position) -> Forecast:
        empty = self.game.empties(position)
        beyond = empty - _EMPTY_IN_A_SECOND[self.game.size]
        if beyond > 0 and _GROWTH**beyond > seconds_left():
            raise TimeoutError  # Now, and not once the time has been wasted.
        # The value and then the best move are asked for in turn.
        latest = self._latest
        if not latest or latest[0] != position:
            *_guesses, exact = self._root(position).deepen(empty)
            latest = self._latest = position, exact
        return latest[1]

    def _root(self, position: Position) -> Root:
        self._thorough.make_room(self.game.empties(position))
        return Root(self._thorough, self.game, position)

    @cached_property
    def _thorough(self) -> Searcher:
        from .engine.searcher import Searcher

        return Searcher(self.game.size)

    @cached_property
    def _brief(self) -> Searcher:
        from .engine.searcher import Searcher

        return Searcher(self.game.size, threads=1)

    def _is_small(self, position: Position) -> bool:
        return self.game.empties(position) <= _PLAIN_EMPTY or self.game.size == 4

    def _is_plain(self, position: Position) -> bool:
        """Once the engine is loaded, it is the quicker for small positions too."""
        return self._is_small(position) and not loading.is_loaded()
