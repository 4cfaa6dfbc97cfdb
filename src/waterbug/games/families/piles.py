"""A table of every position of a Nim, up to some size of each pile."""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Self

from waterbug.core.values import Value
from waterbug.solvers.device import IN_BROWSER
from waterbug.solvers.impartial import appeal_value
from waterbug.solvers.kernels import SMALL_WORK, run
from waterbug.solvers.tables import TableSpec

from .pile_kernel import BASIC, BESIDE, fill

MAX_POSITIONS = 300_000 if IN_BROWSER else 2_000_000
_TINY_WORK = 10_000
_BRIEF_WORK = 100_000


@dataclass(frozen=True)
class PileTable(TableSpec):
    """The appeal of each position; then, in normal play, each one's Grundy value.

    In Adjacent Nim a position has an entry for each pile that may have been taken from last.
    """

    box: tuple[int, ...]
    """The most stones in each pile."""
    take: tuple[int, ...]
    misere: bool
    rule: int = BASIC

    @cached_property
    def count(self) -> int:
        """How many ways there are to fill the piles."""
        return prod(size + 1 for size in self.box)

    @cached_property
    def strides(self) -> dict[int, int]:
        """For each pile that can have stones, how far one stone moves a position in the table."""
        strides, stride = {}, 1
        for pile in sorted(range(len(self.box)), key=lambda pile: -self.box[pile]):
            if self.box[pile]:
                strides[pile], stride = stride, stride * (self.box[pile] + 1)
        return dict(sorted(strides.items()))

    @cached_property
    def slots(self) -> int:
        """Entries to a position."""
        return len(self.strides) if self.rule >= BESIDE else 1

    @cached_property
    def work(self) -> int:
        """Roughly, the steps that building takes."""
        scanned = [min(size, len(self.take)) if self.take else size // 2 for size in self.box]
        options = sum(scanned) - (0 if self.take else max(scanned))
        return self.count * (8 * self.slots + 3 * len(self.strides) + options * min(self.slots, 2))

    @cached_property
    def typecode(self) -> str:
        longest = sum(self.box)
        return "B" if longest < 120 else "H" if longest < 32_000 else "I"

    @cached_property
    def top(self) -> int:
        """The highest appeal."""
        return (1 << 8 * array(self.typecode).itemsize) - 1

    @property
    def worth_saving(self) -> bool:
        return self.work > _TINY_WORK

    @property
    def worth_shipping(self) -> bool:
        return self.work > _BRIEF_WORK

    def quick(self) -> bool:
        """Whether the table can be had without a compiler."""
        return self.work <= SMALL_WORK or self.ready()

    def covers(self, other: Self) -> bool:
        return (
            (self.take, self.misere, self.rule) == (other.take, other.misere, other.rule)
            and len(self.box) == len(other.box)
            and all(map(int.__ge__, self.box, other.box))
        )

    def entry(self, piles: tuple[int, ...], previous: int | None = None) -> int:
        """A position's place. In Adjacent Nim, `previous` must be one of `strides`."""
        index = sum(piles[pile] * stride for pile, stride in self.strides.items())
        if self.slots == 1:
            return index
        return index * self.slots + sum(pile < (previous or 0) for pile in self.strides)

    def columns(self) -> tuple[memoryview, memoryview]:
        """Appeals and Grundy values by entry. There are none of the second in misère play."""
        table, size = self.table(), self.count * self.slots
        return table[:size], table[size:]

    def value(self, entry: int) -> Value:
        """The value at a place."""
        table = self.table()
        grundy = None if self.misere else table[len(table) // 2 + entry]
        return appeal_value(table[entry], self.top, grundy)

    def build(self) -> memoryview:
        size, live = self.count * self.slots, self.strides
        table = memoryview(array(self.typecode, [0]) * (size if self.misere else 2 * size))
        rules = [[self.box[pile] for pile in live], live, live.values(), self.take]
        scratch = [len(live), len(live) + 2, *[sum(self.box) + 2] * 3, 1]
        arguments = (
            *(self.rule, self.misere, self.top),
            *(array("q", numbers) for numbers in rules),
            *(table[:size], table[size:]),
            *(array("q", [0]) * length for length in scratch),
        )
        run(fill, self.count, self.work, *arguments)
        return table
