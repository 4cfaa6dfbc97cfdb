"""What the activities share that are one match on the projector."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from waterbug.classroom.activity import Activity, ChartSubject
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import Seat


@dataclass(frozen=True, kw_only=True)
class ProjectedActivity(Activity):
    """The teacher holds its seats, and it counts as a round."""

    showing = "match"

    setup: GameSetup
    round: int
    match_id: str

    @classmethod
    def seated(
        cls,
        classroom: OpenClass,
        setup: GameSetup,
        seats: Sequence[Seat],
        policy: MatchPolicy,
        **fields: Any,
    ) -> tuple[Self, list[LiveMatch]]:
        """The activity and its match, to be switched to."""
        number = classroom.state.rounds + 1
        live = LiveMatch.seated(classroom.code, setup.match(), seats, policy, number)
        return cls(setup=setup, round=number, match_id=live.record.id, **fields), [live]

    @property
    def match_ids(self) -> Sequence[str]:
        return (self.match_id,)

    @property
    def subject(self) -> str:
        return self.match_id

    @property
    def chart(self) -> ChartSubject:
        return ChartSubject(self.setup.match())
