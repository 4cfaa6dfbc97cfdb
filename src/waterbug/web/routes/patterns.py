"""Patterns to colour in, and experiments to run."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from waterbug.api.frames import Json, link
from waterbug.coach import experiments, patterns
from waterbug.coach.move_values import PAGE_BUDGET
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.tutor import tutor_of
from waterbug.play.live import open_match
from waterbug.web.access import allow_analysis
from waterbug.web.context import Server
from waterbug.web.links import linked_match

from .matches import Rules
from .study import Switches, study_page

router = APIRouter()

GAMES = 10_000
"""In one experiment."""
MAX_BATCH = 500


class Sheet(Rules):
    sheet: int = 0


class Side(BaseModel):
    plan: str
    number: int = 0


class Batch(Rules):
    one: Side
    two: Side
    games: Annotated[int, Field(ge=1, le=MAX_BATCH)]
    seed: int


@router.get("/patterns/{game_id}")
def patterns_page(
    game_id: str, request: Request, switches: Switches, sheet: int = 0
) -> HTMLResponse:
    match = linked_match(game_id, request, "sheet")
    every = tutor_of(match.game).patterns()
    pattern = patterns.pattern_of(every, sheet)
    return study_page(
        "patterns",
        match,
        {"sheet": sheet},
        switches,
        pattern=pattern,
        choices=patterns.choices(pattern),
        sheets=[(it.title, link(match, "patterns", sheet=n)) for n, it in enumerate(every)],
        link=link,
    )


@router.post("/api/patterns/answers", dependencies=[Depends(allow_analysis)])
async def check_pattern(body: Sheet, server: Server) -> list[list[int | None]]:
    game = open_match(body.game, body.options or {}, None).game
    return await server.jobs.run(patterns.answers, game, body.sheet, PAGE_BUDGET)


@router.get("/experiments/{game_id}", dependencies=[Depends(allow_analysis)])
async def experiments_page(game_id: str, request: Request, switches: Switches) -> HTMLResponse:
    match = linked_match(game_id, request)
    plans = experiments.plans_for(match.game)
    if not plans:
        raise WaterbugError(_("Experiments are for dice games with two players."))
    opening = {"games": GAMES, "batch": MAX_BATCH}
    return study_page("experiments", match, opening, switches, plans=plans)


@router.post("/api/experiments", dependencies=[Depends(allow_analysis)])
async def run_batch(body: Batch, server: Server) -> Json:
    game = open_match(body.game, body.options or {}, None).game
    sides = ((side.plan, side.number) for side in (body.one, body.two))
    score = await server.jobs.run(experiments.compare, game, *sides, body.games, body.seed)
    return score._asdict()
