"""Keeping a pupil's tries at puzzles and tests of rules, during a lesson or after it."""

from __future__ import annotations

import logging
import secrets
from functools import partial
from time import time
from typing import Any

from waterbug.api import puzzles
from waterbug.api.conjectures import RuleCards, RuleRequest
from waterbug.core.game import Game
from waterbug.play.errors import StorageError
from waterbug.play.ports import JobRunner
from waterbug.store import thinking as stored
from waterbug.store.acts import Act, digest
from waterbug.store.classes import SignedIn
from waterbug.store.database import Database

_log = logging.getLogger(__name__)


def subject_of(game: Game[Any], number: int) -> str:
    """That of the acts on a set of puzzles, by its seed, or on a sheet."""
    return digest(game.about.id, dict(game.options), number)


def key_of(cards: RuleCards) -> str:
    return digest(cards.model_dump())


async def note_puzzle(
    database: Database, jobs: JobRunner, pupil: SignedIn, request: puzzles.PuzzleRequest
) -> None:
    """A first move, or with no move a hint."""
    puzzle, match = await puzzles.played(jobs, request)
    move = match.moves[0] if request.moves else ""
    missed = {"best": puzzle.solutions[0]} if move and move not in puzzle.solutions else {}
    act = Act(
        kind="puzzle" if move else "hint",
        subject=subject_of(request.match_at().game, request.seed),
        pupil=pupil.number,
        key=digest(puzzle.position, move, move and (request.token or secrets.token_hex())),
        time=time(),
        game=match.game.about.id,
        options=dict(match.game.options),
        position=puzzle.position,
        answer=move,
        correct=move in puzzle.solutions if move else None,
        detail={"seed": request.seed, "number": request.number, **missed},
    )
    await _keep(database, pupil, act)


async def note_rule(database: Database, pupil: SignedIn, request: RuleRequest, holds: bool) -> None:
    game = request.match_at().game
    act = Act(
        kind="rule",
        subject=subject_of(game, request.sheet),
        pupil=pupil.number,
        key=key_of(request.rule),
        time=time(),
        game=game.about.id,
        options=dict(game.options),
        position="",
        answer="",
        correct=holds,
        detail={"sheet": request.sheet, "cards": request.rule.model_dump()},
    )
    await _keep(database, pupil, act)


async def _keep(database: Database, pupil: SignedIn, act: Act) -> None:
    """On a full disk, the child still gets their answer."""
    try:
        await database.commit(partial(stored.add_once, pupil.code, act))
    except StorageError as error:
        _log.warning("A pupil's act was not kept: %s", error)
