"""Exact answers for any game, from its own solver or the one for its kind."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import Any

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import MAX_LISTED
from waterbug.core.position import P
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.values import SAME_CHANCE, OutOfReachError, Solver, Value, final_outcome

from .solution import Solution


class Reach(Enum):
    """What an exact answer would cost right now."""

    QUICK = auto()
    """About a second at most, for the position and all its moves."""
    SLOW = auto()
    """A table must be built, a kernel compiled, or a long search made."""
    BEYOND = auto()
    """It would be refused."""


def reach(game: Game[P], position: P) -> Reach:
    """Whether a position can be solved, and whether quickly."""
    try:
        solver = checked_solver(game, position)
        return Reach.QUICK if game.result(position) or solver.quick(position) else Reach.SLOW
    except OutOfReachError:
        return Reach.BEYOND


def value(game: Game[P], position: P) -> Value:
    """What a position is worth to its mover."""
    solver = _solver_at(game, position)
    if outcome := final_outcome(game, position):
        return solver.final(position, outcome)
    solver.check(position)
    return solver.value(position)


def outcome_only(game: Game[P], position: P) -> Value:
    """Who wins, and no more. That may be much quicker to find than by how much."""
    solver = checked_solver(game, position)
    return Value(final_outcome(game, position) or solver.outcome(position))


def analyse(game: Game[P], position: P, *, value_only: bool = False) -> Solution:
    """A position's value, its best moves, and unless `value_only` the value of each move."""
    solver = checked_solver(game, position)
    own = unchecked_value(solver, position)
    moves: dict[str, Value] = {}
    best: list[str] = []
    if not game.result(position) and not game.dice_due(position):
        wanted = 1 if value_only else MAX_LISTED + 1
        if not value_only:
            moves = _valued(solver, position, islice(game.moves(position), wanted))
        shortlist = solver.shortlist(position, wanted)
        if shortlist is None and 0 < len(moves) < wanted:
            options = moves
        else:
            listed = game.moves(position) if shortlist is None else shortlist
            options = _valued(solver, position, listed)
        enough = max(option.worth for option in options.values()) - SAME_CHANCE
        best = [move for move, option in options.items() if option.worth >= enough]
        best = sorted(best, key=lambda move: options[move].rank, reverse=True)[:wanted]
    return Solution(
        *own,
        best=best[:MAX_LISTED],
        moves=None if value_only else dict(islice(moves.items(), MAX_LISTED)),
        truncated=max(len(moves), len(best)) > MAX_LISTED,
        expected_score=solver.expected_score(position),
    )


def checked_solver(game: Game[P], position: P) -> Solver[P]:
    """The game's solver, or an `OutOfReachError` if it cannot take this position."""
    solver = _solver_at(game, position)
    if not game.result(position):
        solver.check(position)
    return solver


def _solver_at(game: Game[P], position: P) -> Solver[P]:
    solver: Solver[P] = solver_of(game).at(position)
    if game.seats != 2 and not solver.any_number_of_players:
        raise OutOfReachError(
            _("Exact values are limited to two players, and this game has {seats}.").format(
                seats=game.seats
            )
        )
    return solver


def unchecked_value(solver: Solver[P], position: P) -> Value:
    """The value of a position, finished or not, that is known to be in a solver's reach."""
    outcome = final_outcome(solver.game, position)
    return solver.final(position, outcome) if outcome else solver.value(position)


def _valued(solver: Solver[P], position: P, moves: Iterable[str]) -> dict[str, Value]:
    values = {}
    for move in moves:
        child = solver.game.after(position, move)
        values[move] = unchecked_value(solver, child).one_move_earlier(child.seat == position.seat)
    if "remoteness" in solver.fields:
        return values
    # Every ending has remoteness 0, even in a game that gives no other position one.
    return {move: option._replace(remoteness=None) for move, option in values.items()}


@lru_cache(maxsize=32)
def solver_of(game: Game[Any]) -> Solver[Any]:
    """A game's own solver, or else the one for its kind. It is kept, with what it has learned."""
    solver: Solver[Any] = game.parts.get(Solver, general_solver)(game)
    return solver


def solver_if_any(game: Game[P]) -> Solver[P] | None:
    """A game's solver, unless it has none."""
    try:
        return solver_of(game)
    except OutOfReachError:
        return None


def general_solver(game: Game[P]) -> Solver[P]:
    """The solver for a game's kind, which knows nothing but the rules."""
    from . import chance, graph, impartial, quiz, retrograde, scored

    match strategy_of(game).kind:
        case GameKind.LOOPY:
            return graph.GraphSolver(game, retrograde.retrograde, ("outcome", "remoteness"))
        case GameKind.IMPARTIAL:
            fields = impartial.impartial_fields(misere=False)
            return graph.GraphSolver(game, impartial.sprague_grundy, fields)
        case GameKind.DICE:
            return graph.GraphSolver(game, chance.value_iteration, ("win_probability",))
        case GameKind.SCORED:
            return scored.ScoredSolver(game)
        case GameKind.QUIZ:
            return quiz.QuizSolver(game)
    raise OutOfReachError(_("{game} has no exact solver.").format(game=game.name))
