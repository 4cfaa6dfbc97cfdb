"""Keeping a round going: seating each pair, beginning their second game, and pairing latecomers."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Self

from waterbug.classroom.activities.round.matchmaking import match_for
from waterbug.classroom.activities.round.seating import RoundSeating
from waterbug.classroom.club import Pairing, Tournament
from waterbug.classroom.open_class import OpenClass
from waterbug.coach.players import DEFAULT_LEVEL
from waterbug.play.live import LiveMatch
from waterbug.play.record import Seat

from . import pairing, scoring
from .rounds import history

BETWEEN_GAMES_SECONDS = 3.0
LAST_LOOK_SECONDS = 6.0
"""A pair's second ending stays on their screens for this long."""

Screen = Literal["standings", "pairings", "winners", "ladder"]


@dataclass(frozen=True, kw_only=True)
class TournamentSeating(RoundSeating):
    """Who is at which board now. The tournament itself is in `ClassState.club`, to outlast this."""

    least: int = 2
    most: int = 2
    wall: tuple[str, ...] = ()
    """The id of each pair's latest game."""
    left: frozenset[int] = frozenset()
    """Those who have just given up their seats, until their forfeits are stored."""
    screen: Screen = "standings"
    """What the projector shows of it."""

    @property
    def match_ids(self) -> Sequence[str]:
        return self.wall

    def boards(self, classroom: OpenClass) -> list[LiveMatch]:
        return [classroom.matches[key] for key in self.wall]

    def without_seat(self, classroom: OpenClass, number: int) -> Self:
        left = self.left | ({number} & self.main.keys())
        return replace(super().without_seat(classroom, number), left=left)

    def without_pupil(self, classroom: OpenClass, number: int) -> Self:
        return replace(self.without_seat(classroom, number), left=self.left | {number})

    def ended(self) -> Self:
        return replace(super().ended(), wall=())

    def tournament(self, classroom: OpenClass) -> Tournament:
        """As it stands at this moment."""
        return scoring.scored(classroom, classroom.matches, self.left)

    def ready(self, classroom: OpenClass) -> list[int]:
        """The children who can be given an opponent."""
        return [it.number for it in classroom.present() if it.number not in self.resting]

    def arranged(
        self, classroom: OpenClass, tournament: Tournament, impatient: Collection[int] = ()
    ) -> tuple[Self, Tournament, list[LiveMatch]]:
        """With every game that is due, and those new matches. The `impatient` wait for no ending.

        A device shows one game, so the pairs of two children who share it play in turn.
        """
        pupils, main = classroom.state.pupils, self._staying(classroom, tournament, impatient)
        using = {pupils[number].player: number for number in main}
        pairings, lives = list(tournament.pairings), []
        for index, it in enumerate(pairings):
            devices = {pupils[number].player: number for number in it.children}
            free = all(
                device and using.get(device, n) in it.children for device, n in devices.items()
            )
            if it.done or not free:
                continue
            if not it.unscored and self._ready_for_next(classroom, it, impatient):
                order = it.children[::-1] if it.scores else it.children
                lives.append(self._with_stand_ins(match_for(classroom, self, order)))
                pairings[index] = it = it._replace(matches=(*it.matches, lives[-1].record.id))
            using |= devices
            main |= dict.fromkeys(it.children, it.matches[-1])
        wall = tuple(it.matches[-1] for it in pairings if _on_wall(classroom, it))
        seating = replace(self, main=main, wall=wall, left=frozenset())
        return seating, tournament.with_pairings(pairings), lives

    async def advance(self, classroom: OpenClass, impatient: Collection[int] = ()) -> None:
        """Store the latest scores, and begin whatever is due."""
        state, before = classroom.state, scoring.stored_tournament(classroom)
        tournament = _with_latecomers(self.tournament(classroom), self.ready(classroom))
        seating, tournament, lives = self.arranged(classroom, tournament, impatient)
        if tournament.finished and not before.finished:
            seating = replace(seating, screen="winners")
        if seating != self or tournament is not before:
            state = replace(
                state, activity=seating, club=replace(state.club, tournament=tournament)
            )
            await classroom.save(state, through=partial(classroom.service.begin_all, lives))
        await seating.follow_devices(classroom)

    def _staying(
        self, classroom: OpenClass, tournament: Tournament, impatient: Collection[int]
    ) -> dict[int, str]:
        """The seats of those who are still playing, or looking at their last ending."""
        playing = {n for it in tournament.pairings if not it.done for n in it.children}

        def looking(number: int, live: LiveMatch) -> bool:
            fresh = not live.to_move and classroom.age(live) < LAST_LOOK_SECONDS
            return fresh and number not in impatient

        seats = self.main.items()
        return {n: key for n, key in seats if n in playing or looking(n, classroom.matches[key])}

    def _ready_for_next(
        self, classroom: OpenClass, it: Pairing, impatient: Collection[int]
    ) -> bool:
        last = classroom.matches.get(it.matches[-1]) if it.matches else None
        asked = any(number in impatient for number in it.children)
        return not last or asked or classroom.age(last) >= BETWEEN_GAMES_SECONDS

    def _with_stand_ins(self, live: LiveMatch) -> LiveMatch:
        seats = tuple(
            seat._replace(player=None, level=DEFAULT_LEVEL) if seat.pupil in self.resting else seat
            for seat in live.record.seats
        )
        return replace(live, record=replace(live.record, seats=seats))

    async def follow_devices(self, classroom: OpenClass) -> None:
        """A game that waited through a detour, or a week, may be taken up on other devices."""

        def moved(live: LiveMatch) -> Mapping[int, Seat]:
            seats = enumerate(live.record.seats if live.to_move else (), 1)
            return {
                n: seat._replace(player=player, level=None)
                for n, seat in seats
                if seat.pupil in self.main.keys() - self.resting
                and (player := classroom.state.pupils[seat.pupil].player) != seat.player
            }

        for live in filter(moved, self.boards(classroom)):
            await classroom.service.reseat(live.record.id, moved)


def _on_wall(classroom: OpenClass, it: Pairing) -> bool:
    """A game that was forfeited half way is taken down."""
    live = classroom.matches.get(it.matches[-1]) if it.matches else None
    return bool(it.matches) and not (it.done and (not live or live.to_move))


def _with_latecomers(tournament: Tournament, ready: Sequence[int]) -> Tournament:
    """While others are still playing, they are paired with each other or with the bye."""
    paired = {n for it in tournament.pairings if it.second for n in it.children}
    waiting = [number for number in ready if number not in paired]
    if len(waiting) < 2 or not tournament.unfinished:
        return tournament
    pairs = pairing.newcomers(waiting, history(tournament))
    found = {number for pair in pairs for number in pair}
    kept = [it for it in tournament.pairings if it.first not in found]
    return tournament.with_pairings([*kept, *(Pairing(*pair) for pair in pairs)])
