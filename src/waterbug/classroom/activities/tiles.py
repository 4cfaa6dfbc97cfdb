"""Everybody goes to the tessellation studio."""

from __future__ import annotations

from dataclasses import dataclass, field
from time import time
from typing import Annotated

from pydantic import BaseModel, Field

from waterbug.classroom.activity import Activity, Placement
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.thinking.designs import StudioObservation, observe_studio
from waterbug.classroom.thinking.desks import desks_of, under


class StudioRequest(BaseModel):
    place: Annotated[str, Field(max_length=60, pattern=r"^(/[\w-]+)*(\?challenge=[\w.-]+)?$")] = ""


@dataclass(frozen=True, kw_only=True)
class StudioActivity(Activity):
    kind = "tiles"
    route = "/tiles"
    order = 70
    showing = "gallery"

    place: str
    """Where in the studio, as the end of its address."""
    began: float = field(default_factory=time, compare=False)

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: StudioRequest, teacher: str
    ) -> ActivityReply:
        return await switch_to(classroom, cls(place=request.place))

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(f"/tiles{self.place}")

    async def observe(self, classroom: OpenClass) -> StudioObservation:
        on_task = under("/tiles", f"/class/{classroom.code}/gallery")
        desks, challenge = desks_of(classroom, on_task, self.began), self.place.partition("=")[2]
        return await observe_studio(classroom, desks, challenge, self.began)
