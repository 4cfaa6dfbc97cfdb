"""What `waterbug keys` does. Each gives an answer for a program, and words for a person."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

import sqlalchemy as sa

from waterbug.classroom import activities, controls
from waterbug.classroom.state import ClassState
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import quoted
from waterbug.store import classes, keys
from waterbug.store.database import Database
from waterbug.store.instance_lock import last_address
from waterbug.store.keys import TeacherKey
from waterbug.store.owners import owners_of

LONGEST_LABEL = 40

Outcome = tuple[object, str]


def listing(database: Database) -> Outcome:
    with database.read() as connection:
        usual, counts = keys.default_share(connection), classes.pupil_counts(connection)
        in_lessons = {
            it.code: counts.get(it.code, 0) for it in classes.headers(connection) if it.open
        }
        found = [(key, keys.count_matches(key, connection)) for key in keys.every_key(connection)]
    rows, table = (
        [],
        [[_("Key"), _("Made"), _("Classes"), _("Children"), _("Games"), _("MB a day"), ""]],
    )
    for key, matches in found:
        day, share = date.fromtimestamp(key.created).isoformat(), key.share
        children = sum(in_lessons.get(code, 0) for code in key.codes)
        used = {"classes": len(key.codes), "children": children, "matches": matches}
        about = {"label": key.label, "made": day, "withdrawn": key.withdrawn, "codes": key.codes}
        rows.append({**about, "share": share._asdict(), "used": used})
        parts = [f"{count}/{getattr(share, name)}" for name, count in used.items()]
        note = [_("withdrawn")] * key.withdrawn + key.codes
        table.append([key.label, day, *parts, str(share.megabytes), " ".join(note)])
    table.append([_("(default)"), "", *map(str, usual), ""])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
    if not found:
        lines.append(_('There are no keys. To make one: waterbug keys --add "Room 12"'))
    return {"defaults": usual._asdict(), "keys": rows}, "\n".join(lines)


def add(database: Database, typed: str, share: Mapping[str, int]) -> Outcome:
    label = _tidy(typed)
    if not (0 < len(label) <= LONGEST_LABEL and label.isprintable()):
        message = _("A label is 1 to {most} characters of plain text.")
        raise WaterbugError(message.format(most=LONGEST_LABEL))
    with database.write() as connection:
        if taken := _labelled(label, connection):
            message = _("There is a key labelled {label} already. --renew replaces it.")
            raise WaterbugError(message.format(label=quoted(taken.label)))
        key = keys.add(label, share, connection)
    return _shown_once(label, key)


def renew(database: Database, typed: str) -> Outcome:
    with database.write() as connection:
        label = _find(typed, connection).label
        key = keys.renew(label, connection)
    return _shown_once(label, key)


def change_share(database: Database, typed: str | None, share: Mapping[str, int]) -> None:
    """With no label, the default."""
    with database.write() as connection:
        if typed is None:
            keys.change_default_share(share, connection)
        else:
            keys.change_share(_find(typed, connection).label, share, connection)


def withdraw(database: Database, typed: str) -> Outcome:
    activities.kinds()  # A stored activity can be read only once its kind is known.
    with database.write() as connection:
        key, ended = _find(typed, connection), []
        keys.withdraw(key.label, connection)
        for code in key.codes:
            if (record := classes.load(code, connection)) and record.open:
                state = replace(
                    controls.ended(ClassState.read(record)), revision=record.revision + 1
                )
                classes.update(record, state.record, connection)
                ended.append(code)
    message = _("Withdrew the key of {label}. Lessons ended: {count}. All work is kept.")
    words = message.format(label=key.label, count=len(ended))
    return {"withdrawn": key.label, "ended": ended}, words


def owner_link(database: Database) -> Outcome:
    link = f"{last_address(database.folder)}open?token={owners_of(database).new_token()}"
    message = _("To reach every class and the backups, open this once: {link}")
    return {"link": link}, message.format(link=link)


def withdraw_owners(database: Database) -> Outcome:
    owners_of(database).withdraw_all()
    return {"owners": 0}, _("No browser is an owner now.")


def _shown_once(label: str, key: str) -> Outcome:
    message = _("This is the key of {label}. Give it to the teacher: it cannot be shown again.")
    return {"label": label, "key": key}, f"{message.format(label=label)}\n{key}"


def _tidy(typed: str) -> str:
    return " ".join(typed.split())


def _labelled(typed: str, connection: sa.Connection) -> TeacherKey | None:
    wanted = _tidy(typed).casefold()
    return next((it for it in keys.every_key(connection) if it.label.casefold() == wanted), None)


def _find(typed: str, connection: sa.Connection) -> TeacherKey:
    if not (key := _labelled(typed, connection)):
        # What was typed is not repeated, since it may be the key itself.
        raise WaterbugError(_("No key has that label. waterbug keys lists them."))
    return key
