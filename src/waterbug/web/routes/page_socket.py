"""The one socket that a page holds. Each of its channels is served by another WebSocket route."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated
from urllib.parse import unquote

from fastapi import WebSocket
from pydantic import BaseModel, Field, ValidationError
from starlette.types import Message

from waterbug.core.errors import WaterbugError
from waterbug.web.context import AppServices, Services
from waterbug.web.routing import json_router
from waterbug.web.sockets import CHANNEL, Conversation, PageNumber, in_own_task

router = json_router("/api")

MOST_CHANNELS = 8
_MOST_UNREAD = 16

_log = logging.getLogger(__name__)


class _PageMessage(BaseModel, extra="forbid"):
    """With neither `open` nor `say`, it closes the channel."""

    channel: PageNumber
    open: Annotated[str, Field(pattern=r"^/api/[!-~]+$")] | None = None
    say: str | None = None


class _Channel:
    """What a route takes for a socket. Its news goes as `[number, news]`, its end as `[number]`."""

    def __init__(self, number: int, page: Conversation) -> None:
        self._number, self._page = number, page
        self._unread: asyncio.Queue[Message] = asyncio.Queue()
        self._unread.put_nowait({"type": "websocket.connect"})
        self.closed = False

    def hear(self, text: str) -> None:
        if self._unread.qsize() < _MOST_UNREAD:
            self._unread.put_nowait({"type": "websocket.receive", "text": text})
        else:
            self.close()

    def close(self) -> None:
        """The route finishes what it has been asked already, so no change is left half made."""
        if not self.closed:
            self.closed = True
            self._unread.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def serve(self, socket: WebSocket, services: Services, address: str) -> None:
        path, _mark, query = address.partition("?")
        # What FastAPI keeps there is of the route that it has matched already.
        scope = {key: value for key, value in socket.scope.items() if key != "fastapi"}
        scope |= {"path": unquote(path), "raw_path": path.encode(), "query_string": query.encode()}
        try:
            await services.moves_first.give_way()
            await services.database.peers.catch_up()
            await socket.app.router({**scope, CHANNEL: self._say}, self._unread.get, self._send)
        except WaterbugError:
            pass  # The page polls the route, and so learns why.
        except Exception:
            _log.exception("A channel of a page's socket failed.")
        self.closed = True
        await self._page.say([self._number])

    def _say(self, news: object) -> Awaitable[None]:
        return self._page.say([self._number, news])

    async def _send(self, message: Message) -> None:
        if message["type"] != "websocket.accept":
            self.close()


@router.websocket("/live")
async def carry_channels(socket: WebSocket, services: AppServices) -> None:
    if CHANNEL in socket.scope:
        return
    channels: dict[int, _Channel] = {}

    async def serve(number: int, address: str) -> None:
        await channels[number].serve(socket, services, address)
        del channels[number]

    async def listen() -> None:
        async for text in page.heard():
            said = _PageMessage.model_validate_json(text)
            channel = channels.get(said.channel)
            if channel and not channel.closed and said.say:
                channel.hear(said.say)  # Its route sets the pace.
                continue
            await page.pace()
            if channel:
                channel.close()
            elif said.open and len(channels) < MOST_CHANNELS:
                channels[said.channel] = _Channel(said.channel, page)
                serving.create_task(serve(said.channel, said.open))
            elif said.open:
                await page.say([said.channel])

    async with Conversation(socket) as page, asyncio.TaskGroup() as serving:
        with suppress(ValidationError):
            await in_own_task(listen())
        for channel in channels.values():
            channel.close()
        await page.close()
