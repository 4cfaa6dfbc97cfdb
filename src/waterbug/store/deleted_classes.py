"""Taking a class that was deleted on purpose out of the automatic backups."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from waterbug.core.i18n import _

from . import classes, tables
from .backup import saying_why_not
from .backup_folder import BackupFolder
from .database import Database, upsert
from .integrity import is_damage
from .snapshot import backups_of
from .tables import deleted_classes

_NOTE = "forget-"


def note_for(database: Database, code: str) -> None:
    """Leave word with every server that may have backups of a database."""
    if not database.shared:
        note(backups_of(database), code)
        return
    with database.write() as connection:
        connection.execute(
            upsert(deleted_classes, connection).on_conflict_do_nothing(), {"code": code}
        )


def purge_for(database: Database, done: frozenset[str] = frozenset()) -> frozenset[str]:
    """Purge this server's backups. What it gives is `done` for the next call, to save work."""
    backups = backups_of(database)
    if database.shared and backups.listed():
        with database.read() as connection:
            # A new class may have been given a deleted one's code.
            gone = sa.select(deleted_classes.c.code).except_(sa.select(tables.classes.c.code))
            codes = frozenset(connection.scalars(gone))
        for code in codes - done:
            note(backups, code)
        done = codes
    purge(backups)
    return done


def note(backups: BackupFolder, code: str) -> None:
    """Leave word for `purge`, which outlasts a restart."""
    with saying_why_not(_("Cannot change the backups in {path}: {cause}."), backups.path):
        backups.path.mkdir(exist_ok=True)
        (backups.path / f"{_NOTE}{code}").touch()


def purge(backups: BackupFolder) -> None:
    """Take the classes that have been noted out of every backup."""
    if not (notes := list(backups.path.glob(f"{_NOTE}*"))):
        return
    with backups.locked():
        for backup in backups.listed():
            try:
                _delete(backup.path, [it.name.removeprefix(_NOTE) for it in notes])
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
                backup.path.unlink()  # It could not be restored, but could still be read.
        for done in notes:
            done.unlink(missing_ok=True)


def _delete(path: Path, codes: list[str]) -> None:
    """A backup keeps its schema. Before there was a `progress` table, pupils owned nothing."""
    with closing(sqlite3.connect(path)) as file:
        file.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        try:
            with sa.create_engine("sqlite://", creator=lambda: file).begin() as connection:
                tables = sa.inspect(connection).get_table_names()
                delete = classes.delete if "progress" in tables else classes.delete_with_matches
                for code in codes if "classes" in tables else ():
                    delete(code, connection)
        except sa.exc.DBAPIError as error:
            raise error.orig or error from None
        if file.total_changes:
            file.execute("VACUUM")
