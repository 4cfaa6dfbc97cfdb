"""Everybody gets the same puzzles."""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictInt

from waterbug.api.links import link
from waterbug.api.requests import PositionRequest
from waterbug.classroom.activity import Activity, Placement
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass

_SEEDS = 1_000_000


class ClassPuzzlesRequest(PositionRequest):
    seed: Annotated[StrictInt, Field(ge=0, lt=_SEEDS)] | None = None


@dataclass(frozen=True, kw_only=True)
class PuzzleActivity(Activity):
    kind = "puzzles"
    route = "/puzzles"
    order = 30
    resumable = True

    setup: GameSetup
    seed: int
    shown: int | None = None
    """The puzzle that is large on the projector, counting from 0."""

    @classmethod
    async def start(
        cls, classroom: OpenClass, request: ClassPuzzlesRequest, teacher: str
    ) -> ActivityReply:
        seed = secrets.randbelow(_SEEDS) if request.seed is None else request.seed
        return await switch_to(classroom, cls(setup=GameSetup.read(request), seed=seed))

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(link(self.setup.match(), "puzzles", at_start=True, seed=self.seed))
