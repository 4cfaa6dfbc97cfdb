"""Telling whether a file holds Waterbug's data, whole, without changing a byte of it."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path

from waterbug.core.i18n import _, ngettext
from waterbug.play.errors import StorageError

from .schema import revisions
from .tables import metadata

_FIRST_TABLES = {"alembic_version", "matches", "seats", "log"}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOG_MODE_BYTE = 18
"""In SQLite's header. It is 2 in data that is in use, and 1 in a copy."""


class DamagedDataError(StorageError):
    """A file that should hold the data does not."""

    def __init__(self, path: Path, cause: object) -> None:
        message = _("{path} is damaged: {cause}. Nothing has been changed.")
        super().__init__(message.format(path=path, cause=cause))
        self.cause = cause


def is_damage(error: BaseException | None) -> bool:
    """Whether SQLite complains of a file's content, and not of its disk or its locks."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the latest changes."""
    return Path(f"{path}-wal")


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """A connection that neither empties the log into the file nor starts one."""
    mode = "mode=ro" if log_of(path).exists() else "mode=ro&immutable=1"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True))


def checked_revision(path: Path, thorough: bool = False) -> str:
    """The schema of a file that is whole. `thorough` also compares each index with its table."""
    if path.is_dir():
        raise DamagedDataError(path, _("it is a folder, not a file"))
    if not path.exists():
        raise DamagedDataError(path, _("the file is missing"))
    # SQLite would take it for a new database, and throw its log away.
    if not path.stat().st_size:
        raise DamagedDataError(path, _("the file is empty"))
    try:
        with read_only(path) as connection:
            check = "integrity_check" if thorough else "quick_check"
            if (verdict := connection.execute(f"PRAGMA {check}(1)").fetchone()[0]) != "ok":
                raise _unreadable(path, verdict.splitlines()[-1])
            return _revision(path, connection)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_NOTADB:
            raise DamagedDataError(path, _("it is not a Waterbug data file")) from error
        if is_damage(error):
            raise _unreadable(path, error) from error
        raise


def _unreadable(path: Path, detail: object) -> DamagedDataError:
    cause = _("part of it is missing or cannot be read (SQLite: {detail})")
    return DamagedDataError(path, cause.format(detail=detail))


def contents(path: Path) -> str:
    """How much a whole copy of the data holds, in words."""
    with read_only(path) as connection:
        counts = {
            name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
            for name in _tables(connection) & {"classes", "matches", "designs"}
        }
    classes, games, designs = (counts.get(name, 0) for name in ("classes", "matches", "designs"))
    return ", ".join(
        [
            ngettext("{count} class", "{count} classes", classes).format(count=classes),
            ngettext("{count} game", "{count} games", games).format(count=games),
            ngettext("{count} design", "{count} designs", designs).format(count=designs),
        ]
    )


def is_backup(path: Path) -> bool:
    """Whether a file is a copy of Waterbug's data, and not some folder's data itself."""
    try:
        with path.open("rb") as file:
            if file.read(_LOG_MODE_BYTE + 1)[_LOG_MODE_BYTE:] != b"\1":
                return False
        with read_only(path) as connection:
            return _tables(connection) >= _FIRST_TABLES
    except sqlite3.DatabaseError:
        return False


def _tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def _revision(path: Path, connection: sqlite3.Connection) -> str:
    tables = _tables(connection)
    versions = "SELECT version_num FROM alembic_version"
    if not (tables >= _FIRST_TABLES and (row := connection.execute(versions).fetchone())):
        raise DamagedDataError(path, _("Waterbug’s tables are not in it"))
    if row[0] not in revisions():
        message = _("{path} was saved by a newer Waterbug. Upgrade, or give --data DIR.")
        raise StorageError(message.format(path=path))
    if row[0] == revisions()[-1] and (missing := metadata.tables.keys() - tables):
        raise DamagedDataError(path, _("the table {name} is missing").format(name=min(missing)))
    # SQLite does not look inside a long value, and a class is read as soon as the server starts.
    json_columns = "SELECT name FROM pragma_table_info('classes') WHERE type = 'JSON'"
    for (column,) in connection.execute(json_columns).fetchall():
        name = column.replace('"', '""')
        for (code,) in connection.execute(
            f'SELECT code FROM classes WHERE NOT json_valid("{name}")'
        ):
            raise DamagedDataError(path, _("class {code} cannot be read").format(code=code))
    return str(row[0])
