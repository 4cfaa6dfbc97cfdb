"""The SQLite file: opening it, migrating it, and transactions on it."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .backup import drafting, saying_why_not
from .backup_folder import BackupFolder
from .database import Database, not_saved
from .folder import FILE_NAME
from .integrity import checked_revision, is_damage, log_of
from .schema import migrate, revisions


class SqliteDatabase(Database):
    """The data in a folder."""

    def __init__(self, folder: Path, may_upgrade: bool = True) -> None:
        self.path, self.backups = folder / FILE_NAME, BackupFolder(folder)
        super().__init__(_engine_for(self.path), str(folder), folder)
        message = _("Cannot open {path}: {cause}. To use another folder, give --data DIR.")
        try:
            with saying_why_not(message, self.path):
                self._make_current(may_upgrade)
            with self.read() as connection:
                self.restore_mark = str(connection.exec_driver_sql("PRAGMA user_version").scalar())
        except BaseException:
            self.close()
            raise

    def read(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction("BEGIN")

    def checkpoint(self) -> None:
        with self._engine.connect() as connection, suppress(sa.exc.DatabaseError):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds old copies of deleted rows."""
        with self._writer, self._engine.connect() as connection, suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _writing(self, independent: bool) -> AbstractContextManager[sa.Connection]:
        return self._transaction("BEGIN IMMEDIATE", writing=True)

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

    @contextmanager
    def _transaction(self, begin: str, writing: bool = False) -> Iterator[sa.Connection]:
        try:
            with self._begin(begin, writing) as connection:
                yield connection
        except sa.exc.DatabaseError as error:
            if not is_damage(error.orig):
                if writing and isinstance(error, sa.exc.OperationalError):
                    raise not_saved(error.orig) from error
                raise
            message = _("The saved data is damaged. Start Waterbug again to restore a backup.")
            raise StorageError(message) from error


def has_data(folder: Path) -> bool:
    """Whether a folder has been used, even if its database has since gone missing."""
    path = folder / FILE_NAME
    return path.exists() or log_of(path).exists() or bool(BackupFolder(folder).listed())


def _engine_for(path: Path) -> sa.Engine:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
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
