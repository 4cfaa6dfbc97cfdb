"""The class against Heron: one game on the projector, with a vote for each of the class's moves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from pydantic import StrictBool

from waterbug.api.requests import PositionRequest, VersionRequest
from waterbug.classroom.activity import ActivityCommand
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.seats import counts_alone
from waterbug.classroom.timer import Timer
from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.players import HUMAN, write_player
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.lessons.verdicts import move_in_words
from waterbug.play import actions
from waterbug.play.errors import HaltedError
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import LogEntry
from waterbug.store.acts import digest

from ._projected import ProjectedActivity
from ._voting import VoteReply, VoteRequest, VotingActivity, checked, recorded
from .poll import PollActivity

LAST_VOTE_SECONDS = 2
HALF_VOTED_SECONDS = 15
"""The move is played this long after half of the class has voted, or soon after the last vote."""


class TeamRequest(PositionRequest):
    heron_starts: StrictBool = False


@dataclass(frozen=True, kw_only=True)
class TeamActivity(ProjectedActivity, VotingActivity):
    """The teacher holds the class's seat, so they can also move for it."""

    kind = "team"
    route = "/team"
    order = 25
    showing = "team"
    tells_of_moves = True

    version: int = 0
    """That of the match when the `votes` were cast."""
    timer: Timer | None = None

    @classmethod
    async def start(cls, classroom: OpenClass, request: TeamRequest, teacher: str) -> ActivityReply:
        """From the position of a poll that is going on, it begins with that poll's votes."""
        setup, now = GameSetup.read(request), classroom.state.activity
        if not cls.suits(setup.rules) or setup.rules.seats != 2:
            raise WaterbugError(_("The class can play Heron only at a game for two."))
        poll = now if isinstance(now, PollActivity) and now.setup == setup else None
        team = cls.against_heron(classroom, setup, teacher, request.heron_starts, poll)
        return await switch_to(classroom, *team)

    @classmethod
    def against_heron(
        cls,
        classroom: OpenClass,
        setup: GameSetup,
        teacher: str,
        heron_starts: bool = False,
        poll: PollActivity | None = None,
    ) -> tuple[Self, list[LiveMatch]]:
        match = setup.match()
        ours = [(seat == match.start.seat) != heron_starts for seat in (1, 2)]
        players = [HUMAN if mine else write_player(TOP_LEVEL) for mine in ours]
        seats = LiveMatch.new(teacher, match, players).record.seats
        votes = poll.votes if poll and not heron_starts else ()
        timer = Timer.started(LAST_VOTE_SECONDS) if votes else None
        policy = MatchPolicy(undo=False, hints=False)
        return cls.seated(classroom, setup, seats, policy, votes=votes, timer=timer)

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return not counts_alone(game)

    @classmethod
    def not_running(cls) -> str:
        return _("The class is not playing Heron now.")

    def live(self, classroom: OpenClass) -> LiveMatch:
        return classroom.matches[self.match_id]

    def now(self, classroom: OpenClass) -> Self:
        """Without the votes for a move that has since been made."""
        version = self.live(classroom).version
        return (
            self
            if version == self.version
            else replace(self, version=version, votes=(), timer=None)
        )

    def class_to_move(self, classroom: OpenClass) -> bool:
        mover = self.live(classroom).mover
        return mover is not None and not mover.level

    def headline(self, classroom: OpenClass) -> str:
        live = self.live(classroom)
        if not (result := live.match.result):
            ours = self.class_to_move(classroom)
            return _("What should the class do?") if ours else _("Heron is thinking…")
        if not result.winner:
            return _("The class held Heron to a draw!")
        lost = live.record.seats[result.winner - 1].level
        return _("Heron wins this time.") if lost else _("The class beat Heron!")

    def choices(self, classroom: OpenClass) -> list[tuple[str, str, int]]:
        """Each move that has votes, with its words and their number, the most first."""
        match, totals = self.live(classroom).match, self.now(classroom).totals
        return [(move, move_in_words(match, move), votes) for move, votes in totals.most_common()]

    def paused(self, paused: bool) -> Self:
        return replace(self, timer=self.timer and self.timer.paused(paused))

    def ended(self) -> Self:
        return replace(self, votes=(), timer=None)

    async def vote(self, classroom: OpenClass, request: VoteRequest, player: str) -> VoteReply:
        live, team = self.live(classroom), self.now(classroom)
        actions.check_current(live, request.version)
        if classroom.state.paused or not self.class_to_move(classroom):
            raise HaltedError(_("Wait for your turn."))
        move, voter = checked(live.match, request.move), team.voter(classroom, request, player)
        team = team.with_vote(voter, move)
        if not (waiting := len(team.yet_to_vote(classroom))):
            team = replace(team, timer=Timer.started(LAST_VOTE_SECONDS))
        elif len(team.votes) >= waiting and not team.timer:
            team = replace(team, timer=Timer.started(HALF_VOTED_SECONDS))
        act = recorded(classroom.code, digest(self.match_id, live.version), voter, live.match, move)
        await classroom.save(replace(classroom.state, activity=team), act)
        return {"version": live.version}

    async def close_vote(self, classroom: OpenClass, request: VersionRequest, teacher: str) -> None:
        """Play the move that has the most votes. Of two that tie, it is the first to get one."""
        actions.check_current(self.live(classroom), request.version)
        if not (totals := self.now(classroom).totals):
            raise HaltedError(_("Nobody has voted yet."))
        await self._play(classroom, totals.most_common(1)[0][0])

    commands = (ActivityCommand("moves", vote, by_pupil=True), ActivityCommand("close", close_vote))

    async def tick(self, classroom: OpenClass) -> None:
        team, match = self.now(classroom), self.live(classroom).match
        if team.votes != self.votes:  # The teacher has moved for the class.
            await classroom.save(replace(classroom.state, activity=team))
        elif classroom.state.paused or not self.class_to_move(classroom):
            return
        elif team.timer and team.timer.expired and team.votes:
            await self._play(classroom, team.totals.most_common(1)[0][0])
        elif strategy_of(match.game).kind is GameKind.DICE and len(match.legal_moves) == 1:
            await self._play(classroom, match.legal_moves[0])

    async def _play(self, classroom: OpenClass, move: str) -> None:
        version, entry = self.live(classroom).version, LogEntry("move", move)
        playing = partial(classroom.service.intervene, self.match_id, version, entry)
        await classroom.save(replace(classroom.state, activity=self.ended()), through=playing)
