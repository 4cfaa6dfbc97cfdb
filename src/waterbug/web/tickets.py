"""A slow request that runs on by itself, and what its page is told meanwhile."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from time import time

from starlette.responses import JSONResponse
from starlette.types import Message
from typing_extensions import TypedDict

from waterbug.jobs.waiter import JobProgress, Waiter

TICKETS = "/api/waiting/"
LAPSE_SECONDS = 10
"""A ticket that is not asked about for so long has lost its page."""


class TicketReply(TypedDict):
    ticket: str
    """GET this path for more, or DELETE it to give up."""
    place: int
    """In the queue, from 1. It is 0 once the work has begun."""
    share: float | None
    """Of the steps, how many are done, if they can be counted."""
    text: str


class HeldTicket:
    """One whose work this server is doing. It keeps the answer."""

    def __init__(self, player: str, waiter: Waiter) -> None:
        self.path, self.player, self.waiter = TICKETS + secrets.token_hex(16), player, waiter
        self.began = time()
        self.given_up = asyncio.Event()
        waiter.gone = self.given_up.wait
        self.answer: list[Message] = []
        self.task: asyncio.Future[None]
        self._lapse: asyncio.TimerHandle | None = None
        self.on_giving_up: Callable[[], object] = str

    @property
    def progress(self) -> JobProgress:
        return self.waiter.progress() if self.waiter.progress else JobProgress()

    async def keep(self, message: Message) -> None:
        self.answer.append(message)

    def renew(self) -> None:
        if self._lapse:
            self._lapse.cancel()
        self._lapse = asyncio.get_running_loop().call_later(LAPSE_SECONDS, self.give_up)

    def give_up(self) -> None:
        self.given_up.set()
        self.on_giving_up()


def progress_reply(path: str, progress: JobProgress, began: float) -> JSONResponse:
    text = progress.in_words(time() - began)
    reply = TicketReply(ticket=path, place=progress.place, share=progress.share, text=text)
    return JSONResponse(reply, 202)
