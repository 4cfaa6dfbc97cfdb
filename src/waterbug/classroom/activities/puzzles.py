"""Everybody gets the same puzzles."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field, replace
from time import time
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt

from waterbug.api.links import link
from waterbug.api.puzzles import SET_SIZE
from waterbug.api.requests import PositionRequest
from waterbug.classroom.activity import Activity, ActivityCommand, Placement
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.thinking.desks import desks_of, on_page
from waterbug.classroom.thinking.tasks import PuzzleObservation, observe_puzzles
from waterbug.core.i18n import _

_SEEDS = 1_000_000


class ClassPuzzlesRequest(PositionRequest):
    seed: Annotated[StrictInt, Field(ge=0, lt=_SEEDS)] | None = None


class PuzzleViewRequest(BaseModel, extra="forbid"):
    shown: Annotated[StrictInt, Field(ge=0, lt=SET_SIZE)] | None
    answer: StrictBool = False


@dataclass(frozen=True, kw_only=True)
class PuzzleActivity(Activity):
    kind = "puzzles"
    route = "/puzzles"
    order = 30
    showing = "puzzles"
    resumable = True

    setup: GameSetup
    seed: int
    shown: int | None = None
    """The puzzle that is large on the projector, counting from 0."""
    answered: int | None = None
    """The one whose answer may be shown with it."""
    began: float = field(default_factory=time, compare=False)

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: ClassPuzzlesRequest, teacher: str
    ) -> ActivityReply:
        seed = secrets.randbelow(_SEEDS) if request.seed is None else request.seed
        return await switch_to(classroom, cls(setup=GameSetup.read(request), seed=seed))

    @classmethod
    def not_running(cls) -> str:
        return _("The class is not on puzzles now.")

    @property
    def page(self) -> str:
        return link(self.setup.match(), "puzzles", at_start=True, seed=self.seed)

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(self.page)

    async def observe(self, classroom: OpenClass) -> PuzzleObservation:
        desks = desks_of(classroom, on_page(self.page, seed=1), self.began)
        game = self.setup.rules.for_two()
        return await observe_puzzles(classroom, game, self.seed, desks, self.began)

    async def show(self, classroom: OpenClass, request: PuzzleViewRequest, teacher: str) -> None:
        """Project one puzzle, or with none how far the class has got."""
        answered = request.shown if request.answer else None
        activity = replace(self, shown=request.shown, answered=answered)
        await classroom.save(
            replace(classroom.state, activity=activity, showing=self.showing, subject="")
        )

    commands = (ActivityCommand("show", show),)
