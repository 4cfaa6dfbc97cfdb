"""The memory and the threads that the compiled search runs in."""

from __future__ import annotations

from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from threading import Lock
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from waterbug.games.reversi.rules import Position
from waterbug.solvers.progress import report

from . import layout, patterns
from .bitboards import signed
from .loading import compiled_search

MAX_TABLE_BYTES = 256 << 20
_MIN_TABLE_BYTES = 2 << 20
_BRIEF_ENDGAME = 15
_BRIEF_DEPTH = 6
"""Searches up to these sizes take milliseconds, so they need no thread and no way to stop."""
_REPORT_SECONDS = 0.01


def _aligned(words: int) -> NDArray[np.int64]:
    """Zeroed words that begin a cache line."""
    memory = np.zeros(words + 8, np.int64)
    return memory[-memory.ctypes.data % 64 // 8 :][:words]


class Searcher:
    """Searches positions of one size, one at a time, and remembers what it has found."""

    def __init__(
        self, size: int, threads: int | None = None, weights: NDArray[Any] | None = None
    ) -> None:
        """By default it has the shipped weights, and a thread for each core that Numba may use."""
        self.size = size
        threads = threads or numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
        self._search = compiled_search()
        self._weights = patterns.trained(size) if weights is None else weights
        self._thread_states = _aligned(threads * layout.STATE_WORDS).reshape(threads, -1)
        self.addresses = [thread_state.ctypes.data for thread_state in self._thread_states]
        self._pool, self._lock = ThreadPoolExecutor(threads), Lock()
        self._table = _aligned(0)
        self.grow_table(0)
        corner = 1 | 1 << size - 1
        corners = corner | corner << size * (size - 1)
        pair = 3 | 3 << size - 2
        block = pair | pair << size
        for word, value in {
            layout.BOARD: self.centred((1 << size * size) - 1),
            layout.SQUARES: size * size,
            layout.CORNERS: self.centred(corners),
            layout.BESIDE_CORNERS: self.centred((block | block << size * (size - 2)) ^ corners),
            layout.ROWS: patterns.row_table(size).ctypes.data,
            layout.WEIGHTS: self._weights.ctypes.data,
            layout.FIRST_STATE: self.addresses[0],
            layout.THREADS: threads,
        }.items():
            self._thread_states[:, word] = value

    @property
    def visits(self) -> int:
        """Positions searched or evaluated so far, not counting those of three squares or fewer."""
        return int(self._thread_states[:, layout.VISITS].sum())

    def centred(self, side: int) -> int:
        """The rules' bits for a side, as the engine has them."""
        size, border = self.size, (8 - self.size) // 2
        if size == 8:
            return signed(side)
        rows = (side >> size * row & (1 << size) - 1 for row in range(size))
        return sum(bits << 8 * row + border for row, bits in enumerate(rows, border))

    def grow_table(self, empties: int) -> None:
        """Grow the table to suit a search to the end of so many squares."""
        words = min(max(4 << empties, _MIN_TABLE_BYTES), MAX_TABLE_BYTES) // 8
        with self._lock:
            if words > len(self._table):
                self._table = _aligned(words)
                self._thread_states[:, layout.TABLE] = self._table.ctypes.data
                self._thread_states[:, layout.BUCKET_MASK] = words // layout.BUCKET_WORDS - 1

    def clear(self) -> None:
        """Empty the tables."""
        with self._lock:
            self._table[:] = 0
            self._thread_states[:, layout.LOCAL_TABLE :] = 0
            self._thread_states[:, layout.AGE] = 0

    def next_generation(self) -> None:
        """Let what the table holds give way to what is found from now on."""
        self._thread_states[:, layout.AGE] = (self._thread_states[0, layout.AGE] + 1) % 256

    def score(self, position: Position, alpha: int, beta: int, depth: int, certainty: int) -> int:
        """As `search.search`. A time limit, a watcher or Ctrl-C stops it by raising."""
        mine, theirs, _seat = position
        task = (self.centred(mine), self.centred(theirs), alpha, beta, depth, certainty)
        empties = self.size**2 - (mine | theirs).bit_count()
        with self._lock:
            if depth <= _BRIEF_DEPTH or empties <= _BRIEF_ENDGAME:
                return self._search(self.addresses[0], *task)
            return self._search_in_parallel(task)

    def _search_in_parallel(self, task: tuple[int, ...]) -> int:
        """The first answer from any thread, while this one watches for a reason to stop."""
        report(self.visits)
        running = []
        try:
            for thread_state in self.addresses:
                running.append(self._pool.submit(self._search, thread_state, *task))
            while not (done := wait(running, _REPORT_SECONDS, FIRST_COMPLETED).done):
                report(self.visits)
            return done.pop().result()
        finally:
            self._thread_states[:, layout.CANCELLED] = 1
            wait(running)
            self._thread_states[:, layout.CANCELLED : layout.UNWIND_TO + 1] = 0
