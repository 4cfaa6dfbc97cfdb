"""Finding patterns: the answers to a sheet that is coloured in, and experiments to run."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictInt
from typing_extensions import TypedDict

from waterbug.coach import experiments, patterns
from waterbug.coach.move_values import PAGE_BUDGET
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.play.ports import JobRunner

from .context import Backend, Visitor
from .requests import GameRequest

EXPERIMENT_GAMES = 10_000
MAX_BATCH = 500


class SheetRequest(GameRequest):
    sheet: int = 0


class GuessesRequest(SheetRequest):
    guesses: list[StrictInt | None]
    """For each cell in reading order, the index of a choice."""


class PlanChoice(BaseModel):
    plan: str
    number: int = 0


class BatchRequest(GameRequest):
    one: PlanChoice
    two: PlanChoice
    games: Annotated[int, Field(ge=1, le=MAX_BATCH)]
    seed: int


class BatchReply(TypedDict):
    """Games won by each plan, and drawn."""

    first: int
    second: int
    draws: int


async def answers(
    backend: Backend, visitor: Visitor, request: SheetRequest
) -> list[list[int | None]]:
    """Row by row, the index of each cell's right choice."""
    visitor.require_analysis()
    return await _rows(backend.jobs, request.match_at().game, request.sheet)


async def check(backend: Backend, visitor: Visitor, request: GuessesRequest) -> list[bool | None]:
    """Whether each guess is right. Of a cell with none, it tells nothing."""
    visitor.require_checking()
    game = request.match_at().game
    if len(request.guesses) != (count := len(patterns.sheet(game, request.sheet).cases)):
        message = _("This sheet has {count} cells. Send a guess, or null, for each.")
        raise WaterbugError(message.format(count=count))
    pairs = zip(request.guesses, await cell_answers(backend.jobs, game, request.sheet), strict=True)
    return [None if guess is None else guess == answer for guess, answer in pairs]


async def cell_answers(jobs: JobRunner, game: Game[Any], sheet: int) -> list[int]:
    """In reading order. It is the caller who asks whether they may be told."""
    return [it for row in await _rows(jobs, game, sheet) for it in row if it is not None]


async def _rows(jobs: JobRunner, game: Game[Any], sheet: int) -> list[list[int | None]]:
    return await jobs.run(patterns.answers, game, sheet, PAGE_BUDGET, remember=True)


async def run_batch(backend: Backend, visitor: Visitor, request: BatchRequest) -> BatchReply:
    """Some of an experiment's games."""
    visitor.require_analysis()
    game, plans = (
        request.match_at().game,
        ((it.plan, it.number) for it in (request.one, request.two)),
    )
    score = await backend.jobs.run(experiments.compare, game, *plans, request.games, request.seed)
    return {"first": score.first, "second": score.second, "draws": score.draws}
