"""`waterbug backup`."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.data import (
    Data,
    DatabaseUrl,
    folder_of,
    local_path,
    offering_backup,
    open_data,
    url_of,
)
from waterbug.core.i18n import _

HELP = _("Copy all saved games, classes and designs to a file, even while the server runs.")


def backup(
    file: Annotated[Path, typer.Argument(help=_("The copy to write."))],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    from waterbug.store.backup import back_up
    from waterbug.store.snapshot import back_up_database

    folder, target = folder_of(data), local_path(file)
    if url_of(database) is None:
        # The file is not opened as a database, which would migrate an earlier release's.
        with offering_backup(folder):
            back_up(folder, target)
        advice = _("To restore it, use waterbug restore, or Backups on the Teach page.")
    else:
        with closing(open_data(data, database)) as shared:
            back_up_database(shared, target)
        advice = _("To use it, run waterbug transfer, or on a laptop waterbug restore.")
    print(_("Saved a copy in {file}").format(file=file))
    print(advice)
