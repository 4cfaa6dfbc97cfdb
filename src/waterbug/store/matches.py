"""Stored matches. The log is the truth: it is only added to, and positions are replayed from it."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from .database import Change, Database
from .tables import log, matches, seats


class Seat(NamedTuple):
    """Who sits in a seat: a player, or a bot of some level. With neither, it awaits a friend."""

    player: str | None
    level: int | None
    badge: int
    pupil: int | None = None
    """In a class, whose seat it is, whichever browser or bot is playing it now."""
    name: str = ""


class Entry(NamedTuple):
    """A line of the log.

    The value is a move; or how many moves an undo or redo covered; or, when seats changed
    hands, `bot` if a bot has taken part by that. A skip passes over an absent child, or
    with `back` returns to them.
    """

    kind: Literal["move", "undo", "redo", "seats", "skip"]
    value: str


@dataclass(frozen=True)
class Record:
    """All that is stored of a match."""

    id: str
    owner: str
    game: str
    options: Mapping[str, str]
    start: str
    policy: Mapping[str, bool]
    seats: tuple[Seat, ...]
    log: tuple[Entry, ...] = ()
    round: int | None = None
    """Only in a class, whose code is then the owner."""


Ending = Mapping[str, Any]
"""How a match ended, as `LiveMatch.ending` writes it."""


class LogConflictError(Exception):
    """Another server on the same file added to the log first."""


# Built once: making a statement takes longer than running it.
_ADD_MATCH, _ADD_SEATS, _ADD_TO_LOG = matches.insert(), seats.insert(), log.insert()
_UPDATE = matches.update().where(matches.c.id == sa.bindparam("match"))
_THEIRS = sa.union(
    sa.select(seats.c.match_id).where(seats.c.player == sa.bindparam("player")),
    sa.select(matches.c.id).where(matches.c.owner == sa.bindparam("player")),
)
_ENDINGS = (
    sa.select(matches.c.owner, matches.c.round, matches.c.options, matches.c.ending)
    .where(matches.c.id.in_(_THEIRS), matches.c.game == sa.bindparam("game"))
    .where(matches.c.start == sa.bindparam("start"), matches.c.ending.is_not(None))
    .order_by(matches.c.updated)
)


def create(record: Record, ending: Ending | None) -> Change:
    """Store a new match."""

    def change(connection: sa.Connection) -> None:
        now = time.time()
        fields = {name: value for name, value in vars(record).items() if name in matches.c}
        connection.execute(_ADD_MATCH, fields | {"created": now, "updated": now})
        _write_seats(connection, record)
        append(record, 0, ending)(connection)

    return change


def append(record: Record, stored: int, ending: Ending | None) -> Change:
    """Store the entries of a log that come after the first `stored`."""

    def change(connection: sa.Connection) -> None:
        entries = record.log[stored:]
        rows = [
            {"match_id": record.id, "number": number, **entry._asdict()}
            for number, entry in enumerate(entries, stored + 1)
        ]
        try:
            if rows:
                connection.execute(_ADD_TO_LOG, rows)
        except sa.exc.IntegrityError as error:
            raise LogConflictError from error
        if any(entry.kind == "seats" for entry in entries):
            connection.execute(seats.delete().filter_by(match_id=record.id))
            _write_seats(connection, record)
        # A match in a class expires with its class, so a plain move need not touch its row.
        if ending or not record.round or any(entry.kind == "undo" for entry in entries):
            fields = {"match": record.id, "updated": time.time(), "ending": ending}
            connection.execute(_UPDATE, fields)

    return change


def set_policy(record: Record) -> Change:
    """Store a change of policy, which is no part of the log."""
    return lambda connection: connection.execute(
        _UPDATE, {"match": record.id, "policy": record.policy}
    )


def _write_seats(connection: sa.Connection, record: Record) -> None:
    rows = [
        {"match_id": record.id, "seat": number, **seat._asdict()}
        for number, seat in enumerate(record.seats, 1)
    ]
    connection.execute(_ADD_SEATS, rows)


def expire(before: float) -> Change:
    """Forget the matches outside classes that have not been touched since some time."""
    old = matches.delete().where(matches.c.round.is_(None), matches.c.updated < before)
    return lambda connection: connection.execute(old)


def count(database: Database) -> int:
    """How many matches are stored."""
    with database.read() as connection:
        return connection.execute(sa.select(sa.func.count()).select_from(matches)).scalar_one()


def load(database: Database, match_id: str) -> Record | None:
    """The match with an id, if there is one."""
    with database.read() as connection:
        row = connection.execute(matches.select().where(matches.c.id == match_id)).first()
        if row is None:
            return None
        seated = connection.execute(
            sa.select(*(seats.c[name] for name in Seat._fields))
            .where(seats.c.match_id == match_id)
            .order_by(seats.c.seat)
        ).all()
        entries = connection.execute(
            sa.select(log.c.kind, log.c.value)
            .where(log.c.match_id == match_id)
            .order_by(log.c.number)
        ).all()
    fields = (row.id, row.owner, row.game, row.options, row.start, row.policy)
    played = tuple(map(Entry._make, entries))
    return Record(*fields, tuple(map(Seat._make, seated)), played, row.round)


def endings(database: Database, player: str, like: Record) -> Sequence[Ending]:
    """How someone's matches with the same game, options and start ended, oldest first.

    Matches in a class are kept apart from those outside it.
    """
    asked = {"player": player, "game": like.game, "start": like.start}
    with database.read() as connection:
        rows = connection.execute(_ENDINGS, asked).all()
    here = (row for row in rows if (row.owner == like.owner if like.round else row.round is None))
    return [row.ending for row in here if row.options == like.options]
