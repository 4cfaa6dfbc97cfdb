"""Talking with a page over a WebSocket, or over one channel of the page's socket."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from random import uniform
from time import monotonic
from typing import Annotated, Self

import orjson
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import Field, StrictInt
from pydantic_core import to_jsonable_python
from starlette.websockets import WebSocketState

from waterbug.core.errors import WaterbugError
from waterbug.play.errors import LimitError

HEARTBEAT_SECONDS = 10
"""A quiet socket says `null` this often, so that a page can tell it from a dead one."""
CHANNEL = "waterbug.channel"
"""In the scope of a socket that another carries: how that one, which has the heartbeat, speaks."""
ON_ANSWER = "waterbug.on_answer"
"""In a socket's scope, if it is measured: what to tell the route, status and seconds of an ask."""

PageNumber = Annotated[StrictInt, Field(ge=0, le=2**53)]
"""One that a page chooses, and is told again. orjson writes none that is longer than 64 bits."""

News = Callable[[], Awaitable[object]]

_COUNTED_AT_ONCE = 8
"""Counting is much of what a tap costs, so a few messages are paid for together, in advance."""

_log = logging.getLogger(__name__)


class Conversation:
    """A socket that is open for the length of an `async with` block."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._carrier: Callable[[object], Awaitable[None]] | None = socket.scope.get(CHANNEL)
        self._spoke = monotonic()
        self._counted_ahead = 0
        self._heartbeat: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        await self._socket.accept()
        if not self._carrier:
            self._heartbeat = asyncio.create_task(self._beat())
        return self

    async def __aexit__(self, *_error: object) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        self._heartbeat = None  # Its error refers to this object, so neither would be freed.

    async def say(self, message: object) -> None:
        """Send JSON. It is no fault if the page has just left."""
        if self._socket.application_state is not WebSocketState.CONNECTED:
            return
        if self._carrier:
            await self._carrier(message)
            return
        self._spoke = monotonic()
        text = orjson.dumps(message, to_jsonable_python).decode()
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send({"type": "websocket.send", "text": text})

    async def close(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close()

    async def heard(self) -> AsyncIterator[str]:
        """What the page says, until it leaves or sends anything but text."""
        while text := (await self._socket.receive()).get("text"):
            yield text

    async def pace(self) -> None:
        """Count a request. A browser that makes too many on its sockets is made to wait."""
        while not self._counted_ahead:
            requests = self._socket.app.state.services.requests
            try:
                await requests.admit(self._socket.state.sender, _COUNTED_AT_ONCE)
                self._counted_ahead = _COUNTED_AT_ONCE
            except LimitError:
                await asyncio.sleep(1)
        self._counted_ahead -= 1

    @contextmanager
    def telling(
        self,
        changed: asyncio.Event,
        news: News,
        every: Callable[[], float] | None = None,
        rest: float = 0,
    ) -> Iterator[None]:
        """Send the `news`, unless it is None: now, at each change, and `every` so many seconds.

        Nothing queues: a slow page gets the latest news when it is ready, and holds up no other.
        A refusal from `news` closes the socket.
        """

        async def keep_telling() -> None:
            try:
                while True:
                    changed.clear()
                    if (message := await news()) is not None:
                        await self.say(message)
                    if rest:
                        await asyncio.sleep(rest)
                    await _until(changed, every() if every else None)
            except Exception as error:
                if not isinstance(error, WaterbugError):
                    _log.exception("A page could not be told its news.")
                await self.close()

        task = asyncio.create_task(keep_telling())
        try:
            yield
        finally:
            task.cancel()

    async def _beat(self) -> None:
        while True:
            spoke = self._spoke
            await asyncio.sleep(spoke + HEARTBEAT_SECONDS - monotonic())
            if spoke == self._spoke:
                await self.say(None)


async def in_own_task(listening: Coroutine[None, None, None]) -> None:
    """Python goes down through every layer of the framework each time that it wakes a route."""
    await asyncio.create_task(listening)


async def _until(changed: asyncio.Event, seconds: float | None) -> None:
    if seconds is None:
        await changed.wait()
        return
    # Unevenly, so that pages opened together do not stay in step.
    timer = asyncio.get_running_loop().call_later(seconds * uniform(0.8, 1.2), changed.set)
    try:
        await changed.wait()
    finally:
        timer.cancel()


async def tell(
    socket: WebSocket,
    changed: asyncio.Event,
    news: News,
    every: Callable[[], float] | None = lambda: HEARTBEAT_SECONDS,
    rest: float = 0,
) -> None:
    """Keep `telling` a page that has nothing to say, until it leaves or does say something."""
    async with Conversation(socket) as page:
        with page.telling(changed, news, every, rest):
            await socket.receive()
