"""Several servers on one PostgreSQL: hearing of each other's changes, and taking turns."""

from __future__ import annotations

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from time import monotonic

import psycopg

from waterbug.play.errors import StorageError

from . import notices
from .notices import AnythingChanged, Notice
from .peers import Follower, Peers
from .postgres_session import Session
from .postgres_url import PostgresUrl, cause_of
from .presence import SHARING_SECONDS

SILENCE_SECONDS = 6
"""A database that has not answered for this long is taken to have gone."""
PATIENCE_SECONDS = 2
"""The longest that one change, or one try at connecting, holds up requests."""
SETTLING_SECONDS = 2 * SHARING_SECONDS
"""No server leads until it has heard who is connected to the others."""

_CHECK_SECONDS = 1.0
_RECONNECT_SECONDS = 0.2
# A server that freezes loses its session, and with that its locks.
_LISTEN = f"SET idle_session_timeout = '15s'; LISTEN {notices.CHANNEL}; SELECT true"

_log = logging.getLogger(__name__)


def lock_key(name: str) -> int:
    """An advisory lock is known by a number."""
    return int.from_bytes(hashlib.sha256(f"waterbug {name}".encode()).digest()[:7])


class PostgresPeers(Peers):
    def __init__(self, url: PostgresUrl, on_reconnect: Callable[[], object]) -> None:
        self._url, self._on_reconnect = url, on_reconnect
        self.connected = self.leading = False
        self._session: Session | None = None
        self._listening: asyncio.Task[None] | None = None
        self._following: dict[asyncio.Task[None], float] = {}
        """Each with the time at which its notice came."""
        self._tries, self._missed = 0, False

    async def start(self, follow: Follower) -> None:
        self._follow, self._tried = follow, asyncio.Event()
        self._listening = asyncio.create_task(self._keep_listening())
        await self._tried.wait()

    async def stop(self) -> None:
        tasks = [*filter(None, [self._listening]), *self._following]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._listening = None

    async def catch_up(self) -> None:
        """A commit signals every listener before it returns, and a listener is sent all that it
        has been signalled before the answer to its next statement. So an empty one is enough.
        """
        if self._session:
            await self._session.ask("")
        if self._listening and not (self._session and not self._session.closed.done()):
            # If it is back, others may have stored things. If it is not, nobody can have.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._tried.wait(), PATIENCE_SECONDS)
        since = monotonic() - PATIENCE_SECONDS
        if recent := [task for task, came in self._following.items() if came > since]:
            await asyncio.wait(recent, timeout=PATIENCE_SECONDS)

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        key = lock_key(name)
        while True:
            if session := self._session:
                trying = session.ask(f"SELECT pg_try_advisory_lock({key})")
                try:
                    if await asyncio.shield(trying):
                        yield
                        return
                finally:  # Also when this is cancelled before the answer has come.
                    trying.add_done_callback(partial(_unlock, session, key))
            await asyncio.sleep(_CHECK_SECONDS)

    async def _keep_listening(self) -> None:
        complaint = ""
        while True:
            try:
                session = Session(await asyncio.to_thread(self._url.connect), self._hear)
            except psycopg.Error as error:
                if complaint != (complaint := cause_of(error)):
                    _log.warning("The database cannot be reached: %s", complaint)
            else:
                with suppress(TimeoutError), closing(session):
                    await self._listen(session)
                complaint = ""
            self._end_try()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _listen(self, session: Session) -> None:
        if not await asyncio.wait_for(session.ask(_LISTEN), SILENCE_SECONDS):
            return
        if self._tries:
            _log.warning("The database is back.")
            await asyncio.to_thread(self._on_reconnect)
            self._begin_following(AnythingChanged())
        self._session, self.connected = session, True
        self._end_try()
        try:
            await self._keep_checking(session)
        finally:
            self.connected = self.leading = False

    async def _keep_checking(self, session: Session) -> None:
        settled = monotonic() + SETTLING_SECONDS
        while not (await asyncio.wait([session.closed], timeout=_CHECK_SECONDS))[0]:
            wanted = not self.leading and monotonic() >= settled
            statement = f"SELECT pg_try_advisory_lock({lock_key('leading')})" if wanted else ""
            self.leading |= await asyncio.wait_for(session.ask(statement), SILENCE_SECONDS)
            if self._missed:
                self._missed = False
                self._begin_following(AnythingChanged())

    def _end_try(self) -> None:
        self._tries += 1
        tried, self._tried = self._tried, asyncio.Event()
        tried.set()

    def _hear(self, text: bytes) -> None:
        self._begin_following(notices.read(text))

    def _begin_following(self, notice: Notice) -> None:
        task = asyncio.create_task(self._follow_or_note(notice))
        self._following[task] = monotonic()
        task.add_done_callback(self._following.pop)

    async def _follow_or_note(self, notice: Notice) -> None:
        try:
            await self._follow(notice)
        except StorageError:
            self._missed = True
        except Exception:
            _log.exception("A change by another server could not be followed.")


def _unlock(session: Session, key: int, trying: asyncio.Future[bool]) -> None:
    if trying.result():
        session.ask(f"SELECT pg_advisory_unlock({key})")
