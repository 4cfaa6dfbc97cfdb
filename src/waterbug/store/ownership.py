"""Whose a design, a match outside a class or some progress is: a browser's, or a pupil's.

What a browser has of its own goes to the child who signs in on it, marked `brought_from` that
browser. It was not made in the class, so it goes back when the class is deleted.
"""

from __future__ import annotations

import sqlalchemy as sa

from . import progress as stored_progress
from .tables import designs, matches, progress, seats

_WORK = (designs, matches, progress)


def pupil_id(code: str, number: int) -> str:
    """A pupil, as an owner. No browser's id has a dash."""
    return f"{code}-{number}"


def of_a_pupil(owner: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    return owner.contains("-")


def bring(browser: str, pupil: str, connection: sa.Connection) -> None:
    """Make a browser's own work a pupil's. A game with a friend stays where the friend knows it."""
    _move(browser, pupil, None, browser, connection)


def give_back(pupil: str, browser: str, connection: sa.Connection) -> None:
    """Return to a browser what a pupil brought from it."""
    _move(pupil, browser, browser, None, connection)


def forget(pupil: str, connection: sa.Connection) -> None:
    """Delete a pupil's work, but for what they brought."""
    sources = sa.union(*(sa.select(table.c.brought_from).filter_by(owner=pupil) for table in _WORK))
    for browser in filter(None, connection.scalars(sources).all()):
        give_back(pupil, browser, connection)
    for table in _WORK:
        connection.execute(table.delete().filter_by(owner=pupil))


def _move(
    old: str, new: str, old_mark: str | None, new_mark: str | None, connection: sa.Connection
) -> None:
    def chosen(table: sa.Table) -> sa.ColumnElement[bool]:
        return (table.c.owner == old) & (table.c.brought_from == old_mark)

    moved = {"owner": new, "brought_from": new_mark}
    connection.execute(designs.update().where(chosen(designs)).values(moved))
    stored_progress.move(chosen(progress), new, new_mark, connection)
    alone = chosen(matches), matches.c.policy["shared"].as_boolean().is_not(True)
    in_them = seats.c.match_id.in_(sa.select(matches.c.id).where(*alone))
    connection.execute(seats.update().filter_by(player=old).where(in_them).values(player=new))
    # With a new revision, so that no copy in memory is written over it.
    connection.execute(
        matches.update().where(*alone).values(**moved, revision=matches.c.revision + 1)
    )
