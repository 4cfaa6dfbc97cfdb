"""`waterbug classes`."""

from __future__ import annotations

import json
from contextlib import closing
from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from waterbug.cli.arguments import Json
from waterbug.cli.data import Data, DatabaseUrl, can_ask, open_data, says_yes
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import quoted

if TYPE_CHECKING:
    from waterbug.store.classes import ClassHeader
    from waterbug.store.database import Database

HELP = _("List the saved classes, make a teacher’s link to one, or delete one.")
_LINK_HELP = _("Make a new private link. Whoever opens it can teach the class.")
_DELETE_HELP = _("Delete the class and all its data, from the automatic backups too.")


def classes(
    data: Data = None,
    url: DatabaseUrl = None,
    link: Annotated[str | None, typer.Option(metavar="CODE", help=_LINK_HELP)] = None,
    delete: Annotated[str | None, typer.Option(metavar="CODE", help=_DELETE_HELP)] = None,
    as_json: Json = False,
) -> None:
    if link is not None and delete is not None:
        raise WaterbugError(_("Give --link or --delete, but not both."))
    with closing(open_data(data, url)) as database:
        if link is not None:
            answer, words = _link(database, _find(database, link))
        elif delete is not None:
            answer, words = _delete(database, _find(database, delete))
        else:
            answer, words = _list(database)
    print(json.dumps(answer) if as_json else words)


def _find(database: Database, typed: str) -> ClassHeader:
    from waterbug.classroom.names import read_code
    from waterbug.store.classes import headers

    with database.read() as connection:
        for header in headers(connection):
            if header.code == read_code(typed):
                return header
    message = _("There is no class with the code {code}. waterbug classes lists them.")
    raise WaterbugError(message.format(code=quoted(typed)))


def _list(database: Database) -> tuple[object, str]:
    from waterbug.store.classes import headers, pupil_counts

    with database.read() as connection:
        found, counts = headers(connection), pupil_counts(connection)
    rows, lines = [], []
    for code, name, _revision, used, is_open in found:
        day, count = date.fromtimestamp(used).isoformat(), counts.get(code, 0)
        rows.append({"code": code, "name": name, "pupils": count, "used": day, "open": is_open})
        children = ngettext("{count} child", "{count} children", count).format(count=count)
        lines.append(f"{code}  {day}  {children:>12}  {name}")
    return rows, "\n".join(lines) or _("There are no classes.")


def _link(database: Database, header: ClassHeader) -> tuple[object, str]:
    from waterbug.classroom.names import new_private_link
    from waterbug.store.classes import add_teacher
    from waterbug.store.instance_lock import last_address

    link = new_private_link(last_address(database.folder), header.code)
    with database.write() as connection:
        add_teacher(header.code, link.stored, connection)
    message = _("While Waterbug is running, open this link to teach {name}. Keep it private.")
    answer = {"code": header.code, "link": link.url, "secret": link.secret}
    return answer, f"{message.format(name=header.name)}\n{link.url}"


def _confirm_deletion(database: Database, header: ClassHeader) -> None:
    from waterbug.store.classes import pupil_counts

    with database.read() as connection:
        count = pupil_counts(connection).get(header.code, 0)
    question = ngettext(
        "Delete {name}, with the work of {count} child, from the backups too? Type yes or no:",
        "Delete {name}, with the work of {count} children, from the backups too? Type yes or no:",
        count,
    )
    if not says_yes(question.format(name=header.name, count=count)):
        raise WaterbugError(_("Nothing has been deleted."))


def _delete(database: Database, header: ClassHeader) -> tuple[object, str]:
    from waterbug.store import deleted_classes
    from waterbug.store.classes import delete

    if can_ask():
        _confirm_deletion(database, header)
    with database.write() as connection:
        delete(header.code, connection)
    database.scrub()
    deleted_classes.note_for(database, header.code)
    deleted_classes.purge_for(database)
    message = _("Deleted class {code}, {name}, last used on {day}.")
    words = message.format(code=header.code, name=header.name, day=date.fromtimestamp(header.used))
    return {"deleted": header.code}, words
