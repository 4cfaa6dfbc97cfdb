"""Who is playing where in a round."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from waterbug.classroom.activity import Activity, PupilProgress
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.play.live import LiveMatch
from waterbug.store.classes import Pupil

from .pairing import Unit


@dataclass(frozen=True, kw_only=True)
class RoundSeating(Activity):
    """It changes when a match begins or a seat changes hands, and never at a move."""

    setup: GameSetup
    later: tuple[GameSetup, ...] = ()
    """The starts of the games that follow a pupil's first, in turn."""
    begun: Mapping[int, int] = field(default_factory=dict)
    """With `later`, how many games each pupil has begun."""
    round: int
    least: int
    most: int
    """Children in one game. If it equals `least`, bots fill any seats left over."""
    main: Mapping[int, str] = field(default_factory=dict)
    """The id of each pupil's match."""
    practice: Mapping[int, str] = field(default_factory=dict)
    """The count on their own of a pupil who is out, or is waiting for a circle."""
    streaks: Mapping[int, int] = field(default_factory=dict)
    """Each pupil's best in the practice that they have left behind."""
    resting: frozenset[int] = frozenset()
    """Pupils for whom a bot has taken over. They get no new game until they are back."""

    @property
    def match_ids(self) -> Sequence[str]:
        return [*dict.fromkeys([*self.main.values(), *self.practice.values()])]

    def boards(self, classroom: OpenClass) -> list[LiveMatch]:
        """The matches that are not practice, each in a steady place from one game to the next."""
        keys = dict.fromkeys(key for _number, key in sorted(self.main.items()))
        return [classroom.matches[key] for key in keys]

    def progress(self, classroom: OpenClass, number: int) -> PupilProgress:
        main = classroom.matches.get(self.main.get(number, ""))
        alone = classroom.matches.get(self.practice.get(number, ""))
        streak = max(self.streaks.get(number, 0), alone.streak if alone else 0)
        return PupilProgress(main, alone, number in self.resting, streak)

    def members(self, live: LiveMatch) -> list[int]:
        """The pupils who are still at a match, by seat."""
        numbers = (seat.pupil for seat in live.record.seats if seat.pupil)
        return [number for number in numbers if self.main.get(number) == live.record.id]

    def unanswered(self, classroom: OpenClass, live: LiveMatch) -> set[int]:
        """Those at a match who are there, and have yet to answer the lesson's question about it."""
        state = classroom.state
        answered = state.lesson.answered if state.lesson else {}
        late = (it for it in self.members(live) if answered.get(it) != live.record.id)
        return {it for it in late if classroom.presence.connected(state.pupils[it].player)}

    def setup_for(self, order: Iterable[int | None]) -> GameSetup:
        """That of some pupils' next game."""
        starts = (self.setup, *self.later)
        return starts[max(self.begun.get(number or 0, 0) for number in order) % len(starts)]

    def affected_since(self, before: Self) -> Collection[int] | None:
        reseated = replace(before, main=self.main, practice=self.practice, begun=self.begun)
        if replace(reseated, streaks=self.streaks) != self:
            return None
        moved = self.main.items() ^ before.main.items()
        return {
            number for number, _key in moved | (self.practice.items() ^ before.practice.items())
        }

    def seated(self, classroom: OpenClass, lives: Iterable[LiveMatch]) -> Self:
        """With new matches as the current ones of their pupils."""
        seating = self
        for live in lives:
            for number in filter(None, (seat.pupil for seat in live.record.seats)):
                seating = seating.with_seat(classroom, number, live)
        return seating

    def with_seat(self, classroom: OpenClass, number: int, live: LiveMatch) -> Self:
        seating, key = self._without_practice(classroom, number), live.record.id
        if live.record.policy.practice:
            return replace(seating, practice={**seating.practice, number: key})
        begun = {**self.begun, number: self.begun.get(number, 0) + 1} if self.later else {}
        return replace(seating, main={**seating.main, number: key}, begun=begun)

    def without_match(self, live: LiveMatch) -> Self:
        return replace(self, main={n: key for n, key in self.main.items() if key != live.record.id})

    def without_seat(self, classroom: OpenClass, number: int) -> Self:
        main = {n: key for n, key in self.main.items() if n != number}
        return replace(self._without_practice(classroom, number), main=main)

    def with_resting(self, classroom: OpenClass, number: int, resting: bool) -> Self:
        now = self.resting | {number} if resting else self.resting - {number}
        return replace(self._without_practice(classroom, number), resting=now)

    def ended(self) -> Self:
        return replace(self, main={}, practice={}, begun={}, streaks={}, resting=frozenset())

    def _without_practice(self, classroom: OpenClass, number: int) -> Self:
        if number not in self.practice:
            return self
        streaks = {**self.streaks, number: self.progress(classroom, number).streak}
        practice = {n: key for n, key in self.practice.items() if n != number}
        return replace(self, practice=practice, streaks=streaks)


def units(pupils: Iterable[Pupil]) -> list[Unit]:
    """The children on each device."""
    devices = defaultdict(list)
    for pupil in pupils:
        devices[pupil.player].append(pupil.number)
    return list(map(tuple, devices.values()))
