"""Putting a backup in the data's place. Nothing else may have the data open meanwhile."""

from __future__ import annotations

import secrets
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from . import deleted_classes
from .backup import drafting, saying_why_not
from .backup_folder import BackupFolder
from .folder import FILE_NAME
from .integrity import DamagedDataError, checked_revision, read_only


def check_restorable(source: Path, name: str) -> None:
    """Refuse a file, which the user knows by a name, unless it is a whole copy of the data."""
    message = _("{path} cannot be restored: {cause}. Nothing has been changed.")
    try:
        with saying_why_not(message, Path(name)):
            checked_revision(source, thorough=True)
    except DamagedDataError as error:
        raise StorageError(message.format(path=name, cause=error.cause)) from error
    except StorageError as error:
        raise StorageError(str(error).replace(str(source), name)) from error


def not_in_place() -> WaterbugError:
    """The refusal to restore into PostgreSQL, under servers that this process cannot stop."""
    return WaterbugError(
        _(
            "A backup is not restored over a PostgreSQL database. Make an empty database, run "
            "waterbug transfer FILE --database URL, and start the servers again with that URL."
        )
    )


def restore(folder: Path, source: Path) -> Path | None:
    """Replace a folder's data. This gives the place where what it replaced is kept."""
    backups, target = BackupFolder(folder), folder / FILE_NAME
    deleted_classes.purge(backups)
    check_restorable(source, str(source))
    with saying_why_not(_("Cannot restore the backup in {path}: {cause}."), folder):
        folder.mkdir(parents=True, exist_ok=True)
        with drafting(target) as draft:
            with read_only(source) as copied, closing(sqlite3.connect(draft)) as copy:
                copied.backup(copy)
                copy.execute(f"PRAGMA user_version = {secrets.randbits(31)}")  # The restore's mark.
            return _keep_what_is_there(folder, backups)


def _keep_what_is_there(folder: Path, backups: BackupFolder) -> Path | None:
    """Afterwards no log is left, which SQLite would replay over the restored file."""
    files = [it for end in ("", "-wal", "-shm") if (it := folder / f"{FILE_NAME}{end}").exists()]
    if not files:
        return None
    try:
        checked_revision(folder / FILE_NAME, thorough=True)
    except StorageError:  # It is damaged, or a later release's, so it is kept byte for byte.
        kept = Path(tempfile.mkdtemp(prefix=f"replaced-{date.today()}-", dir=folder))
        for file in files:
            shutil.move(file, kept)
        return kept
    kept = backups.add("before-restore")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        # This empties the log into the file, and fails if another program has the data open.
        connection.execute("PRAGMA journal_mode = DELETE")
    return kept
