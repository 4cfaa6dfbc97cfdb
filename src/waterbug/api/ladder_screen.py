"""What a stage's page asks for, and what it is told."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from .frames import BoardReply
from .hint_view import MarkReply
from .requests import Picked


class StageRequest(BaseModel, extra="forbid"):
    game: str
    stage: Annotated[str, Field(max_length=100)]
    scope: Annotated[str, Field(pattern="^[a-z0-9-]*$", max_length=20)] = ""


class StageViewRequest(StageRequest):
    picked: Picked = ""
    tall: bool = False


class StageView(BoardReply):
    version: int
    picked: str
    state: Literal["playing", "passed", "missed", "done"]
    """The first three are of the position in hand, and the last of the whole stage."""
    verdict: str
    idea: str
    marks: list[MarkReply]
    hand: str | None
    """The key of the target at which the hand points."""
    pause: int | None
    """If Heron's answer is due: milliseconds to wait before showing it."""
    won: int
    rounds: int
    stars: int
    """Earned by this climb, once it is done."""
    can_hint: bool
    can_show: bool
    can_restart: bool
    line: dict[str, object]
    """The rules, position and players, from which a hint's line of play is watched."""
