"""Matches in SQL. `MatchStore` says what each method promises."""

from __future__ import annotations

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa

from waterbug.play.errors import StaleVersionError
from waterbug.play.policy import ClassPolicy, MatchPolicy
from waterbug.play.ports import BotBeaten, MatchStore, UnfinishedMatch
from waterbug.play.record import LogEntry, MatchEnding, MatchRecord, Seat

from . import direct, notices
from .database import Change, Database
from .notices import ClockSaved, MatchAdded, MatchChanged
from .tables import classes, log, matches, seats

_ADD_MATCH = """INSERT INTO matches
    (id, owner, game, start, options, policy, ending, round, revision, created, updated)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_ADD_SEAT = """INSERT INTO seats (match_id, seat, player, level, badge, pupil, name)
    VALUES (?, ?, ?, ?, ?, ?, ?)"""
_MOVE_ON = """UPDATE matches SET revision = ?, updated = ?, ending = ?, seconds_used = ?
    WHERE id = ? AND revision = ?"""
_ADD_TO_LOG = "INSERT INTO log (match_id, number, kind, value) VALUES (?, ?, ?, ?)"
_ENDINGS = """SELECT owner, round, CAST(options AS TEXT), CAST(ending AS TEXT) FROM matches
    WHERE id IN (
        SELECT match_id FROM seats WHERE player = ? UNION SELECT id FROM matches WHERE owner = ?
    ) AND game = ? AND start = ? AND ending IS NOT NULL ORDER BY updated"""
# Built once: making a statement takes longer than running it.
_UPDATE = matches.update().filter_by(id=sa.bindparam("match"), revision=sa.bindparam("from"))
_IDS: sa.BindParameter[Sequence[str]] = sa.bindparam("ids", expanding=True)
_MATCHES = matches.select().where(matches.c.id.in_(_IDS))
_SEATS = (
    sa.select(seats.c.match_id, *(seats.c[name] for name in Seat._fields))
    .where(seats.c.match_id.in_(_IDS))
    .order_by(seats.c.seat)
)
_LOGS = (
    sa.select(log.c.match_id, log.c.kind, log.c.value)
    .where(log.c.match_id.in_(_IDS))
    .order_by(log.c.match_id, log.c.number)
)
_SEATED = sa.select(seats.c.match_id).filter_by(player=sa.bindparam("player"))
_LATEST = (
    sa.select(matches.c.id, matches.c.game, matches.c.ending)
    .where(matches.c.id.in_(_SEATED), matches.c.round.is_(None))
    .order_by(matches.c.updated.desc())
    .limit(1)
)
_OWN_SEAT, _BOT_SEAT = seats.alias("own"), seats.alias("bot")
_BOTS_BEATEN = (
    sa.select(_BOT_SEAT.c.level, matches.c.game, matches.c.options, matches.c.start)
    .select_from(_OWN_SEAT.join(matches).join(_BOT_SEAT))
    .where(_OWN_SEAT.c.player == sa.bindparam("player"), _OWN_SEAT.c.level.is_(None))
    .where(
        _BOT_SEAT.c.level.is_not(None), matches.c.ending["winner"].as_integer() == _OWN_SEAT.c.seat
    )
    .where(matches.c.ending["loaded"].as_boolean().is_not(True))
)


class SqlMatches(MatchStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, records: Sequence[MatchRecord], *also: Change) -> None:
        await self._database.commit(*(partial(_add, record) for record in records), *also)

    async def update(self, old: MatchRecord, new: MatchRecord, *also: Change) -> None:
        await self._database.commit(partial(_update, old, new), *also, independent=not also)

    async def save_clock(self, record: MatchRecord, seconds_used: float) -> None:
        await self._database.commit(partial(_save_clock, record, seconds_used), independent=True)

    async def load(self, match_id: str) -> MatchRecord | None:
        return next(iter(await self._database.fetch(partial(load_many, [match_id]))), None)

    async def class_policy(self, code: str) -> ClassPolicy:
        rows = await self._database.rows(sa.select(classes.c.policy).filter_by(code=code))
        return ClassPolicy(**rows[0].policy) if rows else ClassPolicy()

    async def endings(self, player: str, like: MatchRecord) -> list[MatchEnding]:
        return await self._database.fetch(partial(_endings, player, like))

    async def bots_beaten(self, player: str) -> list[BotBeaten]:
        return [*map(BotBeaten._make, await self._database.rows(_BOTS_BEATEN, player=player))]

    async def unfinished(self, player: str, game: str) -> UnfinishedMatch | None:
        return await self._latest(player, matches.c.game == game)

    async def unfinished_by_link(self, player: str, since: float) -> UnfinishedMatch | None:
        shared = matches.c.policy["shared"].as_boolean()
        return await self._latest(player, (matches.c.updated > since) & shared)

    async def count(self) -> int:
        query = sa.select(sa.func.count()).select_from(matches)
        return await self._database.fetch(lambda connection: connection.execute(query).scalar_one())

    async def _latest(self, player: str, kind: sa.ColumnElement[bool]) -> UnfinishedMatch | None:
        rows = await self._database.rows(_LATEST.where(kind), player=player)
        return next((UnfinishedMatch(row.id, row.game) for row in rows if not row.ending), None)


def _add(record: MatchRecord, connection: sa.Connection) -> None:
    texts = map(json.dumps, (record.options, vars(record.policy)))
    ending, now = record.ending and json.dumps(vars(record.ending)), time.time()
    names, numbers = (record.id, record.owner, record.game), (record.round, record.revision)
    try:
        direct.run(connection, _ADD_MATCH, *names, record.start, *texts, ending, *numbers, now, now)
    except sa.exc.IntegrityError as error:
        raise StaleVersionError from error
    for number, seat in enumerate(record.seats, 1):
        direct.run(connection, _ADD_SEAT, record.id, number, *seat)
    entries = enumerate(record.log, 1)
    if rows := [{"match_id": record.id, "number": n, **entry._asdict()} for n, entry in entries]:
        connection.execute(log.insert(), rows)
    if record.round:
        notices.send(MatchAdded(record), connection)


def _update(old: MatchRecord, new: MatchRecord, connection: sa.Connection) -> None:
    if len(new.log) > len(old.log):
        ending = new.ending and json.dumps(vars(new.ending))
        values = new.revision, time.time(), ending, new.seconds_used, old.id, old.revision
        found = direct.run(connection, _MOVE_ON, *values).rowcount
    else:
        fields = {"match": old.id, "from": old.revision, "revision": new.revision}
        found = connection.execute(_UPDATE, fields).rowcount
    if not found:
        raise StaleVersionError
    if new.policy != old.policy:
        connection.execute(matches.update().filter_by(id=new.id), {"policy": vars(new.policy)})
    for number, entry in enumerate(new.log[len(old.log) :], len(old.log) + 1):
        direct.run(connection, _ADD_TO_LOG, new.id, number, *entry)
    for number, (was, seat) in enumerate(zip(old.seats, new.seats, strict=True), 1):
        if seat != was:
            theirs = seats.update().filter_by(match_id=new.id, seat=number)
            connection.execute(theirs, seat._asdict())
    only_log = (old.seats, old.policy) == (new.seats, new.policy)
    added = new.log[len(old.log) :] if only_log else ()
    notices.send(MatchChanged(new.id, new.revision, added), connection)


def _save_clock(record: MatchRecord, seconds_used: float, connection: sa.Connection) -> None:
    fields = {"match": record.id, "from": record.revision, "seconds_used": seconds_used}
    connection.execute(_UPDATE, fields)
    notices.send(ClockSaved(record.id, record.revision, seconds_used), connection)


def _endings(player: str, like: MatchRecord, connection: sa.Connection) -> list[MatchEnding]:
    rows = direct.run(connection, _ENDINGS, player, player, like.game, like.start)
    return [
        MatchEnding(**json.loads(ending))
        for owner, round, options, ending in rows
        if (owner == like.owner if like.round else round is None)
        and json.loads(options) == like.options
    ]


def revisions(ids: Sequence[str], connection: sa.Connection) -> dict[str, int]:
    """Of those among some matches that exist."""
    query = sa.select(matches.c.id, matches.c.revision).where(matches.c.id.in_(_IDS))
    return {row.id: row.revision for row in connection.execute(query, {"ids": ids})}


def load_many(ids: Sequence[str], connection: sa.Connection) -> list[MatchRecord]:
    """Those of some matches that exist, in three queries however many they are."""
    if not (rows := connection.execute(_MATCHES, {"ids": ids}).all()):
        return []
    seated: dict[str, list[Seat]] = defaultdict(list)
    logs: dict[str, list[LogEntry]] = defaultdict(list)
    for key, *seat in connection.execute(_SEATS, {"ids": ids}):
        seated[key].append(Seat(*seat))
    for key, kind, value in connection.execute(_LOGS, {"ids": ids}):
        logs[key].append(LogEntry(kind, value))
    return [
        MatchRecord(
            *(row.id, row.owner, row.game, row.options, row.start),
            policy=MatchPolicy(**row.policy),
            seats=tuple(seated[row.id]),
            log=tuple(logs[row.id]),
            round=row.round,
            ending=row.ending and MatchEnding(**row.ending),
            revision=row.revision,
            seconds_used=row.seconds_used,
        )
        for row in rows
    ]
