"""A numbered set of puzzles. The answers stay on the server; progress stays in the browser."""

from __future__ import annotations

import asyncio
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from waterbug.api.frames import Json, link
from waterbug.coach.bots import TOP_LEVEL, choose_move
from waterbug.coach.move_values import PAGE_BUDGET
from waterbug.coach.puzzles import Puzzle, puzzles
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _, language
from waterbug.core.match import Match
from waterbug.play.live import open_match
from waterbug.play.ports import JobRunner
from waterbug.web.context import Server, Services
from waterbug.web.links import linked_match

from .matches import Rules
from .study import MAX_LINE, Switches, study_page

router = APIRouter()

SET_SIZE = 10
MAX_SEED = 10**9
_SETS_KEPT = 200

# A whole class asks for the same set at once, and it is made only once.
_sets: dict[tuple[JobRunner, Game[Any], int, str], asyncio.Task[list[Puzzle]]] = {}


class PuzzleSet(Rules):
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] = 1


class Attempt(PuzzleSet):
    number: Annotated[int, Field(ge=0)]
    moves: Annotated[list[str], Field(min_length=1, max_length=MAX_LINE)]


@router.get("/puzzles/{game_id}")
async def puzzles_page(
    game_id: str,
    request: Request,
    switches: Switches,
    seed: Annotated[int, Query(ge=0, le=MAX_SEED)] = 1,
) -> HTMLResponse:
    game = linked_match(game_id, request, "seed").game
    match = Match(game.changed({"players": 2} if game.seats != 2 else {}))
    more = link(match, "puzzles", seed=seed % MAX_SEED + 1)
    earlier = link(match, "puzzles", seed=seed - 1) if seed > 1 else None
    return study_page("puzzles", match, {"seed": seed}, switches, more=more, earlier=earlier)


@router.post("/api/puzzles")
async def list_puzzles(body: PuzzleSet, server: Server) -> list[Json]:
    return [
        {"position": puzzle.position, "task": puzzle.task, "seat": _start(body, puzzle).state.seat}
        for puzzle in await _set(body, server)
    ]


@router.post("/api/puzzles/attempt")
async def attempt(body: Attempt, server: Server) -> Json:
    """Whether the first move is right; and if the bot is to move after the last, its reply."""
    found = await _set(body, server)
    if body.number >= len(found):
        raise WaterbugError(_("This set has no such puzzle."))
    puzzle = found[body.number]
    match = _start(body, puzzle)
    for move in body.moves:
        match.play(move)
    right, reply = match.moves[0] in puzzle.solutions, None
    if right and match.legal_moves and match.state.seat != match.start.seat:
        seen = [step.before for step in match.steps]
        thinking = match.game, match.state, TOP_LEVEL, Random(), seen
        reply = await server.jobs.run(choose_move, *thinking)
    return {"right": right, "reply": reply}


def _start(body: PuzzleSet, puzzle: Puzzle) -> Match[Any]:
    return open_match(body.game, body.options or {}, puzzle.position)


async def _set(body: PuzzleSet, server: Services) -> list[Puzzle]:
    game = open_match(body.game, body.options or {}, None).game
    key = server.jobs, game, body.seed, language()
    if key not in _sets:
        if len(_sets) >= _SETS_KEPT:
            del _sets[next(iter(_sets))]
        making = server.jobs.run(puzzles, game, SET_SIZE, body.seed, PAGE_BUDGET.table)
        _sets[key] = asyncio.create_task(making)
    try:
        return await asyncio.shield(_sets[key])
    except Exception:
        _sets.pop(key, None)
        raise
