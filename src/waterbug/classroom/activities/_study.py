"""What the activities share that send everybody to one of the coach's pages."""

from __future__ import annotations

from dataclasses import dataclass, field
from time import time
from typing import Annotated, Self

from pydantic import Field, StrictInt

from waterbug.api.links import link
from waterbug.api.requests import PositionRequest
from waterbug.classroom.activity import Activity, Placement
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass


class StudyRequest(PositionRequest):
    sheet: Annotated[StrictInt, Field(ge=0)] | None = None
    """Which of the game's patterns. By default, its usual one."""


@dataclass(frozen=True, kw_only=True)
class StudyActivity(Activity):
    """Its page has the name of its kind."""

    route = "/study/{kind}"

    setup: GameSetup
    began: float = field(default_factory=time, compare=False)

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: StudyRequest, teacher: str
    ) -> ActivityReply:
        return await switch_to(classroom, cls.checked(GameSetup.read(request), request))

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        """The activity, or a refusal if the game has no such page."""
        return cls(setup=setup)

    @property
    def page(self) -> str:
        return link(self.setup.match(), self.kind)

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(self.page)
