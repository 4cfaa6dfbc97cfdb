"""Until when each browser and address is paying for its wrong guesses, for all servers to see."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from time import time

import sqlalchemy as sa

from .access_tables import guesses
from .database import upsert

_LOAD = guesses.select().where(guesses.c.name.in_(sa.bindparam("names", expanding=True)))
_EXPIRE = guesses.delete().where(guesses.c.until < sa.bindparam("now"))


def load(names: Iterable[str], connection: sa.Connection) -> dict[str, float]:
    return {row.name: row.until for row in connection.execute(_LOAD, {"names": [*names]})}


def save(marks: Mapping[str, float], connection: sa.Connection) -> None:
    """This also forgets those whose time is up."""
    if marks:
        insert = upsert(guesses, connection)
        later = {"until": insert.excluded.until}
        rows = [{"name": name, "until": until} for name, until in marks.items()]
        connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=later), rows)
        connection.execute(_EXPIRE, {"now": time()})
