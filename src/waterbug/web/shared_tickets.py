"""Tickets on a database that several servers share.

The server that does the work keeps a row up to date. Any other answers from that row, notes in it
that the page is still asking, and deletes it to give up.
"""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from functools import partial
from time import time

from starlette.responses import Response

from waterbug.jobs.waiter import JobProgress
from waterbug.play.errors import StorageError
from waterbug.store import tickets as stored
from waterbug.store.database import Database

from .tickets import HeldTicket, progress_reply

REPORT_SECONDS = 0.5
SILENT_SECONDS = 8
"""A server that has not reported for so long is taken to have died."""
_LOOKS_A_REPLY = 3
_ASKED_SECONDS = 2

_log = logging.getLogger(__name__)


class SharedTickets:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, HeldTicket] = {}
        self._asked: dict[str, float] = {}
        self._answered: set[str] = set()
        self._finished = asyncio.Event()
        self._reporting: asyncio.Task[None] | None = None

    async def publish(self, ticket: HeldTicket) -> None:
        """Let the other servers know of a ticket, before its page does."""
        now = time()
        row = stored.Ticket(ticket.path, ticket.player, ticket.began, now, now, ticket.progress)
        with suppress(StorageError):  # Then it can be followed here alone.
            await self._database.commit(partial(stored.add, row))
            self._held[ticket.path], self._asked[ticket.path] = ticket, now
            ticket.task.add_done_callback(lambda _task: self._finished.set())
            if not self._reporting or self._reporting.done():
                self._reporting = asyncio.create_task(self._keep_reporting())

    async def follow(self, path: str, player: str, seconds: float) -> Response | None:
        """Another server's answer if that comes soon, or its progress, or None if it has gone."""
        for looks_left in reversed(range(_LOOKS_A_REPLY)):
            if not (row := await self._database.fetch(partial(stored.load, path, player))):
                return None
            if time() - row.asked > _ASKED_SECONDS:
                await self._database.commit(partial(stored.update, path, {"asked": time()}))
            if row.status:
                return Response(row.body, row.status, dict(row.headers or ()))
            if time() - row.held > SILENT_SECONDS:
                return None
            if not looks_left:
                return progress_reply(path, JobProgress(*row.progress), row.began)
            await asyncio.sleep(seconds / (_LOOKS_A_REPLY - 1))
        return None

    async def give_up(self, path: str, player: str) -> None:
        if await self._database.fetch(partial(stored.load, path, player)):
            await self._remove([path])

    async def close(self) -> None:
        """The work stops with this server, so its pages need not wait to find that out."""
        if self._reporting:
            self._reporting.cancel()
            with suppress(StorageError):
                await self._store_answers()
                await self._remove([*self._held.keys() - self._answered])

    async def _keep_reporting(self) -> None:
        while self._held:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._finished.wait(), REPORT_SECONDS)
            self._finished.clear()
            with suppress(StorageError):
                await self._store_answers()
                await self._report()

    async def _store_answers(self) -> None:
        for path, ticket in [*self._held.items()]:
            if ticket.task.done() and not (ticket.given_up.is_set() or path in self._answered):
                await self._database.commit(partial(stored.update, path, _answer_of(ticket)))
                self._answered.add(path)

    async def _report(self) -> None:
        """One write and one read, however many tickets there are."""
        wanted = {path: it for path, it in self._held.items() if not it.given_up.is_set()}
        over = self._held.keys() - wanted.keys()
        progress = {path: it.progress for path, it in wanted.items()}
        await self._database.commit(
            partial(stored.hold, progress), partial(stored.remove, over, _long_ago())
        )
        for path in over:
            del self._held[path], self._asked[path]
        self._answered -= over
        asked = await self._database.fetch(partial(stored.last_asked, wanted))
        for path, ticket in wanted.items():
            if path not in asked:
                ticket.give_up()
            elif asked[path] != self._asked[path]:
                self._asked[path] = asked[path]
                ticket.renew()

    async def _remove(self, paths: list[str]) -> None:
        await self._database.commit(partial(stored.remove, paths, _long_ago()))


def _long_ago() -> float:
    return time() - 60


def _answer_of(ticket: HeldTicket) -> dict[str, object]:
    if error := ticket.task.exception():
        _log.error("A slow request failed.", exc_info=error)
        return {"status": 500, "body": b"Internal Server Error"}
    start, *parts = ticket.answer
    headers = [[part.decode("latin-1") for part in header] for header in start["headers"]]
    body = b"".join(part.get("body", b"") for part in parts)
    return {"status": start["status"], "headers": headers, "body": body}
