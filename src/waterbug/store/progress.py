"""Progress in SQL. `ProgressStore` says what each method promises."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa

from waterbug.play.ports import ProgressStore
from waterbug.play.progress import Entries, changed_entries

from .database import Database
from .tables import progress

_MANY = (
    sa.select(progress.c.topic, progress.c.entries)
    .filter_by(owner=sa.bindparam("owner"))
    .where(progress.c.topic.in_(sa.bindparam("topics", expanding=True)))
)
# Built once: a child saves at every mark, and making a statement takes longer than running it.
_OWN = progress.c.owner == sa.bindparam("whose")
_TOPIC = progress.c.topic == sa.bindparam("about")
_ONE = sa.select(progress.c.entries).where(_OWN, _TOPIC)
_COUNT_OTHERS = sa.select(sa.func.count()).where(_OWN, ~_TOPIC)
_REPLACE = progress.update().where(_OWN, _TOPIC)


class SqlProgress(ProgressStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, owner: str, topic: str) -> Entries:
        return await self._database.fetch(partial(_load, owner, topic)) or {}

    async def load_many(self, owner: str, topics: Sequence[str]) -> dict[str, Entries]:
        rows = await self._database.rows(_MANY, owner=owner, topics=topics)
        return {row.topic: row.entries for row in rows}

    async def change(self, owner: str, topic: str, changes: Entries) -> None:
        await self._database.commit(partial(_change, owner, topic, changes))


def move(
    chosen: sa.ColumnElement[bool], owner: str, brought_from: str | None, connection: sa.Connection
) -> None:
    """Give some rows to another owner. Where both have an entry, the new owner's is kept."""
    for row in connection.execute(progress.select().where(chosen)).all():
        old = {"owner": row.owner, "topic": row.topic}
        if (own := _load(owner, row.topic, connection)) is None:
            moving = progress.update().filter_by(**old)
            connection.execute(moving.values(owner=owner, brought_from=brought_from))
        else:
            _replace(owner, row.topic, {**row.entries, **own}, connection)
            connection.execute(progress.delete().filter_by(**old))


def _load(owner: str, topic: str, connection: sa.Connection) -> Entries | None:
    entries: Entries | None = connection.scalar(_ONE, {"whose": owner, "about": topic})
    return entries


def _change(owner: str, topic: str, changes: Entries, connection: sa.Connection) -> None:
    stored = _load(owner, topic, connection)
    others = connection.execute(_COUNT_OTHERS, {"whose": owner, "about": topic}).scalar_one()
    entries = changed_entries(stored or {}, changes, others)
    if not entries:
        connection.execute(progress.delete().filter_by(owner=owner, topic=topic))
    elif stored is None:
        row = {"owner": owner, "topic": topic, "entries": entries, "updated": time.time()}
        connection.execute(progress.insert(), row)
    else:
        _replace(owner, topic, entries, connection)


def _replace(owner: str, topic: str, entries: Entries, connection: sa.Connection) -> None:
    row = {"entries": entries, "updated": time.time()}
    connection.execute(_REPLACE, {"whose": owner, "about": topic, **row})
