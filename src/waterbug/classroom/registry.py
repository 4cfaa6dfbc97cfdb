"""All the classes on a server: making and deleting them, and keeping time for them."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import time

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, NotFoundError, StorageError
from waterbug.play.live import LiveMatch
from waterbug.play.policy import ClassPolicy
from waterbug.play.service import MatchService
from waterbug.store import classes as stored
from waterbug.store.database import Database

from . import activities, aloud, rounds
from .names import link_pass, new_code, read_code
from .open_class import OpenClass
from .state import ClassState

MOST_CLASSES = 1_000
MOST_PASSES = 40
"""A class's private links and teachers' devices, together."""
CLASS_DAYS = 180
"""A class is deleted this long after it was last used."""
LESSON_HOURS = 2
"""A lesson ends by itself when its teacher has done nothing for this long."""

_TICK = 0.5
_DAY = 86_400

_log = logging.getLogger(__name__)


def no_such_class() -> NotFoundError:
    """The refusal of a code."""
    return NotFoundError(_("There is no class with that code. Check it and try again."))


class ClassRegistry:
    """Every class is held in memory, and is stored before anybody is told of a change."""

    def __init__(self, database: Database, matches: MatchService) -> None:
        self._database, self._matches = database, matches
        self.rooms: dict[str, OpenClass] = {}
        self._joined: dict[str, dict[str, None]] = {}
        """The codes that each browser has joined, the latest last. It may have left since."""
        self._clock: asyncio.Task[None] | None = None
        matches.subscribe(self.notice)

    async def open(self) -> None:
        """Load the classes and carry on with their lessons."""
        for saved in await asyncio.to_thread(stored.load_all, self._database):
            room = self.rooms[saved.code] = OpenClass(saved, self._database, self._matches)
            for pupil in room.roll():
                self.enrol(pupil.player or "", room)
            try:
                await rounds.resume(room)
            except WaterbugError as error:
                _log.error("The round of a class could not be resumed: %s", error)
        await self.new_day()
        self._clock = asyncio.create_task(self._keep_time())

    async def close(self) -> None:
        """Stop keeping time."""
        if self._clock:
            self._clock.cancel()
            await asyncio.gather(self._clock, return_exceptions=True)

    def find(self, code: str) -> OpenClass | None:
        """The class with a typed code."""
        return self.rooms.get(read_code(code))

    @asynccontextmanager
    async def changing(self, room: OpenClass) -> AsyncIterator[None]:
        """Hold a class's lock, unless it is deleted first."""
        async with room.lock:
            if room.deleted:
                raise no_such_class()
            yield

    async def create(self, teacher: str, name: str) -> OpenClass:
        """A new class, open for joining."""
        if len(self.rooms) >= MOST_CLASSES:
            message = _("This server is full: it keeps at most {most:,} classes.")
            raise LimitError(message.format(most=MOST_CLASSES))
        saved = stored.Saved(
            new_code(self.rooms), name, ClassState().to_json(), time(), {teacher}, {}, {}
        )
        await self._database.commit(stored.create(saved))
        room = self.rooms[saved.code] = OpenClass(saved, self._database, self._matches)
        return room

    async def delete(self, room: OpenClass) -> None:
        """Forget a class and all its data. The caller holds its lock."""
        # Close its matches first, so that no move is on its way to a row that has gone.
        room.deleted = True
        await self._matches.set_class_policy(room.code, ClassPolicy())
        try:
            await self._database.commit(stored.delete(room.code))
        except StorageError:
            room.deleted = False
            await self._matches.set_class_policy(room.code, room.lesson.policy)
            raise
        del self.rooms[room.code]
        self._matches.forget(room.code)
        room.touch()
        await asyncio.to_thread(self._database.scrub)

    async def new_link(self, room: OpenClass) -> str:
        """The secret of a new private link. Only its hash is kept."""
        secret = secrets.token_hex(16)
        await self.set_teachers(room, room.teachers | {link_pass(secret)})
        return secret

    async def set_teachers(self, room: OpenClass, passes: set[str]) -> None:
        """Change who may teach a class. The caller holds its lock."""
        if len(passes) > MOST_PASSES:
            raise LimitError(_("This class has too many links and devices. Cancel them first."))
        await self._database.commit(stored.set_teachers(room.code, passes))
        room.teachers = passes
        room.touch()

    def taught_by(self, player: str) -> list[OpenClass]:
        """A teacher's classes, the latest used first."""
        theirs = (room for room in self.rooms.values() if player in room.teachers)
        return sorted(theirs, key=lambda room: -room.used)

    def enrol(self, player: str, room: OpenClass) -> None:
        """Note that a browser has joined a class, or asked to."""
        codes = self._joined.setdefault(player, {})
        codes.pop(room.code, None)
        codes[room.code] = None

    def attended_by(self, player: str) -> list[OpenClass]:
        """The live classes in which a browser is a pupil, the latest joined first."""
        rooms = filter(None, map(self.rooms.get, reversed(self._joined.get(player, {}))))
        return [room for room in rooms if room.lesson.open and room.at(player)]

    def hear(self, player: str) -> None:
        """Note a request of any kind from a browser."""
        for room in filter(None, map(self.rooms.get, self._joined.get(player, ()))):
            room.presence.hear(player)

    def allows(self, player: str, switch: str) -> bool:
        rooms = self.attended_by(player)
        return all(room.lesson.allows(switch) or player in room.teachers for room in rooms)

    def notice(self, live: LiveMatch) -> None:
        if room := self.rooms.get(live.record.owner):
            room.notice(live)

    async def new_day(self) -> None:
        """Let old classes and matches expire. On a full disk, that waits for another day."""
        with suppress(StorageError):
            await self._matches.new_day()
            for room in list(self.rooms.values()):
                if time() - room.used > CLASS_DAYS * _DAY:
                    async with self.changing(room):
                        await self.delete(room)

    async def tick(self, room: OpenClass) -> None:
        """Do what time has made due in a class."""
        async with self.changing(room):
            if time() - room.used > LESSON_HOURS * 3600:
                await activities.end_lesson(room)
            else:
                await rounds.tick(room)
                await aloud.tick(room)

    async def _keep_time(self) -> None:
        today = time() // _DAY
        while True:
            await asyncio.sleep(_TICK)
            if today != (today := time() // _DAY):
                await self.new_day()
            for room in list(self.rooms.values()):
                if not room.lesson.open or room.lock.locked():
                    continue
                try:
                    await self.tick(room)
                except WaterbugError as error:
                    _log.info("Left for the next tick: %s", error)
                except Exception:
                    _log.exception("A class's clock failed.")
                await asyncio.sleep(0)
