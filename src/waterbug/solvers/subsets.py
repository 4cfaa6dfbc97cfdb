"""Impartial games whose position is a set of squares, and whose moves each remove some."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.position import P
from waterbug.core.values import OutOfReachError, Solver, Value

from .device import IN_BROWSER
from .impartial import BYTE_TOP, appeal_after, appeal_value, impartial_fields, mex
from .progress import report
from .tables import TableSpec

MAX_SQUARES = 22 if IN_BROWSER else 26
QUICK_SQUARES = 22
_ALWAYS_WHOLE = 18
"""Up to this size, one table for the whole board costs less than several for parts of it."""
_PLAIN_SQUARES = 12
"""Up to this size, plain Python builds a table in less time than it takes to load NumPy."""


@dataclass(frozen=True)
class SubsetTable(TableSpec):
    """The appeal of each subset of `squares`; then, in normal play, each one's Grundy value."""

    squares: int
    removals: tuple[int, ...]
    """The sets that a move may remove."""
    guarded: tuple[int, ...] = ()
    """The sets of which a move must leave at least one square."""
    misere: bool = False

    @property
    def worth_saving(self) -> bool:
        """Not for a small part of a board: one set of puzzles makes hundreds of those."""
        return not self.squares & self.squares + 1 or self.squares.bit_count() > _ALWAYS_WHOLE

    @property
    def worth_shipping(self) -> bool:
        return self.squares.bit_count() > _PLAIN_SQUARES

    def covers(self, other: Self) -> bool:
        same_rules = (self.removals, self.guarded, self.misere)
        return not other.squares & ~self.squares and same_rules == (
            other.removals,
            other.guarded,
            other.misere,
        )

    @cached_property
    def _bits(self) -> list[int]:
        return [1 << bit for bit in range(self.squares.bit_length()) if self.squares >> bit & 1]

    def index(self, subset: int) -> int:
        """A set's place in the table: its bits, with the gaps in `squares` closed up."""
        if not self.squares & self.squares + 1:
            return subset & self.squares
        return sum(1 << place for place, bit in enumerate(self._bits) if subset & bit)

    def build(self) -> memoryview:
        removals = [self.index(some) for some in self.removals if not some & ~self.squares]
        guarded = [self.index(some) for some in self.guarded]
        count = self.squares.bit_count()
        if count <= _PLAIN_SQUARES:
            return memoryview(_tabulate_plainly(count, removals, guarded, self.misere))
        from .subset_kernel import tabulate

        return tabulate(count, removals, guarded, self.misere).data


def _tabulate_plainly(count: int, removals: list[int], guarded: list[int], misere: bool) -> bytes:
    report(0, 1 << count)
    appeals, grundies = bytearray(1 << count), bytearray(1 << count)
    for subset in range(1 << count):
        if all(subset & kept for kept in guarded):
            left = (subset ^ some for some in removals if subset & some == some)
            options = [option for option in left if appeals[option]]
            best = max((appeals[option] for option in options), default=0)
            appeals[subset] = appeal_after(best, BYTE_TOP, misere)
            grundies[subset] = mex({grundies[option] for option in options})
    return bytes(appeals if misere else appeals + grundies)


class SubsetSolver(Solver[P]):
    """A game says how its positions are sets, and gets a table of every subset."""

    def __init__(self, game: Game[P], whole: SubsetTable) -> None:
        super().__init__(game)
        self.fields = impartial_fields(whole.misere)
        self._whole = whole

    @abstractmethod
    def squares(self, position: P) -> int:
        """The squares still in play, as bits."""

    @abstractmethod
    def position(self, squares: int, seat: int) -> P:
        """The reverse of `squares`."""

    def check(self, position: P) -> None:
        if (count := self.squares(position).bit_count()) > MAX_SQUARES:
            raise OutOfReachError(
                _("{count} squares are still in play, and the limit is {limit}.").format(
                    count=count, limit=MAX_SQUARES
                )
            )

    def quick(self, position: P) -> bool:
        squares = self.squares(position)
        return squares.bit_count() <= QUICK_SQUARES or self._table_spec(squares).ready()

    def value(self, position: P) -> Value:
        squares = self.squares(position)
        spec = self._table_spec(squares)
        table, index = spec.table(), spec.index(squares)
        grundy = None if spec.misere else table[len(table) // 2 + index]
        return appeal_value(table[index], BYTE_TOP, grundy)

    def positions(self, position: P) -> tuple[int, Iterable[P]]:
        squares, guarded = self.squares(position), self._whole.guarded
        spec = self._table_spec(squares)
        # A set that leaves a guarded set bare is no position, and has no appeal.
        count = 1 << squares.bit_count()
        if guarded:
            count -= bytes(replace(spec, squares=squares).table()[:count]).count(0)
        allowed = (some for some in _subsets(squares) if all(some & kept for kept in guarded))
        return count, (self.position(some, 1) for some in allowed)

    def _table_spec(self, squares: int) -> SubsetTable:
        whole = self._whole
        if whole.squares.bit_count() <= _ALWAYS_WHOLE:
            return whole
        return SubsetTable(squares, whole.removals, whole.guarded, whole.misere).or_larger(whole)


def _subsets(squares: int) -> Iterator[int]:
    subset = squares
    while subset:
        yield subset
        subset = subset - 1 & squares
    yield 0
