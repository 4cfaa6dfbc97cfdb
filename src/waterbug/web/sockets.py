"""Telling a page of changes over a WebSocket."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import uniform
from time import monotonic

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketState

from waterbug.core.errors import WaterbugError

HEARTBEAT_SECONDS = 10
"""A quiet socket says `null` this often, so that a page can tell it from a dead one."""


async def tell(
    socket: WebSocket,
    changed: asyncio.Event,
    news: Callable[[], Awaitable[object]],
    every: Callable[[], float] = lambda: HEARTBEAT_SECONDS,
    rest: float = 0,
) -> str | None:
    """Send the `news`, unless it is None: now, at each change, and `every` so many seconds.

    Nothing queues: a slow page gets the latest news when it is ready, and holds up no other.
    News that is text is JSON already. A refusal from `news` closes the socket.
    This ends when the page leaves, or says something, which is returned.
    """

    async def keep_telling() -> None:
        spoke = monotonic()
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                while True:
                    changed.clear()
                    message = await news()
                    if message is not None or monotonic() - spoke >= HEARTBEAT_SECONDS * 0.8:
                        spoke = monotonic()
                        text = message if isinstance(message, str) else json.dumps(message)
                        await socket.send_text(text)
                    if rest:
                        await asyncio.sleep(rest)
                    # Unevenly, so that pages opened together do not stay in step.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(every() * uniform(0.8, 1.2)):
                            await changed.wait()
            except WaterbugError:
                await socket.close()

    if socket.application_state is WebSocketState.CONNECTING:
        await socket.accept()
    telling = asyncio.create_task(keep_telling())
    try:
        said: str | None = (await socket.receive()).get("text")
        return said
    finally:
        telling.cancel()
