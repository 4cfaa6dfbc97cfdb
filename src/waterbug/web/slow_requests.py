"""Requests that wait for a job: their progress, and giving up when their page has gone.

A plain request is answered when it is done. One with `Prefer: respond-async` (RFC 7240) that is
still waiting after a moment gets 202 and a ticket, which gives progress until it gives the answer.
Unlike a stream, that holds none of a browser's six connections for long, and no proxy buffers it.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from waterbug.core.i18n import _
from waterbug.jobs.waiter import Waiter, current_waiter
from waterbug.play.errors import StorageError

from .context import Services
from .job_limits import LimitedWaiter
from .shared_tickets import SharedTickets
from .tickets import TICKETS, HeldTicket, progress_reply

REPLY_SECONDS = 0.5


def prefers_async(request: HTTPConnection) -> bool:
    """Whether the sender can follow a ticket, as the pages' scripts can."""
    return "respond-async" in request.headers.get("prefer", "")


class SlowRequests:
    """ASGI middleware. It goes inside `Guards`, which says who is asking."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._tickets: dict[str, HeldTicket] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, partial(_closing_tickets, scope, receive), send)
            return
        request = HTTPConnection(scope)
        waiter = LimitedWaiter(request.app.state.services.job_limits, request.state.sender)
        if scope["type"] == "websocket":
            current_waiter.set(waiter)
            await self.app(scope, receive, send)
        elif scope["path"].startswith(TICKETS):
            await self._follow(scope, receive, send)
        elif prefers_async(request):
            ticket = HeldTicket(request.state.player, waiter)
            ticket.task = asyncio.create_task(self._run(waiter, scope, receive, ticket.keep))
            await self._answer(ticket, scope, receive, send)
        else:
            waiter.gone = partial(_disconnection, receive)
            await self._run(waiter, scope, receive, send)

    async def _run(self, waiter: Waiter, scope: Scope, receive: Receive, send: Send) -> None:
        # A design that was handed in, or values that were revealed, must not be lost by leaving.
        if scope["method"] != "GET" and scope["path"].startswith("/api/classes/"):
            waiter.gone = asyncio.Future
        current_waiter.set(waiter)
        await self.app(scope, receive, send)

    async def _follow(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, player, shared = scope["path"], scope["state"]["player"], _shared(scope)
        ticket = self._tickets.get(path)
        if ticket and ticket.player != player:
            ticket = None
        response: Response | None = None
        if not (path.isascii() and path.isprintable()):
            shared = None
        if scope["method"] == "DELETE":
            response = Response(status_code=204)
            if ticket:
                ticket.give_up()
            if shared:
                with suppress(StorageError):  # Then it lapses.
                    await shared.give_up(path, player)
        elif ticket:
            ticket.renew()
            await self._answer(ticket, scope, receive, send)
            return
        elif shared:
            with suppress(StorageError):  # Told that it has gone, a page asks afresh.
                response = await shared.follow(path, player, REPLY_SECONDS)
        await (response or _gone())(scope, receive, send)

    async def _answer(self, ticket: HeldTicket, scope: Scope, receive: Receive, send: Send) -> None:
        """The request's own answer if that comes soon, and else its progress."""
        while not (await asyncio.wait([ticket.task], timeout=REPLY_SECONDS))[0]:
            if ticket.waiter.progress:
                if not scope["path"].startswith(TICKETS):
                    await self._hand_out(ticket, _shared(scope))
                ticket.renew()
                response = progress_reply(ticket.path, ticket.progress, ticket.began)
                await response(scope, receive, send)
                return
        ticket.task.result()
        if ticket.given_up.is_set():
            await _gone()(scope, receive, send)
            return
        for message in ticket.answer:
            # Outer middleware changes a message, and a lost answer may be asked for again.
            headers = {"headers": [*message["headers"]]} if "headers" in message else {}
            await send({**message, **headers})

    async def _hand_out(self, ticket: HeldTicket, shared: SharedTickets | None) -> None:
        self._tickets[ticket.path] = ticket
        ticket.on_giving_up = partial(self._tickets.pop, ticket.path, None)
        if shared:
            await shared.publish(ticket)


def _shared(scope: Scope) -> SharedTickets | None:
    services: Services = scope["app"].state.services
    return services.tickets


def _gone() -> Response:
    detail = _("That was stopped, because nobody was waiting. Please try again.")
    return JSONResponse({"detail": detail}, 410)


async def _closing_tickets(scope: Scope, receive: Receive) -> Message:
    message = await receive()
    if message["type"] == "lifespan.shutdown" and (shared := _shared(scope)):
        await shared.close()
    return message


async def _disconnection(receive: Receive) -> None:
    with suppress(HTTPException):  # A body that the route did not need is too large or too slow.
        while (await receive())["type"] != "http.disconnect":
            pass
