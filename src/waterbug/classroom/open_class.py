"""One class in memory."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from time import monotonic, time
from typing import Any, Literal, NamedTuple

from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError
from waterbug.play.live import LiveMatch
from waterbug.play.service import MatchService
from waterbug.store import classes as stored
from waterbug.store.classes import Pupil, Saved
from waterbug.store.database import Change, Database
from waterbug.store.hand_ins import HandIn
from waterbug.store.results import Outcome

from .presence import Presence
from .state import Activity, ClassState


class Ask(NamedTuple):
    """A browser's request to have a number back."""

    player: str
    sharing: bool
    """The child already on that device stays on it."""


class Notice(NamedTuple):
    """What became of a number that a browser had or asked for, until its child has read that."""

    what: Literal["refused", "moved", "removed", "unanswered"]
    number: int


@dataclass
class RoundSeating:
    """Who is playing where in the current round. It follows from the stored seats."""

    matches: dict[str, LiveMatch] = field(default_factory=dict)
    changed: dict[str, float] = field(default_factory=dict)
    main: dict[int, str] = field(default_factory=dict)
    """Each pupil's match."""
    practice: dict[int, str] = field(default_factory=dict)
    """The count on their own of a pupil who is out, or is waiting for a circle."""
    streaks: dict[int, int] = field(default_factory=dict)
    resting: set[int] = field(default_factory=set)
    """Pupils for whom a bot has taken over. They get no new game until they are back."""

    def seat(self, live: LiveMatch, numbers: Sequence[int] | None = None) -> None:
        """Make a match the current one of its pupils, or of some of them."""
        key, record = live.record.id, live.record
        for number in numbers or [seat.pupil for seat in record.seats if seat.pupil]:
            self.practice.pop(number, None)
            (self.practice if record.policy.practice else self.main)[number] = key
        self.matches[key], self.changed[key] = live, monotonic()

    def tidy(self) -> None:
        """Let go of the matches that everybody has left."""
        for key in self.matches.keys() - {*self.main.values(), *self.practice.values()}:
            del self.matches[key], self.changed[key]

    def age(self, live: LiveMatch) -> float:
        """Seconds since a match last changed."""
        return monotonic() - self.changed[live.record.id]

    def main_of(self, number: int) -> LiveMatch | None:
        """A pupil's match with others."""
        return self.matches.get(self.main.get(number, ""))

    def members(self, live: LiveMatch) -> list[int]:
        """The pupils who are still at a match, by seat."""
        numbers = (seat.pupil for seat in live.record.seats if seat.pupil)
        return [number for number in numbers if self.main.get(number) == live.record.id]

    def games(self) -> list[LiveMatch]:
        """The matches that are not practice, each in a steady place from one game to the next."""
        keys = dict.fromkeys(key for _number, key in sorted(self.main.items()))
        return [self.matches[key] for key in keys]


class OpenClass:
    """Changes are made one at a time, under `lock`, and count only once they are stored."""

    def __init__(self, saved: Saved, database: Database, matches: MatchService) -> None:
        self.database, self.matches = database, matches
        self.code, self.name, self.used = saved.code, saved.name, saved.used
        self.teachers, self.pupils, self.votes = saved.teachers, saved.pupils, saved.votes
        self.lesson = ClassState.from_json(saved.lesson)
        self.lock = asyncio.Lock()
        self.deleted = False
        self.opened = monotonic()
        self.resumed = False
        """Its round was going on before the server started."""
        self.presence = Presence()
        self.tables = RoundSeating()
        self.asks: dict[int, Ask] = {}
        self.notices: dict[str, Notice] = {}
        self.neighbours: dict[int, int] = {}
        """Whom each child says they are sitting beside today."""
        self.device_test: bool | None = None
        """Whether the device last tested could use WebSockets. None if none has got through."""
        self.last_poll: Activity | None = None
        self.ballot_words: dict[tuple[str, str], str] = {}
        """The moves of the current poll in words, which take a drawing each to find."""
        self.rendered: dict[object, Any] = {}
        """For each view, the parts that it last had, to be used again while they stay the same."""
        self.outcomes: asyncio.Future[list[Outcome]] | None = None
        self.hand_ins: list[HandIn] | None = None
        self._watchers: dict[asyncio.Event, str] = {}

    def roll(self) -> list[Pupil]:
        """The pupils who have not been removed."""
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    def pupil(self, number: int) -> Pupil:
        """The pupil with a number, removed or not."""
        if number not in self.pupils:
            message = _("Nobody in this class has the number {number}.")
            raise NotFoundError(message.format(number=number))
        return self.pupils[number]

    def at(self, player: str | None) -> list[Pupil]:
        """The children who are using a browser."""
        return [p for p in self.pupils.values() if player and p.player == player and not p.removed]

    def present(self) -> list[Pupil]:
        """The pupils who were heard from lately."""
        return [pupil for pupil in self.roll() if self.presence.lately(pupil.player)]

    def match_of(self, player: str) -> LiveMatch | None:
        """The match that a pupil's browser should be showing."""
        tables, numbers = self.tables, [pupil.number for pupil in self.at(player)]
        main = next(filter(None, map(tables.main_of, numbers)), None)
        alone = next(filter(None, map(tables.practice.get, numbers)), None)
        return tables.matches[alone] if alone and (not main or main.to_move) else main

    async def change(self, *also: Change, begin: Sequence[LiveMatch] = (), **fields: Any) -> None:
        """Change fields of the lesson, in one transaction with new matches and other changes."""
        lesson = replace(self.lesson, **fields)
        saving = stored.update(self.code, lesson=lesson.to_json(), policy=vars(lesson.policy))
        begun = await self.matches.begin_all(begin, saving, *also)
        if lesson.serial != self.lesson.serial:
            self.tables, self.ballot_words = RoundSeating(), {}
        if self.lesson.activity.kind == "poll":
            self.last_poll = self.lesson.activity
        if lesson.paused != self.lesson.paused:
            self.tables.changed = dict.fromkeys(self.tables.changed, monotonic())
        if lesson.open and not self.lesson.open:
            self.opened = monotonic()
        self.lesson, self.used = lesson, time()
        for live in begun:
            self.tables.seat(live)
        await self.matches.set_class_policy(self.code, lesson.policy)
        self.touch()

    async def begin(self, lives: Sequence[LiveMatch]) -> None:
        """Start more matches in the current round."""
        if lives:
            for live in await self.matches.begin_all(lives):
                self.tables.seat(live)
            self.tables.tidy()
            self.touch(seat.pupil for live in lives for seat in live.record.seats if seat.pupil)

    def notice(self, live: LiveMatch) -> None:
        """Hear of a change to one of the class's matches."""
        tables, key = self.tables, live.record.id
        if old := tables.matches.get(key):
            tables.matches[key] = live
            if live.version != old.version:
                tables.changed[key] = monotonic()
        if old and not live.to_move:
            self.touch(tables.members(live))  # Those who were out come back to see the end.
        if not live.record.policy.practice and not (live.to_move and (old or live).to_move):
            self.outcomes = None

    def touch(self, only: Iterable[int] | None = None) -> None:
        """Wake every page that is following the class, or `only` some pupils' pages."""
        players = None if only is None else {self.pupils[number].player for number in only}
        for changed, player in self._watchers.items():
            if players is None or player in players:
                changed.set()

    @contextmanager
    def watch(self, player: str) -> Iterator[asyncio.Event]:
        """An event that is set at every change but a move."""
        changed = asyncio.Event()
        self._watchers[changed] = player
        try:
            with self.presence.connection(player):
                yield changed
        finally:
            del self._watchers[changed]
