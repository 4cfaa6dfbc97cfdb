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

from .backup import drafting, saying_why_not
from .backup_folder import BackupFolder
from .folder import FILE_NAME
from .integrity import checked_revision, is_damage, log_of
from .schema import migrate, revisions

T = TypeVar("T")

Change = Callable[[sa.Connection], object]
"""Statements to run inside a transaction. They may be run again if it is rolled back."""


class Database:
    """The data in a folder, created or brought up to date on opening."""

    def __init__(self, folder: Path, may_upgrade: bool = True) -> None:
        self.folder, self.path, self.backups = folder, folder / FILE_NAME, BackupFolder(folder)
        self.writes = 0
        """How many transactions this process has committed."""
        # SQLite has one writer at a time. Queueing here is quicker than its sleeping and retrying.
        self._writer = threading.Lock()
        self._waiting: deque[tuple[Sequence[Change], Future[None]]] = deque()
        self._committer = ThreadPoolExecutor(1, "commit")
        self._engine = _engine_for(self.path)
        message = _("Cannot open {path}: {cause}. To use another folder, give --data DIR.")
        try:
            with saying_why_not(message, self.path):
                self._make_current(may_upgrade)
            with self.read() as connection:
                self.restore_mark = str(connection.exec_driver_sql("PRAGMA user_version").scalar())
                """Each restore changes it, so that an open page can tell that it is out of date."""
        except BaseException:
            self.close()
            raise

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
            self.writes += 1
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

    def checkpoint(self) -> None:
        """Bring the file itself up to date from its log, holding up nobody."""
        with self._engine.connect() as connection, suppress(sa.exc.DatabaseError):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds old copies of deleted rows."""
        with self._writer, self._engine.connect() as connection, suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Let go of the file."""
        self._committer.shutdown()
        self._engine.dispose()

    def _make_current(self, may_upgrade: bool) -> None:
        if not has_data(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            # Whole or not at all, so that a file with no tables is always a damaged one.
            with drafting(self.path) as draft:
                _upgrade(draft)
        elif checked_revision(self.path) != revisions()[-1]:
            if not may_upgrade:
                raise StorageError(_("An older Waterbug is using this data. Stop it first."))
            self.backups.add("before-upgrade")
            _upgrade(self.path)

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
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except sa.exc.DatabaseError as error:
            if not is_damage(error.orig):
                raise
            message = _("The saved data is damaged. Start Waterbug again to restore a backup.")
            raise StorageError(message) from error


def has_data(folder: Path) -> bool:
    """Whether a folder has been used, even if its database has since gone missing."""
    path = folder / FILE_NAME
    return path.exists() or log_of(path).exists() or bool(BackupFolder(folder).listed())


def _engine_for(path: Path) -> sa.Engine:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)))
    sa.event.listen(engine, "connect", _set_up)
    return engine


def _upgrade(path: Path) -> None:
    engine = _engine_for(path)
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrate(connection, "head")
    except sa.exc.DatabaseError as error:
        raise sqlite3.DatabaseError(error.orig) from error
    finally:
        engine.dispose()


def _set_up(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver opens no transaction for a migration's CREATE TABLE.
    connection.isolation_level = None
    pragmas = (
        "journal_mode = WAL",
        "synchronous = FULL",
        "fullfsync = ON",  # On macOS, a plain fsync leaves the data in the drive's cache.
        "foreign_keys = ON",
        "secure_delete = ON",
    )
    for pragma in pragmas:
        connection.execute(f"PRAGMA {pragma}")
