"""Requests that wait for a job: their progress, and giving up when their page has gone.

A plain request is answered when it is done. One with `Prefer: respond-async` (RFC 7240) that is
still waiting after a moment gets 202 and a ticket, which gives progress until it gives the answer.
Unlike a stream, that holds none of a browser's six connections for long, and no proxy buffers it.
"""

from __future__ import annotations

import asyncio
import secrets
from contextlib import suppress
from functools import partial
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from typing_extensions import TypedDict

from waterbug.core.i18n import _
from waterbug.jobs.waiter import JobProgress, Waiter, current_waiter

from .context import Services

TICKETS = "/api/waiting/"
REPLY_SECONDS = 0.5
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


def prefers_async(request: HTTPConnection) -> bool:
    """Whether the sender can follow a ticket, as the pages' scripts can."""
    return "respond-async" in request.headers.get("prefer", "")


class _Ticket:
    """A request that runs on by itself, and keeps its answer."""

    def __init__(self, player: str) -> None:
        self.path, self.player = TICKETS + secrets.token_hex(16), player
        self.began = monotonic()
        self.given_up = asyncio.Event()
        self.waiter = Waiter(gone=self.given_up.wait)
        self.answer: list[Message] = []
        self.task: asyncio.Future[None]
        self.lapse: asyncio.TimerHandle | None = None

    async def keep(self, message: Message) -> None:
        self.answer.append(message)

    def reply(self, progress: JobProgress) -> TicketReply:
        text = progress.in_words(monotonic() - self.began)
        return {"ticket": self.path, "place": progress.place, "share": progress.share, "text": text}


class SlowRequests:
    """ASGI middleware. It goes inside `Guards`, which says who is asking."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._tickets: dict[str, _Ticket] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
        elif scope["path"].startswith(TICKETS):
            await self._follow(scope, receive, send)
        elif prefers_async(request := HTTPConnection(scope)):
            ticket = _Ticket(request.state.player)
            ticket.task = asyncio.create_task(self._run(ticket.waiter, scope, receive, ticket.keep))
            await self._answer(ticket, scope, receive, send)
        else:
            await self._run(Waiter(gone=partial(_disconnection, receive)), scope, receive, send)

    async def _run(self, waiter: Waiter, scope: Scope, receive: Receive, send: Send) -> None:
        waiter.group = partial(_class_of, HTTPConnection(scope))
        # A design that was handed in, or values that were revealed, must not be lost by leaving.
        if scope["method"] != "GET" and scope["path"].startswith("/api/classes/"):
            waiter.gone = asyncio.Future
        current_waiter.set(waiter)
        await self.app(scope, receive, send)

    async def _follow(self, scope: Scope, receive: Receive, send: Send) -> None:
        ticket = self._tickets.get(scope["path"])
        if ticket and ticket.player != HTTPConnection(scope).state.player:
            ticket = None
        if scope["method"] == "DELETE":
            if ticket:
                self._give_up(ticket)
            await Response(status_code=204)(scope, receive, send)
        elif ticket:
            await self._answer(ticket, scope, receive, send)
        else:
            detail = _("That was stopped, because nobody was waiting. Please try again.")
            await JSONResponse({"detail": detail}, 410)(scope, receive, send)

    async def _answer(self, ticket: _Ticket, scope: Scope, receive: Receive, send: Send) -> None:
        """The request's own answer if that comes soon, and else its progress."""
        if ticket.lapse:
            self._renew(ticket)
        while not (await asyncio.wait([ticket.task], timeout=REPLY_SECONDS))[0]:
            if progress := ticket.waiter.progress:
                self._renew(ticket)
                await JSONResponse(ticket.reply(progress()), 202)(scope, receive, send)
                return
        ticket.task.result()
        for message in ticket.answer:
            # Outer middleware changes a message, and a lost answer may be asked for again.
            headers = {"headers": [*message["headers"]]} if "headers" in message else {}
            await send({**message, **headers})

    def _renew(self, ticket: _Ticket) -> None:
        if ticket.lapse:
            ticket.lapse.cancel()
        self._tickets[ticket.path] = ticket
        ticket.lapse = asyncio.get_running_loop().call_later(LAPSE_SECONDS, self._give_up, ticket)

    def _give_up(self, ticket: _Ticket) -> None:
        self._tickets.pop(ticket.path, None)
        ticket.given_up.set()


def _class_of(request: HTTPConnection) -> str:
    services: Services = request.app.state.services
    classroom = services.classes.attended_by(request.state.player)
    return classroom.code if classroom else ""


async def _disconnection(receive: Receive) -> None:
    with suppress(HTTPException):  # A body that the route did not need is too large or too slow.
        while (await receive())["type"] != "http.disconnect":
            pass
