"""Backups of either database. Both give the same SQLite file."""

from __future__ import annotations

from contextlib import closing
from functools import partial
from pathlib import Path

from .backup import back_up, replacing_backup
from .backup_folder import BackupFolder
from .copying import copy_all
from .database import Database
from .sqlite import SqliteDatabase

_SHARED_FOLDER = "postgresql-backups"
"""Apart from `backups/`, which may be those of a SQLite file that was once served there."""


def back_up_database(database: Database, target: Path) -> None:
    """Copy the data, as it is at one moment, to a file. It holds up no writer."""
    if not database.shared:
        back_up(database.folder, target)
        return
    with replacing_backup(target) as draft:
        with (
            closing(SqliteDatabase(draft.parent / "rows")) as copy,
            database.read() as source,
            copy.write() as connection,
        ):
            copy_all(source, connection)
        back_up(copy.folder, draft)


def backups_of(database: Database) -> BackupFolder:
    """Those that this server makes by itself."""
    if not database.shared:
        return BackupFolder(database.folder)
    return BackupFolder(database.folder, _SHARED_FOLDER, partial(back_up_database, database))
