"""Where the data is kept."""

from __future__ import annotations

from pathlib import Path

import platformdirs

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

FILE_NAME = "waterbug.sqlite3"


def data_folder(chosen: Path | None) -> Path:
    """The folder that `--data` names, or else the user's own data folder."""
    return chosen or platformdirs.user_data_path("waterbug", False)


def no_data(folder: Path) -> StorageError:
    """The refusal of a folder that has never been served."""
    message = _("There is no saved data in {folder}. To use another folder, give --data DIR.")
    return StorageError(message.format(folder=folder))
