"""`waterbug backup`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.arguments import named_file
from waterbug.core.i18n import _

HELP = _("Copy all saved games, classes and designs to a file, even while the server runs.")
_DATA_HELP = _("The folder that was given to serve with --data.")


def backup(
    file: Annotated[Path, typer.Argument(help=_("The copy to write."))],
    data: Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)] = None,
) -> None:
    from waterbug.store.backup import back_up
    from waterbug.store.database import FILE_NAME
    from waterbug.store.folder import data_folder

    folder = data_folder(data and named_file(data))
    back_up(folder, named_file(file))
    print(_("Saved a copy in {file}").format(file=file))
    message = _("To restore it, put it in an empty folder as {name} and serve that with --data.")
    print(message.format(name=FILE_NAME))
