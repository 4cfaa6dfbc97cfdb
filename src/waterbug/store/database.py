"""Transactions, on either database. `sqlite.py` and `postgres.py` have what differs."""

from __future__ import annotations

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .backup_folder import BackupFolder
from .peers import Peers

if TYPE_CHECKING:
    from sqlalchemy.dialects.postgresql import Insert

T = TypeVar("T")

Change = Callable[[sa.Connection], object]
"""Statements to run inside a transaction. They may be run again if it is rolled back."""


class Database:
    """The data, created or brought up to date on opening."""

    shared: ClassVar[bool] = False
    """Whether other servers may be using it too."""
    scale: ClassVar[int] = 1
    """The limits on how many classes and matches are stored are multiplied by this."""

    def __init__(self, engine: sa.Engine, name: str, folder: Path) -> None:
        self.name = name
        """What to call it in a message. It has no password."""
        self.folder, self.backups = folder, BackupFolder(folder)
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
        self._waiting: deque[tuple[Sequence[Change], Future[None]]] = deque()
        self._committer = ThreadPoolExecutor(1, "commit")

    def read(self) -> AbstractContextManager[sa.Connection]:
        """A connection that sees the data as it was at one moment."""
        raise NotImplementedError

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction that is on the disk when the block ends, or has changed nothing.

        Nobody else writes meanwhile, so what it reads stays true until it ends.
        """
        with self._writer, self._writing() as connection:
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

    async def commit(self, *changes: Change) -> None:
        """Make all of the changes or none. Commits that wait together share one trip to disk."""
        began = perf_counter()
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        self._waiting.append((changes, done))
        self._committer.submit(self._commit_waiting)
        await asyncio.wrap_future(done)
        self.on_commit(perf_counter() - began)

    def checkpoint(self) -> None:
        """Bring a file up to date from its log, holding up nobody."""

    def scrub(self) -> None:
        """Wipe out the old copies of deleted rows, where that is ours to do."""

    def close(self) -> None:
        """Finish what is being committed, and let go."""
        self._committer.shutdown()
        self._engine.dispose()

    def _writing(self) -> AbstractContextManager[sa.Connection]:
        raise NotImplementedError

    def _commit_waiting(self) -> None:
        if batch := [self._waiting.popleft() for _commit in range(len(self._waiting))]:
            self._commit_together(batch)

    def _commit_together(self, batch: Sequence[tuple[Sequence[Change], Future[None]]]) -> None:
        try:
            with self.write() as connection:
                for changes, _done in batch:
                    for change in changes:
                        change(connection)
        except Exception as error:
            # After a lost connection the whole may have been stored, so none is made again.
            if len(batch) == 1 or isinstance(error, DatabaseAwayError):
                for _changes, done in batch:
                    done.set_exception(error)
            else:
                for alone in batch:  # So that one which fails does not fail the others.
                    self._commit_together([alone])
        else:
            for _changes, done in batch:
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
