"""`waterbug restore`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.data import Data, DatabaseUrl, folder_of, local_path, restore_and_say, url_of
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

HELP = _("Put a backup in place of the saved data, which is kept too.")
_FILE_HELP = _("The backup. Without it: the latest automatic one.")


def restore(
    file: Annotated[Path | None, typer.Argument(help=_FILE_HELP)] = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    from waterbug.store.backup_folder import BackupFolder
    from waterbug.store.restore import not_in_place

    if url_of(database) is not None:
        raise not_in_place()
    folder = folder_of(data)
    if file:
        restore_and_say(folder, local_path(file))
    elif latest := BackupFolder(folder).latest_whole():
        restore_and_say(folder, latest.path)
    else:
        message = _("There is no automatic backup in {folder}. Name a file to restore.")
        raise WaterbugError(message.format(folder=folder))
