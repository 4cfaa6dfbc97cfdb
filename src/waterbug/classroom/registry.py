"""The classes that a server has in memory: finding and making them, and keeping time for them."""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from time import time
from typing import Any

from sqlalchemy import Connection

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, StorageError
from waterbug.play.live import LiveMatch
from waterbug.play.service import MatchService
from waterbug.store import classes as stored
from waterbug.store import hand_ins
from waterbug.store.classes import ClassHeader, SignedIn, StaleRevisionError
from waterbug.store.database import Database

from . import activities, controls, roster, shelf
from .names import CODE_LENGTH, new_code, read_code
from .open_class import OpenClass, no_such_class
from .state import ClassState
from .teaching import answers, paths

MOST_CLASSES = 1_000

_TICK = 0.5
_TICKS_A_LOOK = 4
_TICKS_A_REFRESH = 10
_TICKS_A_SWEEP = 120
_DAY = 86_400

_log = logging.getLogger(__name__)


class ClassRegistry:
    """A class is in memory while its lesson is open. Any other is loaded when it is asked for."""

    def __init__(self, database: Database, matches: MatchService) -> None:
        activities.kinds()  # A stored activity can be read only once its kind is known.
        self._database, self._matches = database, matches
        self._loaded: dict[str, OpenClass] = {}
        self._codes_of: dict[str | None, set[str]] = defaultdict(set)
        """For each browser, every loaded class that it is in, and perhaps some that it has left."""
        self._clock: asyncio.Task[None] | None = None
        matches.subscribe(self._match_changed)

    async def open(self) -> None:
        """Carry on with the lessons that are open."""
        await self.new_day()
        await self.refresh()
        self._clock = asyncio.create_task(self._keep_time())

    async def close(self) -> None:
        """Stop keeping time."""
        if self._clock:
            self._clock.cancel()
            await asyncio.gather(self._clock, return_exceptions=True)

    async def find(self, typed: str) -> OpenClass | None:
        """The class with a typed code."""
        code = typed if typed in self._loaded else read_code(typed)
        if code not in self._loaded and len(code) == CODE_LENGTH:
            if not (loaded := await OpenClass.load(code, self._database, self._matches)):
                return None
            self._keep(loaded)
        classroom = self._loaded.get(code)
        return None if classroom is None or classroom.deleted else classroom

    async def create(
        self, teacher: str, name: str, *also: Callable[[str, Connection], object]
    ) -> OpenClass:
        """A new class, open for joining. `also` are given its code, in its transaction."""
        most = MOST_CLASSES * self._database.scale
        if await self._database.fetch(stored.count) >= most:
            message = _("This server is full: it keeps at most {most:,} classes.")
            raise LimitError(message.format(most=most))
        while True:
            state = ClassState(new_code(), controls.tidy_name(name), time(), frozenset([teacher]))
            with suppress(StaleRevisionError):
                await self._database.commit(
                    partial(stored.add, state.record), *(partial(it, state.code) for it in also)
                )
                return self._keep(OpenClass(state, self._database, self._matches))

    async def delete(self, classroom: OpenClass) -> None:
        """Forget a class and all its data."""
        await classroom.change(OpenClass.delete)
        self._loaded.pop(classroom.code, None)

    async def taught_by(self, player: str) -> list[ClassHeader]:
        """A teacher's classes, the latest used first."""
        return await self._database.fetch(partial(stored.taught_by, player))

    def in_session(self) -> list[OpenClass]:
        """The classes whose lessons are open."""
        return [it for it in self._loaded.values() if it.state.open and not it.deleted]

    def attended_by(self, player: str) -> OpenClass | None:
        """The class in session in which a browser is a pupil."""
        return next((it for it in self._with_pupil(player) if it.state.open), None)

    def taught_now_by(self, player: str) -> OpenClass | None:
        """A class in session of which a browser is a teacher."""
        known = self._known_to(player)
        return next((it for it in known if it.state.open and player in it.state.teachers), None)

    async def signed_in(self, player: str) -> SignedIn | None:
        """The pupil whose work a browser shows, if any."""
        if classroom := self.attended_by(player):
            pupil = max(classroom.state.pupils_at(player), key=lambda it: it.joined)
            return SignedIn(classroom.code, pupil.number, pupil.nickname)
        return next(iter(await self._database.fetch(partial(stored.signed_in, player))), None)

    async def leave_others(self, classroom: OpenClass, player: str) -> None:
        """A browser is in one class at a time: the one that it came to last."""
        pupils = await self._database.fetch(partial(stored.signed_in, player))
        asked = {it.code for it in self.in_session() if player in it.state.claims}
        for code in ({pupil.code for pupil in pupils} | asked) - {classroom.code}:
            if other := await self.find(code):
                await other.change(roster.step_away, player)

    def hear(self, player: str) -> None:
        """Note a request of any kind from a browser."""
        for classroom in self._with_pupil(player):
            classroom.presence.hear(player)

    def allows(self, player: str, switch: str) -> bool:
        """Whether a browser may have some kind of help, which its class can switch off."""
        if not (classroom := self.attended_by(player)):
            return True
        return classroom.state.allows(switch, player) or player in classroom.state.teachers

    async def play_again(self, live: LiveMatch, player: str) -> LiveMatch:
        """The next match for somebody who wants another after one in a class."""
        if not (classroom := await self.find(live.record.owner)):
            raise no_such_class()
        return await classroom.change(controls.play_again, live.record.id, player)

    async def follow(
        self, code: str, revision: int | None, row: Mapping[str, Any] | None = None
    ) -> None:
        """Catch up with a revision that any server has stored, or with None a deletion."""
        classroom = self._loaded.get(code) if revision is None else await self.find(code)
        if classroom and (revision is None or revision > classroom.state.revision):
            await classroom.reload(revision, row)
        if classroom and classroom.deleted:
            self._loaded.pop(code, None)

    async def refresh(self) -> None:
        """Catch up with what anybody else has stored."""
        loaded = [*self._loaded]
        revisions = await self._database.fetch(partial(stored.revisions, loaded))
        for code in dict.fromkeys([*loaded, *revisions]):
            await self.follow(code, revisions.get(code))

    async def new_day(self) -> None:
        """Let go of unused classes, and sweep the galleries. On a full disk, that waits."""
        for code, classroom in list(self._loaded.items()):
            if not (classroom.state.open or classroom.watched or classroom.lock.locked()):
                del self._loaded[code]
        self._codes_of.clear()
        for classroom in self._loaded.values():
            self._index(classroom)
        with suppress(StorageError):
            await self._matches.new_day()
            await self._sweep_galleries()

    def _keep(self, classroom: OpenClass) -> OpenClass:
        """The one copy of a class, which is this one unless another arrived meanwhile."""
        kept = self._loaded.setdefault(classroom.code, classroom)
        kept.on_new_people = self._index
        self._index(kept)
        return kept

    def _index(self, classroom: OpenClass) -> None:
        state = classroom.state
        for player in (*state.teachers, *(pupil.player for pupil in state.members)):
            self._codes_of[player].add(classroom.code)

    def _known_to(self, player: str) -> list[OpenClass]:
        loaded = map(self._loaded.get, self._codes_of.get(player, ()))
        return [it for it in loaded if it and not it.deleted]

    def _with_pupil(self, player: str) -> list[OpenClass]:
        return [it for it in self._known_to(player) if it.state.pupils_at(player)]

    def _match_changed(self, live: LiveMatch) -> None:
        if classroom := self._loaded.get(live.record.owner):
            classroom.match_changed(live)

    async def _sweep_galleries(self) -> None:
        before = time() - shelf.PUT_BACK_SECONDS
        await self._database.commit(hand_ins.DESIGNS.expire(before), hand_ins.GAMES.expire(before))

    async def _keep_time(self) -> None:
        today = time() // _DAY
        for tick in count(1):
            await asyncio.sleep(_TICK)
            if today != (today := time() // _DAY):
                await _do_chore(self.new_day)
            if not tick % _TICKS_A_REFRESH:
                await _do_chore(self.refresh)
            if not self._database.peers.leading:
                continue
            if not tick % _TICKS_A_SWEEP:
                await _do_chore(self._sweep_galleries)
            for classroom in self.in_session():
                if not classroom.lock.locked():
                    await _do_chore(partial(classroom.change, controls.tick))
                if classroom.state.lesson and classroom.state.lesson.stopped:
                    await _do_chore(partial(classroom.change, answers.restart_stopped))
                if classroom.state.lesson and not tick % _TICKS_A_LOOK:
                    await _do_chore(partial(paths.note_finished, classroom))


async def _do_chore(chore: Callable[[], Awaitable[None]]) -> None:
    try:
        await chore()
    except WaterbugError as error:
        _log.info("Left for next time: %s", error)
    except Exception:
        _log.exception("A class's clock failed.")
    await asyncio.sleep(0)
