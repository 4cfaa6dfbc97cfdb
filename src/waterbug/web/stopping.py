"""Stopping a server: at once for Ctrl-C, or by draining, so that the others take over."""

from __future__ import annotations

import logging
import signal
from collections.abc import Callable
from math import inf
from time import monotonic
from types import FrameType

import uvicorn

JOB_SECONDS = REQUEST_SECONDS = 10
"""How much longer a drain waits for slow jobs, and then for requests that are under way."""
_ANSWER_SECONDS = 0.5
"""From the end of a job until whoever waits for it has the answer."""

_log = logging.getLogger(__name__)


class DrainingServer(uvicorn.Server):
    """After SIGTERM it goes on serving for `drain_seconds`, while a proxy sees that it is going.

    Then it stops as Uvicorn does: it takes no connection, closes the sockets, and ends requests.
    """

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.drain_seconds = 0.0
        self.busy: Callable[[], bool] = lambda: False
        """Whether it has slow jobs, whose requests are no longer on any connection."""
        self.draining = False
        self._soonest = self._latest = inf

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if sig == signal.SIGTERM and self.drain_seconds and not self.draining:
            self.draining = True
        else:
            super().handle_exit(sig, frame)

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or (self.draining and self._drained())

    def _drained(self) -> bool:
        now = monotonic()
        if self._latest == inf:
            _log.info("Draining: not ready from now on, and stopping in %g s.", self.drain_seconds)
            self._soonest = now + self.drain_seconds
            self._latest = self._soonest + JOB_SECONDS
        if self.busy():
            self._soonest = max(self._soonest, now + _ANSWER_SECONDS)
        if drained := now >= min(self._soonest, self._latest):
            self.config.timeout_graceful_shutdown = REQUEST_SECONDS
        return drained


class Stop:
    """Stops whichever server is running, from any thread. A restore runs one after another."""

    def __init__(self) -> None:
        self._asked = False
        self._server: DrainingServer | None = None

    @property
    def asked(self) -> bool:
        """Whether the stop is for good."""
        return self._asked or bool(self._server and self._server.draining)

    def watch(self, server: DrainingServer) -> DrainingServer:
        server.should_exit = self.asked
        self._server = server
        return server

    def for_now(self) -> None:
        if self._server:
            self._server.should_exit = True

    def for_good(self) -> None:
        self._asked = True
        self.for_now()
