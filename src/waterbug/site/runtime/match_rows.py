"""Matches in a browser's storage. `MatchStore` says what each method promises."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from time import time
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from waterbug.play.errors import StaleVersionError
from waterbug.play.policy import ClassPolicy
from waterbug.play.ports import BotBeaten, MatchStore, UnfinishedMatch
from waterbug.play.record import LogEntry, MatchEnding, MatchRecord

from .rows import Change, Row, Rows

KEY = "match "
"""Before an id, it makes a key. Alone, it is the tag of every match."""


class DatedMatch(NamedTuple):
    changed: float
    record: MatchRecord


_HEAD = TypeAdapter(DatedMatch)


def match_row(dated: DatedMatch) -> Row:
    """The log is the body, so that a listing need not read it."""
    record, ending = dated.record, dated.record.ending
    tags = [KEY, f"game {record.game}"]
    if ending and ending.winner and not ending.loaded:
        winner = record.seats[ending.winner - 1]
        tags += [] if winner.level else [f"won by {winner.player}"]
    head = _HEAD.dump_json(dated._replace(record=replace(record, log=()))).decode()
    return Row(KEY + record.id, record.revision + 1, tags, head, json.dumps(record.log))


def match_in(row: Row) -> DatedMatch:
    changed, record = _HEAD.validate_json(row.head)
    log = tuple(map(LogEntry._make, json.loads(row.body)))
    return DatedMatch(changed, replace(record, log=log))


class MatchRows(MatchStore):
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def add(self, records: Sequence[MatchRecord], *also: Any) -> None:
        if not await self._rows.swap(*(Change(0, _as_of_now(record)) for record in records)):
            raise StaleVersionError

    async def update(self, old: MatchRecord, new: MatchRecord, *also: Any) -> None:
        if not await self._rows.swap(Change(old.revision + 1, _as_of_now(new))):
            raise StaleVersionError

    async def save_clock(self, record: MatchRecord, seconds_used: float) -> None:
        row = _as_of_now(replace(record, seconds_used=seconds_used))
        await self._rows.swap(Change(row.revision, row))

    async def load(self, match_id: str) -> MatchRecord | None:
        row = await self._rows.get(KEY + match_id)
        return match_in(row).record if row else None

    async def class_policy(self, code: str) -> ClassPolicy:
        return ClassPolicy()

    async def endings(self, player: str, like: MatchRecord) -> list[MatchEnding]:
        return [
            it.ending
            for _changed, it in await self._oldest_first(f"game {like.game}")
            if it.ending and (it.options, it.start) == (like.options, like.start)
            if it.owner == player or _seats(it, player)
        ]

    async def bots_beaten(self, player: str) -> list[BotBeaten]:
        return [
            BotBeaten(seat.level, it.game, it.options, it.start)
            for _changed, it in await self._oldest_first(f"won by {player}")
            for seat in it.seats
            if seat.level
        ]

    async def unfinished(self, player: str, game: str) -> UnfinishedMatch | None:
        return _latest([it for _changed, it in await self._oldest_first(f"game {game}")], player)

    async def unfinished_by_link(self, player: str, since: float) -> UnfinishedMatch | None:
        recent = (it for changed, it in await self._oldest_first(KEY) if changed > since)
        return _latest([it for it in recent if it.policy.shared], player)

    async def count(self) -> int:
        return len(await self._rows.tagged(KEY))

    async def _oldest_first(self, tag: str) -> list[DatedMatch]:
        """Without their logs."""
        found = (_HEAD.validate_json(row.head) for row in await self._rows.tagged(tag))
        return sorted(found, key=lambda it: it.changed)


def _as_of_now(record: MatchRecord) -> Row:
    return match_row(DatedMatch(time(), record))


def _seats(record: MatchRecord, player: str) -> bool:
    return any(seat.player == player for seat in record.seats)


def _latest(records: Sequence[MatchRecord], player: str) -> UnfinishedMatch | None:
    last = next((it for it in reversed(records) if _seats(it, player)), None)
    return UnfinishedMatch(last.id, last.game) if last and not last.ending else None
