"""`waterbug backup`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.arguments import named_file
from waterbug.cli.data import Data, folder_of, offering_backup
from waterbug.core.i18n import _

HELP = _("Copy all saved games, classes and designs to a file, even while the server runs.")


def backup(
    file: Annotated[Path, typer.Argument(help=_("The copy to write."))], data: Data = None
) -> None:
    from waterbug.store.backup import back_up

    folder = folder_of(data)
    with offering_backup(folder):
        back_up(folder, named_file(file))
    print(_("Saved a copy in {file}").format(file=file))
    print(_("To restore it, use waterbug restore, or Backups on the Teach page."))
