"""`waterbug transfer`."""

from __future__ import annotations

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from waterbug.cli.arguments import Json
from waterbug.cli.data import DatabaseUrl, folder_of, local_path, url_of
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

HELP = _("Copy a data folder or a backup into an empty PostgreSQL database, and check the copy.")
_SOURCE_HELP = _("The data folder or the backup. It is not changed.")


def transfer(
    source: Annotated[Path, typer.Argument(help=_SOURCE_HELP)],
    database: DatabaseUrl = None,
    as_json: Json = False,
) -> None:
    from waterbug.store import transfer as moving
    from waterbug.store.opening import open_database

    source = local_path(source)
    if (url := url_of(database)) is None:
        raise WaterbugError(_("Say which database to fill, as --database URL."))
    with closing(open_database(folder_of(None), url)) as target:
        done = moving.transfer(source, target)
    if as_json:
        print(json.dumps(done._asdict()))
        return
    for table, count in done.counts.items():
        print(f"{count:>11,}  {table}")
    for note in done.mended:
        print(note)
    message = _("It is all in {name}. Every row was read back, and the counts and contents agree.")
    print(message.format(name=target.name))
    if done.key:
        print(_("The folder’s main key and owners work there too."))
    else:
        print(_("No main key came with it, so the servers use their own."))
    print(_("{source} is unchanged. From now on, serve with --database.").format(source=source))
