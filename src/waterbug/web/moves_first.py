"""Keeping a move from waiting behind a class that is loading new pages, or a teacher's wall.

A move takes several turns of the event loop, and in each turn the loop does all that is ready.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

PATIENCE_SECONDS = 0.4
"""No work is held back for longer than this, however many moves there are."""
_TURNS_BETWEEN = 3
"""From a move's arriving to its being counted."""


class MovesFirst:
    def __init__(self) -> None:
        self._moves = 0
        self._clear = asyncio.Event()
        self._line = asyncio.Lock()

    @contextmanager
    def moving(self) -> Iterator[None]:
        self._moves += 1
        self._clear.clear()
        try:
            yield
        finally:
            self._moves -= 1
            if not self._moves:
                self._clear.set()

    async def give_way(self, since: float | None = None) -> None:
        """Wait for a gap between moves, one at a time. Work in parts says `since` when it has."""
        if (patience := (since or monotonic()) + PATIENCE_SECONDS - monotonic()) <= 0:
            await asyncio.sleep(0)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(patience), self._line:
                for _turn in range(_TURNS_BETWEEN):
                    await asyncio.sleep(0)
                while self._moves:
                    await self._clear.wait()
