"""Tables over all subsets of some squares, in NumPy, so that nothing waits for a compiler.

A set's bits are split into a row and a column. Moves only remove squares, so rows with equally
many bits do not depend on each other, and nor do such columns. Taking them a layer at a time
turns every step into an operation on whole runs of memory.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .impartial import BYTE_TOP, appeal_after
from .progress import report

Array = NDArray[Any]

_BLOCK = 1 << 19
"""Positions worked on at once: few enough to stay in the processor's cache."""


class _Layer(NamedTuple):
    sets: Array
    options: Array
    """A column for each set, of the sets that its moves leave. It is padded with the set itself,
    whose entry is still zero when it is read."""
    met: Array
    """For each set, as bits, the guarded sets that it has a square of."""


def tabulate(squares: int, removals: Sequence[int], guarded: Sequence[int], misere: bool) -> Array:
    """A row of each set's appeal; and in normal play a second row, of Grundy values."""
    sweep = _Sweep(squares, removals, guarded, passes=1 if misere else 2)
    table = np.zeros((sweep.passes, *sweep.shape), np.uint8)
    appeals = np.array(
        [appeal_after(best, BYTE_TOP, misere) & BYTE_TOP for best in range(BYTE_TOP + 1)], np.uint8
    )
    sweep.fill(table[0], np.maximum, appeals.take, 0)
    if not misere:
        _fill_grundy(sweep, table[1])
    return table


def _fill_grundy(sweep: _Sweep, grundy: Array) -> None:
    """A value g is held as the bit 1 << g. Options are then merged by `or`."""
    for width in (np.uint8, np.uint16, np.uint32, np.uint64):
        marks = np.zeros(sweep.shape, width)
        try:
            sweep.fill(marks, np.bitwise_or, _lowest_clear_bit, 1)
        except OverflowError:
            continue
        marks -= 1
        np.bitwise_count(marks, out=grundy)
        return
    raise OverflowError("a Grundy value is above 63")


def _lowest_clear_bit(seen: Array) -> Array:
    carried = seen + 1
    if not carried.all():
        raise OverflowError
    carried &= ~seen
    return carried


class _Sweep:
    """The order in which to visit every set, and where to find each one's options."""

    def __init__(
        self, squares: int, removals: Sequence[int], guarded: Sequence[int], passes: int
    ) -> None:
        self.low, self.passes = squares // 2, passes
        self.shape = (1 << squares - self.low, 1 << self.low)
        moves = [divmod(some, self.shape[1]) for some in removals]
        guards = [divmod(some, self.shape[1]) for some in guarded]
        self.rows = _layers(
            self.shape[0], [row for row, col in moves if not col], [row for row, _col in guards]
        )
        self.cols = _layers(
            self.shape[1], [col for row, col in moves if not row], [col for _row, col in guards]
        )
        self.crossing = [(row, col) for row, col in moves if row and col]
        self.all_met = (1 << len(guards)) - 1

    def fill(self, table: Array, merge: np.ufunc, rule: Callable[[Array], Array], run: int) -> None:
        """Give each set the `rule` of its options' entries, merged. Barred sets keep a zero."""
        height, step = self.shape[0], max(1, _BLOCK // self.shape[1])
        done = run * height
        for layer in self.rows:
            for first in range(0, len(layer.sets), step):
                report(done, self.passes * height)
                rows, options, met = (part[..., first : first + step] for part in layer)
                across = self._from_earlier_rows(table, merge, rows, options).T.copy()
                block = np.zeros_like(across)
                for cols in self.cols:
                    merged = merge.reduce(block.take(cols.options, axis=0))
                    entries = rule(merge(merged, across[cols.sets], out=merged))
                    if self.all_met:
                        entries *= cols.met[:, None] | met == self.all_met
                    block[cols.sets] = entries
                table[rows] = block.T
                done += len(rows)

    def _from_earlier_rows(
        self, table: Array, merge: np.ufunc, rows: Array, options: Array
    ) -> Array:
        merged: Array = table[options[0]]
        for option in options[1:]:
            merge(merged, table[option], out=merged)
        cube = (len(rows), *[2] * self.low)
        for row, col in self.crossing:
            source = table[_without(rows, row)].reshape(cube)
            axes = [col >> bit & 1 for bit in reversed(range(self.low))]
            before, after = (
                (..., *(side if on else slice(None) for on in axes)) for side in (1, 0)
            )
            target = merged.reshape(cube)[before]
            merge(target, source[after], out=target)
        return merged


def _without(sets: Array, removed: Array | int) -> Array:
    return np.where(sets & removed == removed, sets ^ removed, sets)


def _layers(count: int, removals: list[int], guarded: list[int]) -> list[_Layer]:
    sets = np.arange(count)
    options = np.sort(_without(sets, np.array(removals or [0])[:, None]), axis=0)
    choices = (options != sets).sum(axis=0)
    met = np.zeros(count, np.min_scalar_type((1 << len(guarded)) - 1))
    for place, guard in enumerate(guarded):
        met[sets & guard != 0] |= 1 << place
    sizes = np.bitwise_count(sets)
    layers = (sets[sizes == size] for size in range(count.bit_length()))
    return [_Layer(some, options[: choices[some].max() or 1, some], met[some]) for some in layers]
