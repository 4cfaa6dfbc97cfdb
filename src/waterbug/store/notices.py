"""What a transaction tells the other servers. They hear of it only if it is committed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from . import direct

CHANNEL = "waterbug"
_MOST_BYTES = 7_999
"""PostgreSQL's limit."""


class MatchChanged(NamedTuple):
    id: str
    revision: int
    added: Sequence[Sequence[str]] = ()
    """To its log, if nothing else has changed. With them, a server need not read it again."""


class ClockSaved(NamedTuple):
    id: str
    revision: int
    seconds_used: float


class ClassChanged(NamedTuple):
    code: str
    revision: int | None
    """None if it has been deleted."""


class AnythingChanged(NamedTuple):
    """Every copy must be compared with the store."""


Notice = MatchChanged | ClockSaved | ClassChanged | AnythingChanged

_KINDS = {kind.__name__: kind for kind in (MatchChanged, ClockSaved, ClassChanged, AnythingChanged)}


def send(notice: Notice, connection: sa.Connection) -> None:
    if connection.dialect.name != "postgresql":
        return
    text = json.dumps([type(notice).__name__, *notice])
    if len(text) > _MOST_BYTES and isinstance(notice, MatchChanged):
        send(notice._replace(added=()), connection)
    else:
        direct.run(connection, "SELECT pg_notify(?, ?)", CHANNEL, text)


def send_reload(connection: sa.Connection) -> None:
    send(AnythingChanged(), connection)


def read(text: bytes) -> Notice:
    """A server of a later release may send a kind that this one does not know."""
    try:
        kind, *fields = json.loads(text)
        notice: Notice = _KINDS[kind](*fields)
    except (KeyError, TypeError, ValueError):
        return AnythingChanged()
    return notice
