"""Solving Reversi: in plain Python, and with the compiled engine where Numba can be imported."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from waterbug.core.i18n import _
from waterbug.core.values import Forecast, Outcome, TooSlowError, Value
from waterbug.solvers.device import IN_BROWSER
from waterbug.solvers.kernels import has_numba
from waterbug.solvers.progress import is_forced, seconds_left, time_limit
from waterbug.solvers.scored import ScoredSolver, by_margin

from . import book
from .engine import loading
from .plain_search import PlainSearch, final_margin
from .rules import Position, Reversi

if TYPE_CHECKING:
    from .engine.driver import Engine


class _Limits(NamedTuple):
    """The most empty squares that can be solved in some time."""

    in_a_second: int
    in_minutes: int


_ENGINE_LIMITS = {6: _Limits(25, 32), 8: _Limits(21, 26)}
_PLAIN_LIMITS = _Limits(12, 16)
_QUICK_EMPTY = {6: book.LIVE_EMPTY, 8: 16}
_PERFECT_EMPTY = {6: book.LIVE_EMPTY, 8: 18}
_SMALL_EMPTY = 10
"""Python solves so many sooner than the engine is loaded."""
_GROWTH = 2.5
"""How many times longer each further empty square makes a search."""


class ReversiSolver(ScoredSolver[Position]):
    """Without the engine it makes no forecast, so bots and hints use the coach's own search."""

    game: Reversi

    def margin(self, position: Position) -> int:
        return final_margin(position.mine, position.theirs, self.game.empties(position))

    def search(self, position: Position, alpha: int, beta: int) -> int:
        return self._plain.score(position, alpha, beta)

    def search_order(self, child: Position) -> float:
        """Leaving few replies is usually good, and is always quick to search."""
        return self.game.placements(child.mine, child.theirs).bit_count()

    def check(self, position: Position) -> None:
        if self._is_small(position) or is_forced():
            return
        empty, limit = self.game.empties(position), self._limits.in_minutes
        if empty > limit:
            if IN_BROWSER or has_numba():
                message = _("{count} squares are empty, and the limit is {limit}.")
            else:
                message = _("{count} squares are empty, and without Numba the limit is {limit}.")
            raise TooSlowError(message.format(count=empty, limit=limit))

    def quick(self, position: Position) -> bool:
        return self._is_small(position) or (
            self.game.empties(position) <= _QUICK_EMPTY[self.game.size] and loading.is_ready()
        )

    def prepare(self) -> None:
        if self.game.size > 4 and self._engine:
            self._engine.prepare()

    def value(self, position: Position) -> Value:
        if engine := self._engine_for(position):
            return by_margin(engine.score(position))
        self._check_time(position)
        return super().value(position)

    def outcome(self, position: Position) -> Outcome | None:
        if engine := self._engine_for(position):
            return by_margin(engine.sign(position)).outcome
        self._check_time(position)
        return by_margin(self.search(position, -1, 1)).outcome

    def shortlist(self, position: Position, count: int) -> list[str] | None:
        if count == 1 and (engine := self._engine_for(position)):
            return [engine.solve(position).best]
        return super().shortlist(position, count)

    def forecast(
        self, position: Position, seconds: float, depth: int | None = None, every_move: bool = False
    ) -> Forecast | None:
        found = None
        with suppress(TimeoutError), time_limit(seconds):
            if self.game.size > 4 and loading.is_ready() and self._engine:
                for forecast in self._engine.deepen(position, depth, every_move):
                    found = forecast
        return found

    def book_move(self, position: Position, seen: Sequence[Position]) -> str | None:
        if self.game.size != book.SIZE or position.seat != book.SEAT:
            return None
        wins = book.shipped()
        if (move := wins.move(position)) or self.game.empties(position) > book.LIVE_EMPTY:
            return move
        if self.quick(position) or not wins.was_followed([*seen, position]):
            return None
        # Where the book ends, its promise rests on this search, so no time limit is put on it.
        if not self._engine:
            return book.search_for_a_win(position)
        solved = self._engine.solve(position)
        return solved.best if solved.score > 0 else None

    def endgame_move(self, position: Position) -> str | None:
        empty = self.game.empties(position)
        if self._is_small(position) or empty > _PERFECT_EMPTY[self.game.size] or not self._engine:
            return None
        *_estimates, exact = self._engine.deepen(position, empty, every_move=False)
        return exact.best

    @cached_property
    def _plain(self) -> PlainSearch:
        return PlainSearch(self.game)

    @cached_property
    def _engine(self) -> Engine | None:
        if not has_numba():
            return None
        from .engine.driver import Engine

        return Engine(self.game, self._check_time)

    @property
    def _limits(self) -> _Limits:
        return _ENGINE_LIMITS[self.game.size] if has_numba() else _PLAIN_LIMITS

    def _engine_for(self, position: Position) -> Engine | None:
        """Once the engine is loaded, it is the quicker for small positions too."""
        return self._engine if loading.is_loaded() or not self._is_small(position) else None

    def _is_small(self, position: Position) -> bool:
        return self.game.empties(position) <= _SMALL_EMPTY or self.game.size == 4

    def _check_time(self, position: Position) -> None:
        """Give up now on a search that would pass the time limit, and not once time is wasted."""
        if not self._is_small(position):
            excess = self.game.empties(position) - self._limits.in_a_second
            if excess > 0 and _GROWTH**excess > seconds_left():
                raise TimeoutError
