"""What a transaction tells the other servers. They hear of it only if it is committed.

A notice names what has changed, and its revision. For the commonest changes it also has, as its
last field, what was written, so that each other server need not ask the database for that.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, get_args

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from . import direct

CHANNEL = "waterbug"
_MOST_BYTES = 7_999
"""PostgreSQL's limit."""


class MatchAdded(NamedTuple):
    """To a class, all of whose matches every server holds."""

    record: Any = None


class MatchChanged(NamedTuple):
    id: str
    revision: int
    added: Sequence[Sequence[str]] = ()
    """To its log, if nothing else has changed."""


class ClockSaved(NamedTuple):
    id: str
    revision: int
    seconds_used: float


class ClassChanged(NamedTuple):
    code: str
    revision: int | None
    """None if it has been deleted."""
    row: Mapping[str, Any] | None = None
    """If its pupils and teachers are as they were."""


class AnythingChanged(NamedTuple):
    """Every copy must be compared with the store."""


Notice = MatchAdded | MatchChanged | ClockSaved | ClassChanged | AnythingChanged

_KINDS = {kind.__name__: kind for kind in get_args(Notice)}


def send(notice: Notice, connection: sa.Connection) -> None:
    if connection.dialect.name != "postgresql":
        return
    fields = [type(notice).__name__, *notice]
    if len(text := to_json(fields)) > _MOST_BYTES:
        text = to_json(fields[:-1])
    direct.run(connection, "SELECT pg_notify(?, ?)", CHANNEL, text.decode())


def send_reload(connection: sa.Connection) -> None:
    send(AnythingChanged(), connection)


def read(text: bytes) -> Notice:
    """A server of a later release may send a kind that this one does not know."""
    try:
        kind, *fields = from_json(text)
        notice: Notice = _KINDS[kind](*fields)
    except (KeyError, TypeError, ValueError):
        return AnythingChanged()
    return notice
