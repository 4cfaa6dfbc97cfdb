"""Games played away from the screen, whose results the teacher taps into a chart."""

from __future__ import annotations

from dataclasses import dataclass

from waterbug.api.requests import PositionRequest
from waterbug.classroom.activity import Activity, ChartSubject
from waterbug.classroom.charts import chart_id
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass


@dataclass(frozen=True, kw_only=True)
class PaperActivity(Activity):
    kind = "paper"
    route = "/paper"
    order = 95
    showing = "chart"

    setup: GameSetup

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: PositionRequest, teacher: str
    ) -> ActivityReply:
        reply = await switch_to(classroom, cls(setup=GameSetup.read(request)))
        reply["chart"] = classroom.state.subject
        return reply

    @property
    def subject(self) -> str:
        return chart_id(self.setup.match())

    @property
    def chart(self) -> ChartSubject:
        return ChartSubject(self.setup.match(), on_paper=True)
