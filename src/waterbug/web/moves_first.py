"""Keeping a move from waiting behind a class that is loading new pages, or a teacher's wall.

A move takes several turns of the event loop, and in each turn the loop does all that is ready.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

WAIT_SECONDS, PATIENCE_SECONDS = 0.005, 0.3
"""However many moves there are, work waits for them only so long: when it is next, and in all."""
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

    async def give_way(self) -> None:
        """Wait for a gap between moves. Those who are waiting go one at a time."""
        deadline = monotonic() + PATIENCE_SECONDS
        async with self._line:
            for _turn in range(_TURNS_BETWEEN if monotonic() < deadline else 0):
                await asyncio.sleep(0)
            if self._moves and monotonic() < deadline:
                with suppress(TimeoutError):
                    async with asyncio.timeout(WAIT_SECONDS):
                        await self._clear.wait()
