"""The tickets of slow requests, so that a page can follow one through any server."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from time import time
from typing import NamedTuple

import sqlalchemy as sa

from .access_tables import tickets

_NAMED = tickets.c.name.in_(sa.bindparam("names", expanding=True))
_UPDATE = tickets.update().filter_by(name=sa.bindparam("ticket"))


class Ticket(NamedTuple):
    name: str
    player: str
    began: float
    asked: float
    """When its page last asked a server that does not hold it."""
    held: float
    """When the server that is doing its work last said so."""
    progress: Sequence[int]
    status: int | None = None
    """None until it has its answer."""
    headers: Sequence[tuple[str, str]] | None = None
    body: bytes | None = None


def add(ticket: Ticket, connection: sa.Connection) -> None:
    connection.execute(tickets.insert(), ticket._asdict())


def load(name: str, player: str, connection: sa.Connection) -> Ticket | None:
    row = connection.execute(tickets.select().filter_by(name=name, player=player)).first()
    return Ticket(*row) if row else None


def update(name: str, fields: Mapping[str, object], connection: sa.Connection) -> None:
    connection.execute(_UPDATE, {"ticket": name, **fields})


def hold(progress: Mapping[str, Sequence[int]], connection: sa.Connection) -> None:
    """Say that some tickets are still being worked on, and how far each has got."""
    if rows := [{"ticket": name, "held": time(), "progress": it} for name, it in progress.items()]:
        connection.execute(_UPDATE, rows)


def last_asked(names: Iterable[str], connection: sa.Connection) -> dict[str, float]:
    query = sa.select(tickets.c.name, tickets.c.asked).where(_NAMED)
    return {row.name: row.asked for row in connection.execute(query, {"names": [*names]})}


def remove(names: Iterable[str], before: float, connection: sa.Connection) -> None:
    """Forget some tickets, and any that no server has held since a time."""
    gone = tickets.delete().where(_NAMED | (tickets.c.held < before))
    connection.execute(gone, {"names": [*names]})
