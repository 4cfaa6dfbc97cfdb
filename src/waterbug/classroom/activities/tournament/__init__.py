"""A club's tournament: rounds in which each pair plays two games, with the start swapped."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from time import time
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictInt

from waterbug.api.links import link
from waterbug.api.requests import PositionRequest
from waterbug.classroom import controls
from waterbug.classroom.activity import ChartSubject, Placement
from waterbug.classroom.club import MOST_ROUNDS, Club, Rung, System, Tournament
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.observation import Observation
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.seats import seat_range
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _, ngettext
from waterbug.play.errors import HaltedError
from waterbug.play.live import LiveMatch

from . import scoring, words
from .replies import TournamentReply, describe
from .rounds import with_next_round
from .seating import Screen, TournamentSeating

_PAGE_SECONDS = 10
_SYSTEMS = {"swiss": "swiss", "roundrobin": "round-robin", "allplayall": "round-robin"}


def _read_system(given: object) -> object:
    return _SYSTEMS.get(re.sub(r"[\s_-]", "", str(given or "swiss").lower()), given)


class TournamentRequest(PositionRequest):
    rounds: Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)] | None = None
    system: Annotated[System, BeforeValidator(_read_system)] = "swiss"
    fresh: bool = False


@dataclass(frozen=True, kw_only=True)
class TournamentObservation(Observation):
    tournament: Tournament
    ladder: Sequence[Rung]

    written = staticmethod(words.written)

    @property
    def round_words(self) -> str:
        return words.round_words(self.tournament)

    @staticmethod
    def page_of(rows: Sequence[Any], most: int) -> Sequence[Any]:
        """More rows than a projector can show take turns."""
        first = int(time() / _PAGE_SECONDS) % max(1, -(-len(rows) // most)) * most
        return rows[first : first + most]


@dataclass(frozen=True, kw_only=True)
class TournamentActivity(TournamentSeating):
    kind = "tournament"
    route = "/tournament"
    order = 15
    showing = "tournament"
    has_page = True
    pauses_matches = True

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: TournamentRequest, teacher: str
    ) -> TournamentReply:
        """Pair everybody who is here for round one. Any earlier tournament ends as it stands."""
        setup = GameSetup.read(request)
        if setup.rules.seats != 2:
            raise WaterbugError(_("A tournament needs a game for two players."))
        new = Tournament(
            setup=setup, system=request.system, asked=request.rounds, fresh=request.fresh
        )
        return await _begin_round(classroom, (await current_club(classroom)).with_new(new), new)

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return 2 in seat_range(game)

    @property
    def chart(self) -> ChartSubject:
        return ChartSubject(self.setup.match())

    @property
    def practice_page(self) -> str:
        """Where a child who has to wait can play the computer."""
        return link(self.setup.match(), at_start=True)

    def placement(self, classroom: OpenClass) -> Placement:
        tournament = self.tournament(classroom)
        said = (
            _("The tournament is over.") if tournament.finished else words.round_words(tournament)
        )
        return Placement(f"/class/{classroom.code}/{self.kind}", said)

    def words_for(self, classroom: OpenClass, number: int) -> str:
        return words.for_pupil(self.tournament(classroom), number, number in self.main)

    async def observe(self, classroom: OpenClass) -> TournamentObservation:
        tournament, state = self.tournament(classroom), classroom.state
        club = replace(state.club, tournament=tournament)
        return TournamentObservation(
            visits=list(words.visits(classroom, self, tournament)),
            finished={n for it in tournament.pairings if it.done for n in it.children},
            tournament=tournament,
            ladder=club.ladder([pupil.number for pupil in state.members]),
        )

    def at_stake(self, classroom: OpenClass) -> str:
        count = self.tournament(classroom).unfinished
        question = ngettext(
            "{count} pair is still playing. Its games will wait until you carry on, "
            "but a new tournament ends them. Go on?",
            "{count} pairs are still playing. Their games will wait until you carry on, "
            "but a new tournament ends them. Go on?",
            count,
        )
        return question.format(count=count) if count else ""

    async def tick(self, classroom: OpenClass) -> None:
        if not classroom.state.paused:
            await self.advance(classroom)

    async def seat_latecomers(self, classroom: OpenClass) -> None:
        await self.advance(classroom)

    async def play_again(self, classroom: OpenClass, live: LiveMatch, player: str) -> LiveMatch:
        """After the first game it is the second. After that there is none, until the next round."""
        if live.match.over:
            asking = {it.number for it in classroom.state.pupils_at(player)}
            await self.advance(classroom, asking & {*self.members(live)})
        return classroom.match_of(player) or live


async def current_club(classroom: OpenClass) -> Club:
    """As it stands at this moment, whatever the class is doing."""
    if not (stored := classroom.state.club.tournament):
        return classroom.state.club
    lives = {}
    if not _running(classroom):  # A game may have ended just before the class went on.
        keys = filter(None, (it.unscored for it in stored.pairings))
        lives = {key: (await classroom.service.open(key)).live for key in keys}
    running = _running(classroom)
    now = running.tournament(classroom) if running else scoring.scored(classroom, lives)
    return replace(classroom.state.club, tournament=now)


async def current_tournament(classroom: OpenClass) -> Tournament:
    return (await current_club(classroom)).tournament or scoring.stored_tournament(classroom)


async def next_round(classroom: OpenClass, force: bool) -> TournamentReply:
    """Pair everybody who is here again. Only with `force` are unfinished games cut short."""
    tournament = await current_tournament(classroom)
    if len(tournament.rounds) >= tournament.planned:
        raise HaltedError(_("That was the last round of this tournament."))
    tournament = _closed(classroom, tournament, force)
    return await _begin_round(classroom, classroom.state.club, tournament)


async def finish(classroom: OpenClass, force: bool) -> TournamentReply:
    """Make the latest round the last, and show the winners."""
    tournament = _closed(classroom, await current_tournament(classroom), force)
    return await _go_to(classroom, replace(tournament, planned=len(tournament.rounds)), "winners")


async def resume(classroom: OpenClass, screen: Screen | None) -> TournamentReply:
    """Bring the class back to its tournament, if it is not there, and project some of it."""
    tournament = await current_tournament(classroom)
    if screen == "winners" and not tournament.finished:
        raise HaltedError(_("The tournament is not over yet."))
    screen = screen or ("winners" if tournament.finished else "standings")
    if not (running := _running(classroom)):
        return await _go_to(classroom, tournament, screen)
    activity = replace(running, screen=screen)
    await classroom.save(
        replace(classroom.state, activity=activity, showing=activity.showing, subject="")
    )
    return describe(classroom, tournament)


async def clear_ladder(classroom: OpenClass) -> None:
    club = (await current_club(classroom)).afresh()
    await classroom.save(replace(classroom.state, club=club))


def _running(classroom: OpenClass) -> TournamentActivity | None:
    activity = classroom.state.activity
    return activity if isinstance(activity, TournamentActivity) else None


def _ready(classroom: OpenClass) -> list[int]:
    running = _running(classroom)
    return running.ready(classroom) if running else [it.number for it in classroom.present()]


def _closed(classroom: OpenClass, tournament: Tournament, force: bool) -> Tournament:
    if (count := tournament.unfinished) and not force:
        message = ngettext(
            "{count} pair is still playing. Wait for it, or end its games early.",
            "{count} pairs are still playing. Wait for them, or end their games early.",
            count,
        )
        raise HaltedError(message.format(count=count))
    return scoring.cut_short(tournament, _ready(classroom))


async def _begin_round(classroom: OpenClass, club: Club, tournament: Tournament) -> TournamentReply:
    tournament = await asyncio.to_thread(with_next_round, tournament, _ready(classroom), Random())
    tournament = replace(tournament, class_round=classroom.state.rounds + 1)
    return await _go_to(classroom, tournament, "standings", club)


async def _go_to(
    classroom: OpenClass, tournament: Tournament, screen: Screen, club: Club | None = None
) -> TournamentReply:
    """Switch to a tournament's latest round. Its old number opens its unfinished games again."""
    state, running = classroom.state, _running(classroom)
    activity = TournamentActivity(
        setup=tournament.round_setup,
        round=tournament.class_round,
        resting=running.resting if running and not tournament.finished else frozenset(),
        screen=screen,
    )
    activity, tournament, lives = activity.arranged(classroom, tournament)
    club = replace(club or state.club, tournament=tournament)
    rounds = max(state.rounds, tournament.class_round)
    await controls.switch_to(classroom, activity, lives, club=club, rounds=rounds)
    await activity.follow_devices(classroom)
    return describe(classroom, tournament)
