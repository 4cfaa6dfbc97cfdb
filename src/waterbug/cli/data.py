"""What the commands that work on the saved data share."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from waterbug.cli.arguments import named_file
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, pgettext

if TYPE_CHECKING:
    from waterbug.store.database import Database

MOST_DAYS = 36_500
DATABASE_VARIABLE = "WATERBUG_DATABASE"

_DATA_HELP = _("The folder that was given to serve with --data.")
Data = Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)]
_DATABASE_HELP = _(
    "Use PostgreSQL, at postgresql://USER@HOST/NAME. "
    "WATERBUG_DATABASE does the same, and keeps a password off the command line."
)
DatabaseUrl = Annotated[str | None, typer.Option("--database", metavar="URL", help=_DATABASE_HELP)]


def folder_of(data: Path | None) -> Path:
    from waterbug.store.folder import data_folder

    return data_folder(data and local_path(data))


def local_path(path: Path) -> Path:
    """A typed path. A database's URL in its place is not repeated, since it may hold a password."""
    if re.match(r"postgres[\w+]*:[/\\]", str(path), re.IGNORECASE):
        raise WaterbugError(_("That is a database, not a file or folder. Give it as --database."))
    return named_file(path)


def url_of(database: str | None) -> str | None:
    """What `--database` or the environment names. None is the file in the data folder."""
    return (os.environ.get(DATABASE_VARIABLE) or None) if database is None else database


def open_data(data: Path | None, database: str | None) -> Database:
    """The data that a server has saved, whether one is running or not."""
    from waterbug.store.folder import no_data
    from waterbug.store.instance_lock import instance_lock
    from waterbug.store.opening import open_database
    from waterbug.store.sqlite import SqliteDatabase, has_data

    if (url := url_of(database)) is not None:
        return open_database(folder_of(data), url, may_upgrade=False)
    if not has_data(folder := folder_of(data)):
        raise no_data(folder)
    with offering_backup(folder), instance_lock(folder) as free:
        return SqliteDatabase(folder, may_upgrade=free)


@contextmanager
def offering_backup(folder: Path) -> Iterator[None]:
    """Add the way out to the refusal of damaged data."""
    from waterbug.store.backup_folder import BackupFolder
    from waterbug.store.integrity import DamagedDataError, contents

    try:
        yield
    except DamagedDataError as error:
        if latest := BackupFolder(folder).latest_whole():
            offer = _(
                "The latest backup is {file} ({contents}). "
                "To go back to it, and set the damaged files aside, run:"
            ).format(file=latest.path, contents=contents(latest.path))
            offer += f'\n  waterbug restore --data "{folder}"'
        else:
            offer = _("There is no automatic backup. If you have one, run waterbug restore FILE.")
        afresh = _("To start with nothing, give another folder as --data DIR.")
        raise WaterbugError(f"{error}\n{offer}\n{afresh}") from error


def can_ask() -> bool:
    """Whether somebody is at the keyboard."""
    return bool(sys.stdin) and sys.stdin.isatty()


def says_yes(question: str) -> bool:
    print(question, end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower()[:1] in ("y", pgettext("answer", "yes")[0])


def asked_to_restore(folder: Path, damage: WaterbugError) -> bool:
    """Somebody who double-clicked a start script has no command line, so ask, and do it."""
    from waterbug.store.backup_folder import BackupFolder
    from waterbug.store.integrity import contents

    if not (can_ask() and (latest := BackupFolder(folder).latest_whole())):
        return False
    print(damage)
    question = _(
        "Go back to the backup of {day} {time} ({contents})? "
        "The damaged files are set aside. Type yes or no:"
    ).format(day=latest.day, time=latest.time, contents=contents(latest.path))
    if agreed := says_yes(question):
        restore_and_say(folder, latest.path)
    return agreed


def restore_and_say(folder: Path, source: Path) -> None:
    from waterbug.store.folder import FILE_NAME
    from waterbug.store.instance_lock import instance_lock
    from waterbug.store.integrity import contents
    from waterbug.store.restore import restore

    with instance_lock(folder) as free:
        if not free:
            raise WaterbugError(_("Stop Waterbug first, or use Backups on its Teach page."))
        kept = restore(folder, source)
        held = contents(folder / FILE_NAME)
    print(_("Restored {file} ({contents})").format(file=source, contents=held))
    if kept:
        print(_("What it replaced is kept in {file}").format(file=kept))
