"""Simulated browsers. They share the server's cores, so they do as little as they can."""

from __future__ import annotations

import asyncio
import gzip
import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

MOVE_SECONDS = 3
PATIENCE_SECONDS = 10
_RETRY_SECONDS = 0.5

# What Chromium sends with a page's `fetch`, since the server must read it all.
_HEADERS = (
    "Connection: keep-alive\r\nPragma: no-cache\r\nCache-Control: no-cache\r\n"
    "User-Agent: Mozilla/5.0 (X11; CrOS x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/156.0.0.0 Safari/537.36\r\nAccept: */*\r\nSec-Fetch-Site: same-origin\r\n"
    "Sec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\nAccept-Language: en-US,en;q=0.9\r\n"
    "Accept-Encoding: gzip, deflate, br, zstd\r\nPrefer: respond-async\r\n"
)
_LENGTH = re.compile(rb"content-length: (\d+)")
_COOKIE = re.compile(rb"set-cookie: ([^;]+)")


class RefusedError(RuntimeError):
    def __init__(self, asked: str, status: int, answer: object) -> None:
        super().__init__(f"{asked}: {status} {str(answer)[:200]}")
        self.status, self.answer = status, answer


@dataclass
class Run:
    """Some servers, and all that has been measured of them since the last `reset`."""

    ports: Sequence[int]
    """Each request, and each socket, goes to one at random."""
    rng: Random = field(default_factory=lambda: Random(0))
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """In seconds: a partner's for a `move`, and a child's own for a `tap`, `hint` or `mark`."""
    moves: int = 0
    walls: int = 0
    child_bytes: int = 0
    """Of the answers and messages that children were sent."""
    errors: list[str] = field(default_factory=list)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)
    browsers: list[Browser] = field(default_factory=list)
    playing: asyncio.Event = field(default_factory=asyncio.Event)
    """Clear while more children are being seated, which would otherwise take most of the run."""

    def reset(self) -> None:
        self.waits.clear()
        self.moves = self.walls = self.child_bytes = 0

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def done(task: asyncio.Task[None]) -> None:
            self.tasks.discard(task)
            if not task.cancelled() and task.exception():
                self.errors.append(repr(task.exception()))

        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(done)
        return task


@asynccontextmanager
async def running(*ports: int) -> AsyncIterator[Run]:
    """A run whose browsers are all closed at its end."""
    run = Run(ports)
    try:
        yield run
    finally:
        for task in run.tasks:
            task.cancel()
        for browser in run.browsers:
            browser.close_sockets()
            for _reader, writer in browser.streams.values():
                writer.close()
        await asyncio.gather(*run.tasks, return_exceptions=True)


class Browser:
    """A cookie, and connections that are kept alive. A full HTTP client would be the bottleneck."""

    def __init__(self, run: Run) -> None:
        self.run, self.cookie = run, ""
        self.streams: dict[int, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}
        self._sockets: list[tuple[ClientConnection, asyncio.Task[None]]] = []
        run.browsers.append(self)

    def received(self, size: int) -> None:
        """So many bytes have come."""

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        """The answer, which for slow work comes by way of a ticket."""
        status, answer = await self._exchange(method, path, body)
        while status == 202:
            status, answer = await self._exchange("GET", answer["ticket"], None)
        if status == 410:  # The ticket has lapsed.
            await asyncio.sleep(_RETRY_SECONDS)
            return await self.ask(method, path, body)
        if status >= 300:
            raise RefusedError(f"{method} {path}", status, answer)
        return answer

    async def _exchange(self, method: str, path: str, body: object) -> tuple[int, Any]:
        port = self.run.rng.choice(self.run.ports)
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{_HEADERS}"
        head += f"Cookie: {self.cookie}\r\n" if self.cookie else ""
        content = "" if body is None else json.dumps(body)
        if content:
            head += f"Origin: http://127.0.0.1:{port}\r\nContent-Type: application/json\r\n"
            head += f"Content-Length: {len(content)}\r\n"
        async with asyncio.timeout(PATIENCE_SECONDS):
            reader, headers = await self._send(port, f"{head}\r\n{content}".encode())
            length = _LENGTH.search(headers)
            answer = await reader.readexactly(int(length[1])) if length else b""
        self.received(len(headers) + len(answer))
        if cookie := _COOKIE.search(headers):
            self.cookie = cookie[1].decode()
        if not answer or b"application/json" not in headers:
            return int(headers[9:12]), None
        zipped = b"content-encoding: gzip" in headers
        return int(headers[9:12]), from_json(gzip.decompress(answer) if zipped else answer)

    async def _send(self, port: int, request: bytes) -> tuple[asyncio.StreamReader, bytes]:
        """As a browser does, try once more if the server has closed a connection that lay idle."""
        if not (reused := port in self.streams):
            self.streams[port] = await asyncio.open_connection("127.0.0.1", port)
        reader, writer = self.streams[port]
        try:
            writer.write(request)
            return reader, await reader.readuntil(b"\r\n\r\n")
        except (ConnectionError, asyncio.IncompleteReadError):
            self.streams.pop(port)[1].close()
            if not reused:
                raise
            return await self._send(port, request)

    async def listen(self, path: str, hear: Callable[[bytes], None]) -> ClientConnection:
        """Open a WebSocket. It is an error of the run's if the server ever closes it."""
        port = self.run.rng.choice(self.run.ports)
        socket = await connect(
            f"ws://127.0.0.1:{port}{path}",
            origin=f"http://127.0.0.1:{port}",
            additional_headers={"Cookie": self.cookie, "Accept-Language": "en-US,en;q=0.9"},
            proxy=None,
            ping_interval=None,
            max_size=None,
        )

        async def read() -> None:
            while True:
                message = await socket.recv(decode=False)
                self.received(len(message))
                if message != b"null":
                    hear(message)

        self._sockets.append((socket, self.run.spawn(read())))
        return socket

    def close_sockets(self) -> None:
        """As leaving a page does."""
        for socket, reading in self._sockets:
            reading.cancel()
            socket.transport.close()
        self._sockets = []
