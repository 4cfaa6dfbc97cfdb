"""What the commands that work on a data folder share."""

from __future__ import annotations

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
    from waterbug.store.sqlite import SqliteDatabase

MOST_DAYS = 36_500

_DATA_HELP = _("The folder that was given to serve with --data.")
Data = Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)]


def folder_of(data: Path | None) -> Path:
    from waterbug.store.folder import data_folder

    return data_folder(data and named_file(data))


def open_data(data: Path | None) -> SqliteDatabase:
    """The data that a server has saved, whether one is running or not."""
    from waterbug.store.folder import no_data
    from waterbug.store.instance_lock import instance_lock
    from waterbug.store.sqlite import SqliteDatabase, has_data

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
