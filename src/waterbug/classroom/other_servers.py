"""Keeping up with the other servers on a database: what they store, and who is at them."""

from __future__ import annotations

import asyncio
import logging
import secrets
from functools import cached_property, partial
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from waterbug.play.errors import StorageError
from waterbug.play.record import LogEntry, MatchRecord
from waterbug.play.service import MatchService
from waterbug.store import matches as stored_matches
from waterbug.store import presence
from waterbug.store.database import Database
from waterbug.store.notices import ClassChanged, ClockSaved, MatchAdded, MatchChanged, Notice

from .presence import NEWS_SECONDS, Sighting
from .registry import ClassRegistry

_ROUNDS_AFTER_AN_OUTAGE = 2

_Seen = tuple[float, dict[str, Any]]
"""What a server has seen, and how many seconds ago."""

_log = logging.getLogger(__name__)


class OtherServers:
    def __init__(self, database: Database, matches: MatchService, classes: ClassRegistry) -> None:
        self._database, self._matches, self._classes = database, matches, classes
        self._id = secrets.token_hex(8)

    @cached_property
    def _records(self) -> TypeAdapter[MatchRecord]:
        return TypeAdapter(MatchRecord)

    async def follow(self, notice: Notice) -> None:
        """Bring memory up to date with a change. One that this server made needs nothing."""
        match notice:
            case MatchChanged(match_id, revision, added):
                await self._matches.follow(match_id, revision, [*map(LogEntry._make, added)])
            case MatchAdded(record):
                if record:
                    await self._matches.follow_new(self._records.validate_python(record))
            case ClockSaved():
                self._matches.follow_clock(*notice)
            case ClassChanged():
                await self._classes.follow(*notice)
            case _:
                await self._follow_everything()

    async def keep_sharing_presence(self) -> None:
        """In an outage, and until the others have had time to speak again, their last word stands.

        Otherwise their children would seem to have left, and a vote would close without them.
        """
        others: list[_Seen] = []
        doubtful = 0
        while True:
            doubtful = max(doubtful - 1, 0)
            try:
                latest = await self._exchange()
                others = [*others, *latest] if doubtful else latest
            except StorageError:
                doubtful = _ROUNDS_AFTER_AN_OUTAGE + 1
            except Exception:
                _log.exception("Who is connected could not be shared.")
            self._take_in(others)
            await asyncio.sleep(presence.SHARING_SECONDS)

    async def _exchange(self) -> list[_Seen]:
        """Say who has been here lately, and hear the same of every other server."""
        own = {
            "classes": {it.code: it.presence.sightings() for it in self._classes.in_session()},
            "friends": self._matches.friends_here(),
        }
        exchange = partial(presence.exchange, self._id, to_json(own).decode())
        rows: list[tuple[float, str]] = []
        await self._database.commit(lambda it: rows.extend(exchange(it)), independent=True)
        return [(age, from_json(text)) for age, text in rows if age < NEWS_SECONDS]

    def _take_in(self, others: list[_Seen]) -> None:
        for classroom in self._classes.in_session():
            for age, seen in others:
                sightings = seen["classes"].get(classroom.code, ())
                classroom.presence.merge(map(Sighting._make, sightings), age)
        friends = (tuple(it) for _age, seen in others for it in seen["friends"])
        self._matches.friends_elsewhere = set(friends)

    async def _follow_everything(self) -> None:
        held = self._matches.in_memory()
        revisions = await self._database.fetch(partial(stored_matches.revisions, held))
        await self._classes.refresh()
        for match_id in held:
            if match_id in revisions:
                await self._matches.follow(match_id, revisions[match_id])
            else:
                self._matches.forget_match(match_id)
