"""A count said aloud: the projector keeps it, and the teacher judges each answer."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, Self

from waterbug.api.requests import PositionRequest, VersionRequest
from waterbug.classroom.activity import ActivityCommand
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup, names_players
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.seats import badges_for, counts_alone, seat_of, seat_range
from waterbug.classroom.timer import Timer
from waterbug.core.errors import WaterbugError
from waterbug.core.game import MISS, TIMEOUT, Game
from waterbug.core.i18n import _
from waterbug.core.strategy import strategy_of
from waterbug.lessons.verdicts import move_in_words
from waterbug.play import actions
from waterbug.play.errors import HaltedError
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import SKIP, UNSKIP, LogEntry, Seat

from ._projected import ProjectedActivity


class JudgeRequest(VersionRequest):
    verdict: Literal["right", "wrong", "skip", "undo", "start"]


@dataclass(frozen=True, kw_only=True)
class SpokenActivity(ProjectedActivity):
    kind = "spoken"
    route = "/spoken"
    order = 90

    timer: Timer | None
    """For the child who is to answer, if the game has a time limit."""

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: PositionRequest, teacher: str
    ) -> ActivityReply:
        setup = GameSetup.read(request)
        if not cls.suits(setup.rules):
            raise WaterbugError(_("{game} cannot be played aloud.").format(game=setup.rules.name))
        count = cls._count if names_players(request) else cls.for_the_class
        return await switch_to(classroom, *count(classroom, setup, teacher))

    @classmethod
    def for_the_class(
        cls, classroom: OpenClass, setup: GameSetup, teacher: str
    ) -> tuple[Self, list[LiveMatch]]:
        """With a seat for each child, if any have joined."""
        game, children = setup.rules, len(classroom.state.members)
        if children > 1 and not setup.position:
            game = game.changed({"players": min(children, seat_range(game)[-1])})
        return cls._count(classroom, replace(setup, options=game.options), teacher)

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return counts_alone(game)

    @classmethod
    def not_running(cls) -> str:
        return _("The class is not counting aloud now.")

    def answer_in_words(self, classroom: OpenClass) -> str:
        """The right answer now."""
        live = classroom.matches[self.match_id]
        return move_in_words(live.match, _right_answer(live))

    def paused(self, paused: bool) -> Self:
        return replace(self, timer=self.timer and self.timer.paused(paused))

    async def judge(self, classroom: OpenClass, request: JudgeRequest, teacher: str) -> None:
        """The teacher's tap. Any but `undo` gives the next child the whole time on the clock."""
        live, verdict = classroom.matches[self.match_id], request.verdict
        if verdict != "undo" and live.match.over:
            raise HaltedError(_("The game is over."))
        actions.check_current(live, request.version)
        await self._go_on(classroom, _entry(live, verdict), running=verdict != "undo")

    commands = (ActivityCommand("answers", judge),)

    async def tick(self, classroom: OpenClass) -> None:
        """Put out a child whose time has run out. The clock then waits, so no others follow."""
        if self.timer and self.timer.expired:
            playing = classroom.matches[self.match_id].to_move
            entry = LogEntry("move", TIMEOUT) if playing else None
            await self._go_on(classroom, entry, running=False)

    async def play_again(self, classroom: OpenClass, live: LiveMatch, player: str) -> LiveMatch:
        if player not in classroom.state.teachers:
            return live
        await switch_to(classroom, *self._count(classroom, self.setup, player))
        return classroom.matches[classroom.state.subject]

    @classmethod
    def _count(
        cls, classroom: OpenClass, setup: GameSetup, teacher: str
    ) -> tuple[Self, list[LiveMatch]]:
        """With as many players as the class has children, they go by their numbers."""
        game, children = setup.rules, classroom.state.members
        if len(children) == game.seats:
            named = map(seat_of, children, badges_for([pupil.number for pupil in children]))
            seats = [seat._replace(player=teacher, pupil=None) for seat in named]
        else:
            seats = [Seat(teacher, None, badge) for badge in range(1, game.seats + 1)]
        timer = Timer(left=limit) if (limit := game.time_limit()) else None
        policy = MatchPolicy(aloud=True, undo=False)
        return cls.seated(classroom, setup, seats, policy, timer=timer)

    async def _go_on(self, classroom: OpenClass, entry: LogEntry | None, running: bool) -> None:
        """Add to the log and set the clock for the next child, in one transaction."""
        live, state, service = classroom.matches[self.match_id], classroom.state, classroom.service
        after = live.apply(entry, service.dice) if entry else live
        timer = None
        if after.to_move and (limit := live.match.game.time_limit()):
            timer = Timer.started(limit) if running and not state.paused else Timer(left=limit)
        adding = partial(service.intervene, self.match_id, live.version, entry) if entry else None
        await classroom.save(replace(state, activity=replace(self, timer=timer)), through=adding)


def _right_answer(live: LiveMatch) -> str:
    return strategy_of(live.match.game).rule_of_thumb(live.match.state) or ""


def _entry(live: LiveMatch, verdict: str) -> LogEntry | None:
    if verdict == "undo":
        skipped = live.turns[-1:] == ["skip"]
        return UNSKIP if skipped else LogEntry("undo", str(live.match.undo_length()))
    if verdict == "right":
        return LogEntry("move", _right_answer(live))
    return {"wrong": LogEntry("move", MISS), "skip": SKIP}.get(verdict)
