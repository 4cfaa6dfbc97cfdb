"""A copy of the data that is whole even if the server is writing to it."""

from __future__ import annotations

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .folder import FILE_NAME, no_data
from .integrity import checked_revision, is_backup

DRAFT_PREFIX = ".waterbug-draft-"


def back_up(folder: Path, target: Path) -> None:
    """Copy the data in a folder to a file. A copy that fails leaves any old file as it was."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise no_data(folder)
    if target.resolve().parent == folder.resolve() and target.name.startswith(FILE_NAME):
        raise StorageError(_("That is the data itself. Choose another file for the copy."))
    with replacing_backup(target) as draft:
        checked_revision(source, thorough=True)  # A bad copy must never take a good one's place.
        with closing(sqlite3.connect(source)) as connection:
            # One read transaction, which in WAL mode holds up no writer.
            connection.execute("VACUUM INTO ?", [str(draft)])


@contextmanager
def replacing_backup(target: Path) -> Iterator[Path]:
    """A draft of a backup, which may take the place only of another, or of an empty file."""
    with saying_why_not(_("Cannot copy the data to {path}: {cause}."), target):
        if target.exists() and not (
            target.is_file() and (not target.stat().st_size or is_backup(target))
        ):
            message = _("{path} is not a Waterbug backup, so it was left alone. Choose a new name.")
            raise StorageError(message.format(path=target))
        with drafting(target) as draft:
            yield draft


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A file to write, which takes the target's place only once it is whole and on the disk."""
    with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as scratch:
        yield (draft := Path(scratch) / FILE_NAME)
        with draft.open("r+b") as file:
            os.fsync(file)
        draft.replace(target)


@contextmanager
def saying_why_not(message: str, path: Path) -> Iterator[None]:
    """Turn a failure of the disk or of SQLite into a message with a `path` and a `cause`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StorageError(message.format(path=path, cause=cause)) from error
