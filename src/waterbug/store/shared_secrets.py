"""What every server on one database must know, and no backup may hold."""

from __future__ import annotations

import sqlalchemy as sa

from .access_tables import secrets
from .database import upsert


def load(name: str, connection: sa.Connection) -> str | None:
    value: str | None = connection.scalar(sa.select(secrets.c.value).filter_by(name=name))
    return value


def save(name: str, value: str, connection: sa.Connection) -> None:
    row = upsert(secrets, connection).values(name=name, value=value)
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"value": value}))


def agree(name: str, offer: str, connection: sa.Connection) -> str:
    """The secret of whichever server offered one first."""
    if not (value := load(name, connection)):
        save(name, offer, connection)
    return value or offer
