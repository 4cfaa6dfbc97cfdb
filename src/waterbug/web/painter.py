"""Drawing boards in a second process, once a server is busy enough to need it.

Drawing is half the cost of a move. With one class it is quickest done on the spot; with a whole
school it would fill the event loop. The workers are no use for it: they are slow to reach, and
may be deep in a search.
"""

from __future__ import annotations

import asyncio
import gc
import logging
import multiprocessing
import pickle
import signal
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from waterbug.core.i18n import language, use_language
from waterbug.core.match import Match
from waterbug.play.live import LiveMatch
from waterbug.store.matches import Entry

from .throttle import RateLimiter

T = TypeVar("T")

BUSY_BURST, BUSY_RATE = 150, 40
"""The process is started when drawings are asked for faster than this many a second."""

_HEADER_BYTES = 4
_GAP_TRIES = 5
_MATCHES_KEPT = 2_000

_log = logging.getLogger(__name__)


class Painter:
    """If the process is not there, or fails, the drawing is done here instead."""

    def __init__(self) -> None:
        self._pace = RateLimiter(BUSY_BURST, BUSY_RATE)
        self._task: asyncio.Task[None] | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._waiting: deque[asyncio.Future[Any]] = deque()

    @property
    def ready(self) -> bool:
        """Whether the process is taking work."""
        return self._writer is not None

    async def draw(self, function: Callable[..., T], live: LiveMatch, *arguments: object) -> T:
        """What `function(live, *arguments)` returns. It must be importable, and not give None."""
        if self._writer:
            # The log as plain tuples, which pickle ten times as fast as the steps would.
            log = tuple(map(tuple, live.record.log))
            match = type(live.match.game), replace(live.record, log=()), log, live.imposed
            self._writer.write(_packed((function, match, arguments, language())))
            self._waiting.append(answer := asyncio.get_running_loop().create_future())
            drawn: T | None = await answer
            if drawn is not None:
                return drawn
        elif self._pace.wait(""):
            self.start()
        else:
            self._pace.spend("")
        return function(live, *arguments)

    async def give_way(self) -> None:
        """Let what is urgent go first: wait for a gap in the work, though not for ever."""
        await asyncio.sleep(0)
        for _try in range(_GAP_TRIES):
            if self._waiting:
                await asyncio.wait([self._waiting[-1]])

    def start(self) -> None:
        """Start the process, unless it is running."""
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def close(self) -> None:
        """Let the process end."""
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        ours, theirs = socket.socketpair()
        reader, writer = await asyncio.open_connection(sock=ours, limit=2**20)
        try:
            with theirs:
                spawn = multiprocessing.get_context("spawn")
                await asyncio.to_thread(
                    spawn.Process(None, _paint, args=[theirs], daemon=True).start
                )
            await reader.readexactly(1)
            self._writer = writer
            while True:
                size = int.from_bytes(await reader.readexactly(_HEADER_BYTES))
                self._answer(pickle.loads(await reader.readexactly(size)))
        except (OSError, EOFError):
            _log.error("The process that draws boards has stopped.")
        finally:
            self._writer = None
            writer.close()
            while self._waiting:
                self._answer(None)

    def _answer(self, drawn: object) -> None:
        if not (waiting := self._waiting.popleft()).cancelled():
            waiting.set_result(drawn)


def _packed(message: object) -> bytes:
    content = pickle.dumps(message)
    return len(content).to_bytes(_HEADER_BYTES) + content


def _paint(connection: socket.socket) -> None:
    """Answer each request in turn, until the server hangs up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    connection.setblocking(True)
    gc.set_threshold(700, 10, 500)  # A full collection would hold up every game.
    kept: dict[str, LiveMatch] = {}
    with connection, connection.makefile("rb") as requests, suppress(OSError):
        connection.sendall(b"!")
        while size := int.from_bytes(requests.read(_HEADER_BYTES)):
            function, match, arguments, code = pickle.loads(requests.read(size))
            drawn = None
            # The server then tries for itself, and so reports any fault in the usual way.
            with suppress(Exception), use_language(code):
                drawn = function(_recall(kept, *match), *arguments)
            connection.sendall(_packed(drawn))


def _recall(
    kept: dict[str, LiveMatch], rules: Any, record: Any, log: Any, imposed: Any
) -> LiveMatch:
    """The match, carried on from the last time that it was drawn."""
    record = replace(record, log=tuple(map(Entry._make, log)))
    live = kept.pop(record.id, None)
    if not live or live.record != record or live.imposed != imposed:
        if not live or live.version > len(log):
            live = LiveMatch(replace(record, log=()), Match(rules(record.options), record.start))
        live = replace(live.caught_up(record), imposed=imposed)
    kept[record.id] = live
    if len(kept) > _MATCHES_KEPT:
        del kept[next(iter(kept))]
    return live
