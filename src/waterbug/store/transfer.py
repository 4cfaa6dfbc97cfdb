"""Moving a data folder or a backup into an empty PostgreSQL database. The source is only read."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from . import notices, owners, teachers_key
from .backup import saying_why_not
from .copying import Row, copy_all, data_tables, name_of
from .database import Database
from .folder import FILE_NAME
from .instance_lock import instance_lock
from .integrity import checked_revision, log_of
from .sqlite import SqliteDatabase


class Transferred(NamedTuple):
    counts: dict[str, int]
    """Of each table's rows."""
    mended: list[str]
    """In words, each value that PostgreSQL could not take as it was."""
    key: bool
    """Whether a teacher's key was carried over. A backup has none."""


def transfer(source: Path, database: Database) -> Transferred:
    """All of it or none, in one transaction. Servers that are running hear of it."""
    file = source / FILE_NAME if source.is_dir() else source
    mended: list[str] = []
    with (
        _not_served(file),
        _current_copy(file) as copy,
        copy.read() as rows,
        database.write() as connection,
    ):
        _check_empty(database, connection)
        counts = copy_all(rows, connection, partial(_mend, mended))
        key = False
        if file.name == FILE_NAME:
            # As for a server, a key in the environment comes before the folder's.
            chosen = teachers_key.KEY_VARIABLE in os.environ
            key = not chosen and teachers_key.carry_over(file.parent, connection)
            owners.carry_over(file.parent, connection)
        notices.send_reload(connection)
    return Transferred(counts, mended, key)


@contextmanager
def _not_served(file: Path) -> Iterator[None]:
    """What a server stored after the copy was taken would be left behind."""
    with ExitStack() as held:
        lock = instance_lock(file.parent, may_add_file=False)
        if file.name == FILE_NAME and not held.enter_context(lock):
            message = _("Waterbug is running with the data in {folder}. Stop it first.")
            raise StorageError(message.format(folder=file.parent))
        yield


@contextmanager
def _current_copy(file: Path) -> Iterator[Database]:
    """An earlier release's data needs migrating, and even reading writes beside a file's log."""
    with ExitStack() as held:
        with saying_why_not(_("Cannot read {path}: {cause}."), file):
            copy = Path(held.enter_context(tempfile.TemporaryDirectory())) / FILE_NAME
            shutil.copyfile(file, copy)
            if log_of(file).exists():
                shutil.copyfile(log_of(file), log_of(copy))
            try:
                checked_revision(copy, thorough=True)
            except StorageError as error:
                raise StorageError(str(error).replace(str(copy), str(file))) from error
        yield held.enter_context(closing(SqliteDatabase(copy.parent)))


def _check_empty(database: Database, connection: sa.Connection) -> None:
    used = [it.name for it in data_tables() if connection.scalar(sa.select(it.select().exists()))]
    if used:
        message = _(
            "The database {name} has data already ({tables}), so nothing has been changed. "
            "Make an empty database, and give that."
        )
        raise StorageError(message.format(name=database.name, tables=", ".join(used)))


def _mend(notes: list[str], table: sa.Table, row: Row) -> Row:
    """SQLite took NUL in text, and NaN and Infinity in JSON. PostgreSQL takes none of them."""
    mended = {}
    for name, value in row.items():
        if not isinstance(value, str):
            continue
        if "\0" in value:
            mended[name] = value.replace("\0", "\N{REPLACEMENT CHARACTER}")
            note = _("{row}: in {column}, each NUL character became U+FFFD.")
        elif isinstance(table.c[name].type, sa.JSON) and (finite := _with_nulls(value)):
            mended[name] = finite
            note = _("{row}: in {column}, each NaN or Infinity became null.")
        else:
            continue
        notes.append(note.format(row=name_of(table, row), column=name))
    return row | mended


def _with_nulls(text: str) -> str | None:
    """JSON with null for each number that is not finite, or None if it has none."""
    found: list[str] = []
    if "NaN" in text or "Infinity" in text:
        try:
            value = json.loads(text, parse_constant=found.append)
        except ValueError:
            return None  # PostgreSQL will refuse the row.
    return json.dumps(value) if found else None
