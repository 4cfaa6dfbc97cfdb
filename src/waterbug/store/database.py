"""Transactions, on either database. `sqlite.py` and `postgres.py` have what differs."""

from __future__ import annotations

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from . import direct
from .peers import Peers

if TYPE_CHECKING:
    from sqlalchemy.dialects.postgresql import Insert

T = TypeVar("T")

Change = Callable[[sa.Connection], object]
"""Statements to run inside a transaction. They may be run again if it is rolled back."""


class _Commit(NamedTuple):
    changes: Sequence[Change]
    independent: bool
    done: asyncio.Future[None]


class Database:
    """The data, created or brought up to date on opening."""

    shared: ClassVar[bool] = False
    """Whether other servers may be using it too."""
    scale: ClassVar[int] = 1
    """The limits on how many classes and matches are stored are multiplied by this."""

    def __init__(self, engine: sa.Engine, name: str, folder: Path) -> None:
        self.name = name
        """What to call it in a message. It has no password."""
        self.folder = folder
        self.peers = Peers()
        self.writes = 0
        """How many transactions this process has committed."""
        self.restore_mark = "0"
        """Each restore changes it, so that an open page can tell that it is out of date."""
        self.on_commit: Callable[[float], None] = lambda _seconds: None
        """It is told how long each `commit` took."""
        self._engine = engine
        # There is one writer at a time. Queueing here is quicker than waiting in the database.
        self._writer = threading.Lock()
        self._writers_connection: sa.Connection | None = None
        self._waiting: deque[_Commit | None] = deque()
        """None is the end."""
        self._wanted: SimpleQueue[None] = SimpleQueue()
        """It wakes the committer, at less cost than an event."""
        self._committer = threading.Thread(target=self._keep_committing, name="commit", daemon=True)
        self._committer.start()

    def read(self) -> AbstractContextManager[sa.Connection]:
        """A connection that sees the data as it was at one moment."""
        raise NotImplementedError

    @contextmanager
    def write(self, independent: bool = False) -> Iterator[sa.Connection]:
        """A transaction that is on the disk when the block ends, or has changed nothing.

        Nobody else writes meanwhile, so what it reads stays true until it ends. The exception is a
        transaction that is `independent`: it names the revision it changes, or has its own row.
        """
        with self._writer, self._writing(independent) as connection:
            yield connection
        self.writes += 1

    async def fetch(self, query: Callable[[sa.Connection], T]) -> T:
        """What a function reads, off the event loop."""

        def run() -> T:
            with self.read() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[sa.Row[Any]]:
        """The rows of one statement, with values for its bound parameters."""
        return await self.fetch(lambda connection: connection.execute(query, values).all())

    async def commit(self, *changes: Change, independent: bool = False) -> None:
        """Make all of the changes or none. Commits that wait together share one trip to disk."""
        if not self._committer.is_alive():
            raise not_saved(_("Waterbug is stopping"))
        began, done = perf_counter(), (loop := asyncio.get_running_loop()).create_future()
        self._waiting.append(_Commit(changes, independent, done))
        # Not at once, so that all that a busy loop does in this turn goes in one transaction.
        loop.call_soon(self._wanted.put, None)
        await done
        self.on_commit(perf_counter() - began)

    def checkpoint(self) -> None:
        """Bring a file up to date from its log, holding up nobody."""

    def scrub(self) -> None:
        """Wipe out the old copies of deleted rows, where that is ours to do."""

    def close(self) -> None:
        """Finish what is being committed, and let go."""
        self._waiting.append(None)
        self._wanted.put(None)
        self._committer.join()
        self._disconnect()

    def _disconnect(self) -> None:
        with self._writer:
            if self._writers_connection:
                self._writers_connection.invalidate()
            self._writers_connection = None
        self._engine.dispose()

    def _writing(self, independent: bool) -> AbstractContextManager[sa.Connection]:
        raise NotImplementedError

    @contextmanager
    def _begin(self, statement: str, writing: bool = False) -> Iterator[sa.Connection]:
        """The writer keeps its connection, since borrowing one costs as much as a move's SQL."""
        connection = (self._writers_connection if writing else None) or self._engine.connect()
        if writing:
            self._writers_connection = connection
        try:
            with connection.begin():
                direct.run(connection, statement)
                yield connection
        finally:
            if not writing:
                connection.close()

    def _keep_committing(self) -> None:
        while True:
            self._wanted.get()
            batch = [self._waiting.popleft() for _commit in range(len(self._waiting))]
            if commits := [*filter(None, batch)]:
                self._commit_together(commits)
            if None in batch:
                return

    def _commit_together(self, batch: Sequence[_Commit]) -> None:
        failure = None
        try:
            with self.write(all(it.independent for it in batch)) as connection:
                for commit in batch:
                    for change in commit.changes:
                        change(connection)
        except Exception as error:
            failure = error
        # After a lost connection the whole may have been stored, so none is made again.
        if failure and len(batch) > 1 and not isinstance(failure, DatabaseAwayError):
            for alone in batch:  # So that one which fails does not fail the others.
                self._commit_together([alone])
            return
        for commit in batch:
            with suppress(RuntimeError):  # Its loop has closed.
                commit.done.get_loop().call_soon_threadsafe(_settle, commit.done, failure)


def _settle(done: asyncio.Future[None], failure: Exception | None) -> None:
    if done.cancelled():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)


class DatabaseAwayError(StorageError):
    """The database cannot be reached just now."""


def not_saved(cause: object) -> StorageError:
    message = _("That could not be saved, so nothing has changed. The cause: {cause}.")
    return StorageError(message.format(cause=cause))


def upsert(table: sa.Table, connection: sa.Connection) -> Insert:
    """An INSERT that has `on_conflict_do_update`, which both databases spell alike."""
    insert: Insert = import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)
    return insert
