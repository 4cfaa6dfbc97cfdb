"""A numbered set of puzzles. The page keeps the progress, and is never sent the answers."""

from __future__ import annotations

from random import Random
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from waterbug.coach.bots import TOP_LEVEL, choose_move
from waterbug.coach.move_values import PAGE_BUDGET
from waterbug.coach.puzzles import Puzzle, puzzles, with_solved
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.tutor import tutor_of
from waterbug.play.ports import JobRunner, Lane

from .context import Backend, Visitor
from .hint_view import HintReply, hint_view
from .lanes import run_solving
from .requests import MAX_LINE, GameRequest, Seed

SET_SIZE = 10
MOST_SOLVED = 100


class PuzzleSetRequest(GameRequest):
    seed: Seed = 1
    solved: Annotated[list[str], Field(max_length=MOST_SOLVED, default_factory=list)]
    """The positions that the child had solved in this set when the page opened."""


class PuzzleRequest(PuzzleSetRequest):
    number: Annotated[int, Field(ge=0)]
    moves: Annotated[list[str], Field(max_length=MAX_LINE, default_factory=list)]
    token: Annotated[str, Field(max_length=32)] | None = None
    """The same for a request that is sent again, so that a pupil's record counts it once."""


class AttemptRequest(PuzzleRequest):
    moves: Annotated[list[str], Field(min_length=1, max_length=MAX_LINE)]


class PuzzleReply(TypedDict):
    position: str
    task: str
    seat: int
    options: dict[str, str]
    """To draw it under. A board made for very tall piles would show a few stones too small."""


class AttemptReply(TypedDict):
    right: bool
    """Of the first move."""
    reply: str | None
    """The bot's move, if it is to move after the last."""


async def puzzle_set(backend: Backend, request: PuzzleSetRequest) -> list[PuzzleReply]:
    found = await _make_set(backend.jobs, request)
    game = tutor_of(request.match_at().game).scaled_for_puzzles()
    return [
        {
            "position": it.position,
            "task": it.task,
            "seat": Match(game, it.position).state.seat,
            "options": dict(game.options),
        }
        for it in found
    ]


async def played(jobs: JobRunner, request: PuzzleRequest) -> tuple[Puzzle, Match[Any]]:
    """One of a set, and where the request's moves lead from it."""
    found = await _make_set(jobs, request)
    if request.number >= len(found):
        message = _("This set has no such puzzle. It has {count}, counted from 0.")
        raise WaterbugError(message.format(count=len(found)))
    puzzle = found[request.number]
    match = puzzle_match(request.match_at().game, puzzle)
    for move in request.moves:
        match.play(move)
    return puzzle, match


def puzzle_match(game: Game[Any], puzzle: Puzzle) -> Match[Any]:
    """A puzzle's start, on the board on which it is shown."""
    return Match(tutor_of(game).scaled_for_puzzles(), puzzle.position)


async def hint(backend: Backend, visitor: Visitor, request: PuzzleRequest) -> HintReply:
    visitor.require_hints()
    _puzzle, match = await played(backend.jobs, request)
    return await run_solving(backend.jobs, match.state, hint_view, match)


async def attempt(backend: Backend, request: AttemptRequest) -> AttemptReply:
    puzzle, match = await played(backend.jobs, request)
    right, reply = match.moves[0] in puzzle.solutions, None
    if right and match.legal_moves and match.state.seat != match.start.seat:
        seen = [step.before for step in match.steps]
        thinking = match.game, match.state, TOP_LEVEL, Random(), seen
        reply = await backend.jobs.run(choose_move, *thinking, lane=Lane.BOT)
    return {"right": right, "reply": reply}


async def numbered_set(jobs: JobRunner, game: Game[Any], seed: int) -> list[Puzzle]:
    """It is remembered, since a whole class asks for the same set, and again with each attempt."""
    return await jobs.run(puzzles, game, SET_SIZE, seed, PAGE_BUDGET.table, remember=True)


async def _make_set(jobs: JobRunner, request: PuzzleSetRequest) -> list[Puzzle]:
    game, solved = request.match_at().game, tuple(request.solved)
    found = await numbered_set(jobs, game, request.seed)
    if {*solved} <= {it.position for it in found}:
        return found
    return await jobs.run(with_solved, game, found, solved, PAGE_BUDGET.table)
