"""The SQLite file: opening it, migrating it, and transactions on it."""

from __future__ import annotations

import asyncio
import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .schema import make_current

T = TypeVar("T")

FILE_NAME = "waterbug.sqlite3"

Change = Callable[[sa.Connection], object]
"""Statements to run inside a transaction. They may be run again if it is rolled back."""


class Database:
    """The data in a folder, created or brought up to date on opening."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        # SQLite has one writer at a time. Queueing here is quicker than its sleeping and retrying.
        self._writer = threading.Lock()
        self._waiting: deque[tuple[Sequence[Change], Future[None]]] = deque()
        self._committer = ThreadPoolExecutor(1, "commit")
        self._engine = sa.create_engine(sa.URL.create("sqlite", database=str(self.path)))
        sa.event.listen(self._engine, "connect", _set_up)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with self._transaction("BEGIN IMMEDIATE") as connection:
                current = make_current(connection)
        except (OSError, sa.exc.DatabaseError) as error:
            self.close()
            cause = error.strerror if isinstance(error, OSError) else error.orig
            message = _("Cannot open {path}: {cause}. To use another folder, give --data DIR.")
            raise StorageError(message.format(path=self.path, cause=cause)) from error
        if not current:
            self.close()
            message = _("{path} was saved by a newer Waterbug. Upgrade, or give --data DIR.")
            raise StorageError(message.format(path=self.path))

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """A connection that sees the data as it was at one moment."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction that is on the disk when the block ends, or has changed nothing."""
        try:
            with self._writer, self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection
        except sa.exc.OperationalError as error:
            message = _("That could not be saved, so nothing has changed. The cause: {cause}.")
            raise StorageError(message.format(cause=error.orig)) from error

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
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        self._waiting.append((changes, done))
        self._committer.submit(self._commit_waiting)
        await asyncio.wrap_future(done)

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds old copies of deleted rows."""
        with self._writer, self._engine.connect() as connection, suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Let go of the file."""
        self._committer.shutdown()
        self._engine.dispose()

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
            if len(batch) == 1:
                batch[0][1].set_exception(error)
            else:
                for alone in batch:  # So that one which fails does not fail the others.
                    self._commit_together([alone])
        else:
            for _changes, done in batch:
                done.set_result(None)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection


def _set_up(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver opens no transaction for a migration's CREATE TABLE.
    connection.isolation_level = None
    pragmas = (
        "journal_mode = WAL",
        "synchronous = FULL",
        "foreign_keys = ON",
        "secure_delete = ON",
    )
    for pragma in pragmas:
        connection.execute(f"PRAGMA {pragma}")
