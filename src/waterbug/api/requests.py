"""The parts that many requests share. Making one checks its types and limits."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictInt

from waterbug.core.match import Match
from waterbug.games import make_game_on_screen
from waterbug.play.live import load_match, open_match
from waterbug.play.ports import JobRunner, Lane

MAX_SEED = 10**9
MAX_LINE = 2_000
"""Moves on a board that is not stored."""

Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
Picked = Annotated[str, Field(max_length=100)]
"""What is selected on the board."""


class GameRequest(BaseModel, extra="forbid"):
    game: str
    options: dict[str, Any] | None = None

    def match_at(self, position: str | None = None) -> Match[Any]:
        """A match under these rules, at a position or else at their start."""
        return open_match(self.game, self.options or {}, position)


class PositionRequest(GameRequest):
    position: str | None = None


class RecordRequest(PositionRequest):
    record: str | None = None

    async def load(self, jobs: JobRunner) -> Match[Any]:
        """The match that this describes. A pasted record may be slow to read."""
        if self.record is None:
            return self.match_at(self.position)
        game = make_game_on_screen(self.game, self.options or {})
        return await jobs.run(load_match, game, self.record, self.position, lane=Lane.QUICK)


class VersionRequest(BaseModel):
    version: StrictInt


class MoveRequest(VersionRequest):
    move: str
