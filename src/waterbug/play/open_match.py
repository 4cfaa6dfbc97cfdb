"""One match in memory: its latest stored state, and who is watching it."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from .live import LiveMatch

HEARD_SECONDS = 3.0
"""A player with no open connection counts as present for this long after a request."""


class OpenMatch:
    """Changes to a match are made one at a time, under `lock`."""

    def __init__(self, live: LiveMatch) -> None:
        self.live = live
        self.lock = asyncio.Lock()
        self.task: asyncio.Task[None] | None = None
        """The bot that is thinking, or the clock that is running."""
        self.seconds_used = live.record.seconds_used
        self._watchers: dict[asyncio.Event, str] = {}
        self._heard: dict[str, float] = {}

    def replace(self, live: LiveMatch) -> None:
        """Make a stored change the current one, and wake everyone watching."""
        if live.version != self.live.version:
            self.seconds_used = live.record.seconds_used
        self.live = live
        for changed in self._watchers:
            changed.set()

    def hear(self, player: str) -> None:
        """Note a request from a player."""
        if self.live.seats_of(player):
            self._heard[player] = monotonic()

    def present(self, player: str) -> bool:
        """Whether a player is connected, or was heard from just now."""
        if player in self._watchers.values():
            return True
        return player in self._heard and monotonic() - self._heard[player] < HEARD_SECONDS

    @contextmanager
    def watch(self, player: str, changed: asyncio.Event | None = None) -> Iterator[asyncio.Event]:
        """An event that is set now and at every change. Leaving stops the player's clock."""
        changed = changed or asyncio.Event()
        changed.set()
        self._watchers[changed] = player
        try:
            yield changed
        finally:
            del self._watchers[changed]
            self._heard.pop(player, None)
            if not self._watchers:
                self.live.drawings.clear()
