"""Who is connected to each server. It is no part of the data, and is soon out of date."""

from __future__ import annotations

import sqlalchemy as sa

from .database import upsert
from .tables import presence

SHARING_SECONDS = 2.0
"""How often each server writes its row, and reads the others."""
_KEPT_SECONDS = 60

# The database's own clock, since two servers' may differ.
_NOW = sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)
_AGE = _NOW - presence.c.updated


def exchange(server: str, seen: str, connection: sa.Connection) -> list[tuple[float, str]]:
    """Store what one server has seen, and give what each other has, with its age in seconds."""
    row = {"updated": _NOW, "seen": seen}
    connection.execute(
        upsert(presence, connection)
        .values(server=server, **row)
        .on_conflict_do_update(index_elements=["server"], set_=row)
    )
    connection.execute(presence.delete().where(_AGE > _KEPT_SECONDS))
    others = sa.select(_AGE, presence.c.seen).where(presence.c.server != server)
    return [(age, text) for age, text in connection.execute(others)]
