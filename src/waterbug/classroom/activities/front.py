"""One game on the projector, with the teacher making the class's moves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from waterbug.api.requests import PositionRequest
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.coach.players import HUMAN, write_player
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy

from ._projected import ProjectedActivity


class FrontRequest(PositionRequest):
    opponent: str = HUMAN
    """Who has every seat but the first to move: `human`, or a bot."""


@dataclass(frozen=True, kw_only=True)
class FrontActivity(ProjectedActivity):
    kind = "front"
    route = "/front"
    order = 80

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: FrontRequest, teacher: str
    ) -> ActivityReply:
        front = cls.against(classroom, GameSetup.read(request), teacher, request.opponent)
        return await switch_to(classroom, *front)

    def opponent(self, classroom: OpenClass) -> str:
        seats = classroom.matches[self.match_id].record.seats
        return write_player(max(seat.level or 0 for seat in seats) or None)

    async def play_again(self, classroom: OpenClass, live: LiveMatch, player: str) -> LiveMatch:
        if player not in classroom.state.teachers:
            return live
        again = self.against(classroom, self.setup, player, self.opponent(classroom))
        await switch_to(classroom, *again)
        return classroom.matches[classroom.state.subject]

    @classmethod
    def against(
        cls, classroom: OpenClass, setup: GameSetup, teacher: str, opponent: str
    ) -> tuple[Self, list[LiveMatch]]:
        match = setup.match()
        players = [opponent] * match.game.seats
        players[match.start.seat - 1] = HUMAN
        seats = LiveMatch.new(teacher, match, players).record.seats
        return cls.seated(classroom, setup, seats, MatchPolicy(undo=True, hints=True))
