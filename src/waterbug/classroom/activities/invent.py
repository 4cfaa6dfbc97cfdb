"""Everybody goes to the workshop, to invent a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from time import time
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from waterbug.classroom.activity import Activity, Placement
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.inventions import GAMES
from waterbug.classroom.observation import Observation, Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.thinking.desks import Desk, desks_of, under, visit_to
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.workshop import workshop_of
from waterbug.games import invention_classes


class WorkshopRequest(BaseModel):
    place: Annotated[str, Field(max_length=80)] = ""
    """One of `workshop_places`, or nothing for every kind of game."""


class WorkshopPlace(NamedTuple):
    """A kind of game, or one of its challenges."""

    game: str
    name: str
    """The kind's."""
    challenge: str = ""
    text: str = ""
    """The challenge's."""


def workshop_places() -> Mapping[str, WorkshopPlace]:
    """By the end of their addresses."""
    places = {}
    for rules in invention_classes():
        kind = places[f"/{rules.about.id}"] = WorkshopPlace(rules.about.id, _(rules.about.name))
        for it in workshop_of(rules()).challenges():
            address = f"/{kind.game}?challenge={it.key}"
            places[address] = kind._replace(challenge=it.key, text=it.text)
    return places


@dataclass(frozen=True, kw_only=True)
class WorkshopObservation(Observation):
    at_work: Sequence[Desk]
    """Those who have handed nothing in."""


@dataclass(frozen=True, kw_only=True)
class WorkshopActivity(Activity):
    kind = "invent"
    route = "/invent"
    order = 65
    showing = "games"

    place: str
    """Where in the workshop, as the end of its address."""
    allows_analysis: bool = True
    """The critic needs it. A lesson holds that back until its Test step."""
    began: float = field(default_factory=time, compare=False)

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: WorkshopRequest, teacher: str
    ) -> ActivityReply:
        if request.place and request.place not in workshop_places():
            raise WaterbugError(_("The workshop has no such kind of game or challenge."))
        return await switch_to(classroom, cls(place=request.place))

    @property
    def aim(self) -> WorkshopPlace | None:
        """None if the children choose."""
        return workshop_places().get(self.place)

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(f"/invent{self.place}")

    async def observe(self, classroom: OpenClass) -> WorkshopObservation:
        # Trying a game out is part of inventing it.
        on_task = under("/invent", "/play", "/match", f"/class/{classroom.code}/games")
        makers = {it.pupil for it in await GAMES.everything(classroom) if not it.removed}
        at_work = [
            desk
            for desk in desks_of(classroom, on_task, self.began)
            if desk.where != "offline" and not any(it.number in makers for it in desk.pupils)
        ]
        visits: list[Visit] = [it for desk in at_work for it in visit_to(desk, False, None)]
        return WorkshopObservation(visits=visits, at_work=at_work)
