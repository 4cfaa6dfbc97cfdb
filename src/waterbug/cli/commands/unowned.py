"""`waterbug unowned`."""

from __future__ import annotations

import json
from contextlib import closing
from datetime import date
from time import time
from typing import Annotated

import typer

from waterbug.cli.arguments import Json
from waterbug.cli.data import MOST_DAYS, Data, DatabaseUrl, open_data
from waterbug.core.i18n import _, ngettext

HELP = _("List the designs and games that nobody owns any more, or remove them.")
_DAYS_HELP = _("Count a browser outside any class as gone when it has saved nothing for this long.")
_REMOVE_HELP = _("Remove what is listed, after making a backup.")
_COOKIE_DAYS = 400


def unowned(
    data: Data = None,
    url: DatabaseUrl = None,
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=MOST_DAYS, help=_DAYS_HELP)
    ] = _COOKIE_DAYS,
    remove: Annotated[bool, typer.Option("--remove", help=_REMOVE_HELP)] = False,
    as_json: Json = False,
) -> None:
    from waterbug.store import clean_up
    from waterbug.store.snapshot import backups_of

    backup, before = None, time() - days * 86_400
    with closing(open_data(data, url)) as database:
        with database.read() as connection:
            outside = clean_up.unowned(connection)
        gone = [it for it in outside if it.used < before]
        if remove and gone:
            backup = backups_of(database).add("before-clean-up")
            with database.write() as connection:
                # Whoever came back during the backup keeps their work.
                unchanged = set(clean_up.unowned(connection))
                gone = [it for it in gone if it in unchanged]
                clean_up.delete_work(gone, connection)
            database.scrub()
    rows = [
        {**it._asdict(), "owner": it.owner[:8], "used": date.fromtimestamp(it.used).isoformat()}
        for it in gone
    ]
    if as_json:
        print(json.dumps({"unowned": rows, "backup": backup and str(backup)}))
        return
    for row in rows:
        line = _(
            "Browser {owner}, last used on {used}: "
            "designs {designs}, games {matches}, progress {topics}"
        )
        print(line.format(**row))
    if backup:
        print(_("Removed. It is all in {file}").format(file=backup))
    elif rows:
        print(_("To remove all this, add --remove."))
    else:
        message = ngettext(
            "Nothing outside a class has gone unused for {days} day.",
            "Nothing outside a class has gone unused for {days} days.",
            days,
        )
        print(message.format(days=days))
    if recent := len(outside) - len(gone):
        message = _("Browsers outside any class with newer work: {count}. --days 0 lists them.")
        print(message.format(count=recent))
