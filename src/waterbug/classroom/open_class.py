"""One class in memory: a copy of what is stored, who is connected, and the one way to change it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError, StaleVersionError, StorageError
from waterbug.play.live import LiveMatch
from waterbug.play.open_match import OpenMatch
from waterbug.play.policy import ClassPolicy
from waterbug.play.service import MatchService
from waterbug.store import classes as stored
from waterbug.store.classes import Pupil, StaleRevisionError
from waterbug.store.database import Change, Database
from waterbug.store.ownership import pupil_id

from .activity import NoActivity, PupilProgress
from .presence import Presence
from .state import ClassState

P = ParamSpec("P")
T = TypeVar("T")

MOST_TRIES = 500
"""At one change. Another server may get in first once for each child of the largest class."""

before_opening: ContextVar[Callable[[OpenClass], Awaitable[None]] | None]
before_opening = ContextVar("before_opening", default=None)
"""What may refuse, if the request in hand turns out to open a lesson."""

_log = logging.getLogger(__name__)


def no_such_class() -> NotFoundError:
    """The refusal of a code."""
    return NotFoundError(_("There is no class with that code. Check it and try again."))


class OpenClass:
    """Whatever is not read from the store says only who is connected, and for how long."""

    def __init__(self, state: ClassState, database: Database, service: MatchService) -> None:
        self.code, self.state, self.database, self.service = state.code, state, database, service
        self.deleted = False
        self.matches: dict[str, LiveMatch] = {}
        """Those of the activity, each as it stands."""
        self.lock = asyncio.Lock()
        self.presence = Presence()
        self.opened_at = monotonic()
        self.resumed = state.activity.round is not None
        """Its round was going on before it was loaded."""
        self.on_new_people: Callable[[OpenClass], None] = lambda _classroom: None
        self._held: dict[str, OpenMatch] = {}
        """While these are held, the service keeps them up to date, even if nobody is watching."""
        self._changed_at: dict[str, float] = {}
        self._reads: dict[object, asyncio.Future[Any]] = {}
        self._watchers: dict[asyncio.Event, str] = {}

    @classmethod
    async def load(cls, code: str, database: Database, service: MatchService) -> OpenClass | None:
        """The class with a code, if there is one."""
        if not (record := await database.fetch(partial(stored.load, code))):
            return None
        classroom = cls(ClassState.read(record), database, service)
        await classroom._resume(classroom.state)
        return classroom

    # Changing it.

    async def change(
        self,
        make: Callable[Concatenate[OpenClass, P], Awaitable[T]],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> T:
        """Call a function that may `save`, one at a time. If this copy was stale, call it again."""
        async with self.lock:
            for _try in range(MOST_TRIES):
                if self.deleted:
                    raise no_such_class()
                try:
                    return await make(self, *arguments, **keywords)
                except StaleRevisionError:
                    await self._reload()
        raise StaleVersionError

    async def save(
        self,
        state: ClassState,
        *also: Change,
        through: Callable[..., Awaitable[object]] | None = None,
    ) -> None:
        """Store a state as the revision after the one that it was made from, and go on from it.

        `also` shares its transaction. So does a change to matches that it is stored `through`.
        """
        if state.revision != self.state.revision:
            raise StaleRevisionError
        if state.open and not self.state.open and (check := before_opening.get()):
            await check(self)
        state = replace(state, revision=state.revision + 1)
        update = partial(stored.update, self.state.record, state.record)
        await (through or self.database.commit)(update, *also)
        if state.policy != self.state.policy:
            await self.service.set_class_policy(self.code, state.policy)
        await self._adopt(state)

    async def reload(
        self, revision: int | None = None, row: Mapping[str, Any] | None = None
    ) -> None:
        """Catch up with the store, or with some `revision` of it, whose `row` may be known."""
        async with self.lock:
            behind = None if revision is None else revision - self.state.revision
            if self.deleted or (behind is not None and behind < 1):
                return
            if behind == 1 and row:
                await self._resume(self.state.with_row(row))
            else:
                await self._reload()

    async def delete(self) -> None:
        """Forget the class and all its data."""
        # Close its matches first, so that no move is on its way to a row that has gone.
        await self.service.set_class_policy(self.code, ClassPolicy())
        try:
            await self.database.commit(partial(stored.delete, self.code))
        except StorageError:
            await self.service.set_class_policy(self.code, self.state.policy)
            raise
        self._forget()
        await asyncio.to_thread(self.database.scrub)

    def match_changed(self, live: LiveMatch) -> None:
        """Hear of a stored change to one of the class's matches."""
        key = live.record.id
        if old := self.matches.get(key):
            self.matches[key] = live
            if live.version != old.version:
                self._changed_at[key] = monotonic()
            if self.state.activity.tells_of_moves:
                self._wake(None)
            elif not live.to_move:  # Those who were out come back to see the end.
                self._wake({seat.player for seat in live.record.seats})
        if not live.record.policy.practice and not (live.to_move and (old or live).to_move):
            self._reads.clear()

    # Reading it.

    async def read(self, query: Callable[[str, Any], T]) -> T:
        """What a query of the store gives for this class. It is kept until that may differ."""
        reading: asyncio.Future[T] | None = self._reads.get(query)
        if reading is None or (reading.done() and reading.exception()):
            fetching = self.database.fetch(partial(query, self.code))
            reading = self._reads[query] = asyncio.ensure_future(fetching)
        return await asyncio.shield(reading)

    def progress(self, number: int) -> PupilProgress:
        return self.state.activity.progress(self, number)

    def match_of(self, player: str) -> LiveMatch | None:
        """The match that a pupil's browser should be showing."""
        theirs = [self.progress(pupil.number) for pupil in self.state.pupils_at(player)]
        main = next((it.match for it in theirs if it.match), None)
        alone = next((it.practice for it in theirs if it.practice), None)
        return alone if alone and (not main or main.to_move) else main

    def present(self) -> list[Pupil]:
        """The pupils who were heard from lately."""
        return [pupil for pupil in self.state.members if self.presence.can_play(pupil.player)]

    def age(self, live: LiveMatch) -> float:
        """For how many seconds the players of one of `matches` have had it as it is."""
        return monotonic() - self._changed_at[live.record.id]

    @property
    def watched(self) -> bool:
        return bool(self._watchers)

    @contextmanager
    def watch(self, player: str) -> Iterator[asyncio.Event]:
        """An event that is set at every change that a browser need hear of at once."""
        changed = asyncio.Event()
        self._watchers[changed] = player
        try:
            with self.presence.connection(player):
                yield changed
        finally:
            del self._watchers[changed]

    async def _reload(self) -> None:
        if record := await self.database.fetch(partial(stored.load, self.code)):
            await self._resume(ClassState.read(record))
        else:
            await self.service.set_class_policy(self.code, ClassPolicy())
            self._forget()

    async def _resume(self, state: ClassState) -> None:
        await self.service.set_class_policy(self.code, state.policy)
        try:
            await self._adopt(state)
        except WaterbugError as error:  # Its game may have been taken away.
            _log.error("The round of a class could not be resumed: %s", error)
            await self._adopt(replace(state, activity=NoActivity()))

    async def _adopt(self, state: ClassState) -> None:
        """Make a stored state the current one, and tell whom it concerns."""
        keys = state.activity.match_ids
        held = {key: self._held.get(key) or await self.service.open(key) for key in keys}
        old, self.state, self._held, now = self.state, state, held, monotonic()
        self.matches = {key: opened.live for key, opened in held.items()}
        since = self._changed_at if state.paused == old.paused else {}
        self._changed_at = {key: since.get(key, now) for key in keys}
        if state.open and not old.open:
            self.opened_at = now
        if (state.open and not old.open) or state.roll_calls != old.roll_calls:
            self.presence.call_roll()
        if state.pupils != old.pupils:
            self._note_changes_of_browser(old)
        if (state.pupils, state.teachers) != (old.pupils, old.teachers):
            self.on_new_people(self)
        self._reads.clear()
        self._wake(_affected(old, state))

    def _forget(self) -> None:
        self.deleted = True
        for owner in (self.code, *(pupil_id(self.code, number) for number in self.state.pupils)):
            self.service.forget(owner)
        self._wake(None)

    def _note_changes_of_browser(self, old: ClassState) -> None:
        """When a pupil changes browser, the store gives some matches to another owner."""
        for number, pupil in self.state.pupils.items():
            was = old.pupils.get(number)
            if pupil.browser != (was and was.browser):
                for owner in filter(None, (pupil.browser, pupil_id(self.code, number))):
                    self.service.forget(owner)
            if pupil.player and not was:
                self.presence.hear(pupil.player)  # They may have joined at another server.

    def _wake(self, players: set[str | None] | None) -> None:
        for changed, player in self._watchers.items():
            if players is None or player in players:
                changed.set()


def _affected(old: ClassState, new: ClassState) -> set[str | None] | None:
    """The browsers that a change concerns, or None for all. Most changes are rematches."""
    only_activity = replace(old, revision=new.revision, activity=new.activity) == new
    if not only_activity or new.activity == old.activity or new.activity.kind != old.activity.kind:
        return None
    numbers = new.activity.affected_since(old.activity)
    return None if numbers is None else {new.pupils[number].player for number in numbers}
