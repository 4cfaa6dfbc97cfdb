"""One pile of any size, from which only certain amounts may be taken.

A position's value follows from those of the `max(take)` sizes below it. So once a run of that
length comes round again, the values repeat for ever (Berlekamp, Conway and Guy, Winning Ways).
Remoteness repeats too, with something added each time round.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from waterbug.core.i18n import _
from waterbug.core.values import OutOfReachError, Value

from .piles import MAX_POSITIONS, PileTable

_LENGTHS = (64, 512, 4_096, 32_768, 262_144, MAX_POSITIONS - 1)


class _Cycle(NamedTuple):
    period: int
    steady: bool
    """Each size's remoteness goes on growing as it did over the last period."""


class Subtraction:
    """The values of one pile under a list of amounts."""

    def __init__(self, take: tuple[int, ...], misere: bool) -> None:
        # Stones that no amount can split act as one.
        self.unit = gcd(*take)
        self.take = tuple(amount // self.unit for amount in take)
        self.misere = misere

    def value(self, size: int) -> Value:
        """The value of a pile."""
        size //= self.unit
        for row in self._rows(size):
            (length,) = row.box
            if size <= length:
                return row.value(size)
            cycle = _cycle(row)
            if cycle and (cycle.steady or length == _LENGTHS[-1]):
                rounds = -((length - size) // cycle.period)
                like = size - rounds * cycle.period
                moves = _moves(row, like) + rounds * _growth(row, like, cycle.period)
                return row.value(like)._replace(remoteness=moves if cycle.steady else None)
        raise OutOfReachError(
            _(
                "With these amounts to take, no pattern repeats in piles of up to {limit:,}, "
                "which is the limit."
            ).format(limit=_LENGTHS[-1] * self.unit)
        )

    def quick(self, size: int) -> bool:
        """Whether `value` needs no compiler."""
        size //= self.unit
        for row in self._rows(size):
            if not row.quick():
                return False
            if size <= row.box[0] or ((cycle := _cycle(row)) and cycle.steady):
                return True
        self.value(size * self.unit)
        return True

    def _rows(self, size: int) -> Iterator[PileTable]:
        """Ever longer tables, leaving out those too short either to hold a pile or to repeat."""
        window = max((amount for amount in self.take if amount <= size), default=0)
        for length in _LENGTHS:
            if length >= min(size, 2 * window):
                take = tuple(amount for amount in self.take if amount <= length) or self.take[:1]
                yield PileTable((length,), take, self.misere)


def _moves(row: PileTable, size: int) -> int:
    return row.value(size).remoteness or 0


def _growth(row: PileTable, size: int, period: int) -> int:
    return _moves(row, size) - _moves(row, size - period)


@lru_cache(maxsize=256)
def _cycle(row: PileTable) -> _Cycle | None:
    """How the end of a table repeats what came before it, if it does."""
    appeals, grundies = row.columns()
    half, window = row.top // 2, row.take[-1]
    # With at most 100 amounts, a Grundy value fits in a byte.
    marks = bytes(map(half.__lt__, appeals)) if row.misere else bytes(iter(grundies))
    end = len(marks) - window
    # The search starts at `window`, because smaller piles do not have every option.
    period = end - marks.rfind(marks[end:], window, -1)
    if period > end:
        return None

    for back in range(period, end // 2, period):
        if _steady(row, back) and marks[end - 2 * back : -back] == marks[end - back :]:
            return _Cycle(back, True)
    return _Cycle(period, False)


def _steady(row: PileTable, period: int) -> bool:
    """Whether the last period's growth in remoteness goes on for ever.

    It does if it repeats, and if no other move can overtake a best one: each winner's best move
    already grows slowest, and each loser's fastest.
    """
    stop = row.count
    for size in range(stop - row.take[-1], stop):
        if _growth(row, size, period) != _growth(row, size - period, period):
            return False
    for size in range(stop - period, stop):
        options = [size - amount for amount in row.take]
        wins = [option for option in options if row.value(option).outcome == "loss"]
        rates = [_growth(row, option, period) for option in wins or options]
        if _growth(row, size, period) != (min(rates) if wins else max(rates)):
            return False
    return True
