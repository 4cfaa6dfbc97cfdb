"""Finding what a host may want gone. Nothing here is ever done unasked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from . import notices
from .ownership import of_a_pupil
from .tables import designs, matches, progress, pupils, seats, teachers


class Unowned(NamedTuple):
    """What was made in one browser that is in no class."""

    owner: str
    designs: int
    matches: int
    topics: int
    """Of saved progress, such as one game's puzzles."""
    used: float


def count_old_matches(before: float, connection: sa.Connection) -> int:
    """How many matches outside classes have not changed since a time."""
    return connection.execute(sa.select(sa.func.count()).where(_old(before))).scalar_one()


def delete_old_matches(before: float, connection: sa.Connection) -> None:
    connection.execute(matches.delete().where(_old(before)))
    notices.send_reload(connection)


def unowned(connection: sa.Connection) -> list[Unowned]:
    """The work of each browser that no class knows, the longest unused first."""
    one, none = sa.literal(1), sa.literal(0)
    counts = one.label("designs"), none.label("matches"), none.label("topics")
    things = sa.union_all(
        sa.select(designs.c.owner, *counts, designs.c.updated),
        sa.select(matches.c.owner, none, one, none, matches.c.updated).filter_by(round=None),
        sa.select(progress.c.owner, none, none, one, progress.c.updated),
        # Taking a seat in a friend's game shows that a browser is still about.
        sa.select(seats.c.player, none, none, none, matches.c.updated).join_from(seats, matches),
    ).subquery()
    known = sa.union(
        sa.select(pupils.c.player).where(pupils.c.player.is_not(None), ~pupils.c.removed),
        sa.select(teachers.c["pass"]),
    )
    totals = [sa.func.sum(things.c[count.name]) for count in counts]
    query = (
        sa.select(things.c.owner, *totals, sa.func.max(things.c.updated).label("used"))
        .where(~of_a_pupil(things.c.owner))
        .group_by(things.c.owner)
        .having(totals[0] + totals[1] + totals[2] > 0)
        .order_by("used", things.c.owner)
    )
    # Not NOT IN, for which PostgreSQL reads a long list again for each row.
    in_classes = set(connection.scalars(known))
    return [
        it for it in map(Unowned._make, connection.execute(query)) if it.owner not in in_classes
    ]


def delete_work(owners: Sequence[Unowned], connection: sa.Connection) -> None:
    for it in owners:
        connection.execute(designs.delete().filter_by(owner=it.owner))
        connection.execute(matches.delete().filter_by(owner=it.owner, round=None))
        connection.execute(progress.delete().filter_by(owner=it.owner))
    notices.send_reload(connection)


def _old(before: float) -> sa.ColumnElement[bool]:
    return matches.c.round.is_(None) & (matches.c.updated < before)
