"""A copy of the data that is whole even if the server is writing to it."""

from __future__ import annotations

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .database import FILE_NAME


def back_up(folder: Path, target: Path) -> None:
    """Copy the data in a folder to a file. A copy that fails leaves any old file as it was."""
    source = folder / FILE_NAME
    if not source.is_file():
        message = _("There is no saved data in {folder}. To use another folder, give --data DIR.")
        raise StorageError(message.format(folder=folder))
    if target.resolve().parent == folder.resolve() and target.name.startswith(FILE_NAME):
        raise StorageError(_("That is the data itself. Choose another file for the copy."))
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / FILE_NAME
            with closing(sqlite3.connect(source)) as connection:
                # One read transaction, which in WAL mode holds up no writer.
                connection.execute("VACUUM INTO ?", [str(draft)])
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = _("Cannot copy the data to {path}: {cause}.")
        raise StorageError(message.format(path=target, cause=cause)) from error
