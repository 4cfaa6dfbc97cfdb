"""A round: everybody paired or grouped at one game, until the timer or the teacher ends it."""

from __future__ import annotations

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from random import Random
from time import monotonic
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StrictInt

from waterbug.api.requests import PositionRequest
from waterbug.classroom import controls
from waterbug.classroom.activity import ChartSubject, Placement
from waterbug.classroom.flags import held_up
from waterbug.classroom.game_setup import GameSetup, names_players
from waterbug.classroom.lesson_run import ANSWER_SECONDS
from waterbug.classroom.observation import Observation
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.presence import CONNECTED_SECONDS
from waterbug.classroom.seats import counts_alone, seat_range
from waterbug.classroom.state import ClassState
from waterbug.classroom.timer import Timer
from waterbug.classroom.work.visits import round_visits
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError
from waterbug.play.live import LiveMatch
from waterbug.store import classes as stored

from . import matchmaking, pairing, quiz
from .seating import RoundSeating, units

LONGEST_ROUND = 7_200
REPLAY_SECONDS = 8.0
"""In a timed round, an ending stays on screen for this long before the rematch."""


class PairingRequest(BaseModel):
    pairing: Literal["random", "neighbour"] = "random"
    groups: Sequence[Sequence[StrictInt]] = ()
    """Chosen by hand, each in order of play. Everybody else is paired as usual."""
    seconds: Annotated[StrictInt, Field(ge=1, le=LONGEST_ROUND)] | None = None


class RoundRequest(PairingRequest, PositionRequest):
    pass


@dataclass(frozen=True, kw_only=True)
class RoundActivity(RoundSeating):
    kind = "round"
    route = "/rounds"
    order = 10
    showing = "wall"
    pauses_matches = True

    timer: Timer | None

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: RoundRequest, teacher: str
    ) -> controls.ActivityReply:
        """Seat everybody who is here."""
        setup, named = GameSetup.read(request), names_players(request)
        return await controls.switch_to(
            classroom, *await cls.paired(classroom, setup, named, request=request)
        )

    @classmethod
    async def paired(
        cls,
        classroom: OpenClass,
        setup: GameSetup,
        players_named: bool,
        later: tuple[GameSetup, ...] = (),
        apart: Collection[int] = (),
        request: PairingRequest | None = None,
    ) -> tuple[Self, list[LiveMatch]]:
        """The round and its first matches, for all who are here but those `apart`."""
        state, request = classroom.state, request or PairingRequest()
        least, most = _sizes(setup, players_named)
        timer = Timer.started(request.seconds) if request.seconds else None
        number = state.rounds + 1
        new = cls(setup=setup, later=later, round=number, least=least, most=most, timer=timer)
        _check_groups(state, most if least == most else seat_range(setup.rules)[-1], request.groups)
        chosen = {*apart, *chain.from_iterable(request.groups)}
        others = units(pupil for pupil in classroom.present() if pupil.number not in chosen)
        sizes, rng = matchmaking.sizes_for(new, sum(map(len, others))), Random()
        if request.pairing == "neighbour":
            neighbours = state.neighbours if most > 1 else {}
            groups = pairing.in_order(pairing.beside(others, neighbours), sizes)
        else:
            past = await classroom.database.fetch(partial(stored.past_games, state.code))
            met = pairing.meetings(past)
            groups = await asyncio.to_thread(pairing.at_random, others, sizes, met, rng)
        orders = [*request.groups, *(rng.sample(group, len(group)) for group in groups)]
        lives = [matchmaking.match_for(classroom, new, order) for order in orders]
        return new.seated(classroom, lives), lives

    @property
    def chart(self) -> ChartSubject:
        return ChartSubject(self.setup.match(self.most), mixed_sizes=self.least < self.most)

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(words=_("Finding you a game…"))

    async def observe(self, classroom: OpenClass) -> Observation:
        return Observation(visits=[*await round_visits(classroom), *held_up(classroom)])

    def paused(self, paused: bool) -> Self:
        return replace(self, timer=self.timer and self.timer.paused(paused))

    async def seat_latecomers(self, classroom: OpenClass) -> None:
        await matchmaking.seat_latecomers(classroom)

    async def play_again(self, classroom: OpenClass, live: LiveMatch, player: str) -> LiveMatch:
        """If a partner was quicker, it is the match that they began."""
        asking = {it.number for it in classroom.state.pupils_at(player)} & {*self.members(live)}
        if asking and live.match.over:
            self._check_answered(classroom, live, asking)
            if asking & self.resting:
                awake = replace(self, resting=self.resting - asking)
                await classroom.save(replace(classroom.state, activity=awake))
            await matchmaking.rematch(classroom, live)
        return classroom.match_of(player) or live

    def _check_answered(self, classroom: OpenClass, live: LiveMatch, asking: set[int]) -> None:
        """A lesson may have a question about each game, for which its board must stay."""
        run = classroom.state.on_slide
        task = run and run.slide.task
        if not (task and task.when == "after") or classroom.age(live) > ANSWER_SECONDS:
            return
        if late := self.unanswered(classroom, live):
            mine, partners = _("Answer the question first."), _("Your partner is still answering.")
            raise HaltedError(mine if asking & late else partners)

    async def tick(self, classroom: OpenClass) -> None:
        if self.timer and self.timer.expired:
            await controls.stop(classroom)
            return
        # Just after a restart, nobody has had time to be heard from.
        unheard = classroom.resumed and monotonic() - classroom.opened_at < CONNECTED_SECONDS
        if unheard or classroom.state.paused:
            return
        for live in self.boards(classroom) if self.timer else ():
            here = any(classroom.presence.connected(seat.player) for seat in live.record.seats)
            current = live.record.id in classroom.matches
            if here and current and not live.to_move and classroom.age(live) >= REPLAY_SECONDS:
                await matchmaking.rematch(classroom, live)
        await matchmaking.seat_latecomers(classroom)
        if counts_alone(self.setup.rules):
            await quiz.keep_counting(classroom)
            await quiz.skip_the_absent(classroom)


def _sizes(setup: GameSetup, players_named: bool) -> tuple[int, int]:
    """The least and most children in a game."""
    game, position = setup.rules, setup.position or ""
    fixed = position and "players" in game.options_for(position.lower().split()[0])
    if fixed or len(seat_range(game)) == 1 or "seat=" in position or "out=" in position:
        return game.seats, game.seats
    if game.group_size and not players_named:
        return game.group_size
    return min(2, game.seats), game.seats


def _check_groups(state: ClassState, most: int, groups: Sequence[Sequence[int]]) -> None:
    seen: set[int] = set()
    for group in groups:
        if not 0 < len(group) <= most:
            message = _("Each group must have from 1 to {most} children.")
            raise WaterbugError(message.format(most=most))
        for pupil in map(state.pupil, group):
            if pupil.number in seen or pupil.removed:
                message = _("Number {number} is in two groups, or has been removed.")
                raise WaterbugError(message.format(number=pupil.number))
            seen.add(pupil.number)
            if apart := [it for it in state.pupils_at(pupil.player) if it.number not in group]:
                message = _("Numbers {number} and {other} share a device, so keep them together.")
                raise WaterbugError(message.format(number=pupil.number, other=apart[0].number))
