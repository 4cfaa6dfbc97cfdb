"""Keeping up with the other servers on a database: what they store, and who is at them."""

from __future__ import annotations

import asyncio
import logging
import secrets
from functools import cached_property, partial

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
        while True:
            try:
                if self._database.peers.connected:
                    await self.share_presence()
            except StorageError:
                pass  # It is tried again soon.
            except Exception:
                _log.exception("Who is connected could not be shared.")
            await asyncio.sleep(presence.SHARING_SECONDS)

    async def share_presence(self) -> None:
        """Say who has been here lately, and hear the same of every other server."""
        classes = {it.code: it.presence for it in self._classes.in_session()}
        own = {
            "classes": {code: it.sightings() for code, it in classes.items()},
            "friends": self._matches.friends_here(),
        }
        exchange = partial(presence.exchange, self._id, to_json(own).decode())
        others: list[tuple[float, str]] = []
        await self._database.commit(
            lambda connection: others.extend(exchange(connection)), independent=True
        )
        friends: set[tuple[str, str]] = set()
        for age, seen in ((age, from_json(text)) for age, text in others if age < NEWS_SECONDS):
            friends.update(map(tuple, seen["friends"]))
            for code in classes.keys() & seen["classes"].keys():
                classes[code].merge(map(Sighting._make, seen["classes"][code]), age)
        self._matches.friends_elsewhere = friends

    async def _follow_everything(self) -> None:
        held = self._matches.in_memory()
        revisions = await self._database.fetch(partial(stored_matches.revisions, held))
        await self._classes.refresh()
        for match_id in held:
            if match_id in revisions:
                await self._matches.follow(match_id, revisions[match_id])
            else:
                self._matches.forget_match(match_id)
