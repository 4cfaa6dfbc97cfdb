"""Exact values as the coach needs them: in good time, and allowing for the draw by repetition."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from waterbug import solvers
from waterbug.core.game import Game
from waterbug.core.match import Match
from waterbug.core.position import P, other
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.values import SAME_CHANCE, OutOfReachError, Value
from waterbug.solvers.device import IN_BROWSER
from waterbug.solvers.exact import outcome_only, solver_if_any
from waterbug.solvers.graph import MAX_MOVES, Graph, explore
from waterbug.solvers.retrograde import retrograde


class TimeBudget(NamedTuple):
    """Seconds to wait for an answer that is not quick. A table, once built, serves again."""

    search: float
    table: float


QUICK_BUDGET = TimeBudget(0, 0)
PAGE_BUDGET = TimeBudget(2, 90 if IN_BROWSER else 20)
"""A child's own device may be slow, and holds up nobody else."""
TABLE_BUDGET = TimeBudget(0, inf)
FULL_BUDGET = TimeBudget(10, inf)
"""A search can take longer than anyone would wait, so even this gives up on one."""


def move_values(
    game: Game[P], position: P, seen: Sequence[P] = (), budget: TimeBudget = FULL_BUDGET
) -> dict[str, Value] | None:
    """Each move's exact value, the best first; None if that cannot be had in the time.

    `seen` holds the positions that came before this one.
    """
    reach = solvers.reach(game, position)
    if budget.table and reach is not solvers.Reach.QUICK and (solver := solver_if_any(game)):
        solver.prepare()
        reach = solvers.reach(game, position)
    seconds = budget.search if strategy_of(game).kind is GameKind.SCORED else budget.table
    if reach is solvers.Reach.BEYOND or (reach is solvers.Reach.SLOW and not seconds):
        return None
    with suppress(OutOfReachError, TimeoutError):
        if game.can_repeat and (drawn := _met_twice([*seen, position])):
            values = _with_draws(game, position, drawn)
        else:
            with solvers.time_limit(seconds if reach is solvers.Reach.SLOW else inf):
                solution = solvers.analyse(game, position)
            values = dict(solution.moves or {})
            if strategy_of(game).kind is GameKind.QUIZ:
                # An answer has no outcome, so it scores a point if it is right.
                answers = [*solution.best, *values]
                values = {move: Value(score=int(move in solution.best)) for move in answers}
            elif solution.truncated:
                # The best move of a huge pile may lie past the moves that are listed.
                after = game.after(position, solution.best[0])
                values[solution.best[0]] = solvers.value(game, after).one_move_earlier(False)
        return dict(sorted(values.items(), key=lambda item: item[1].rank, reverse=True))
    return None


def move_outcomes(game: Game[P], position: P) -> dict[str, Value]:
    """Whether each move wins, draws or loses, the best first. It gives no margins."""
    children = {move: game.after(position, move) for move in game.moves(position)}
    values = {
        move: outcome_only(game, child).one_move_earlier(child.seat == position.seat)
        for move, child in children.items()
    }
    return dict(sorted(values.items(), key=lambda item: item[1].rank, reverse=True))


def best_moves(values: Mapping[str, Value]) -> list[str]:
    """The moves that keep the value, the quickest win or longest defence first."""
    enough = max(value.worth for value in values.values()) - SAME_CHANCE
    return [move for move, value in values.items() if value.worth >= enough]


def quickest(values: Mapping[str, Value]) -> list[str]:
    """Of the best moves, those that are as quick to win or as slow to lose as any."""
    best = best_moves(values)
    return [move for move in best if values[move].remoteness == values[best[0]].remoteness]


def wins_at_once(game: Game[P], position: P, move: str) -> bool:
    """Whether a move ends the game in its maker's favour."""
    result = game.result(game.after(position, move))
    return result is not None and result.winner == position.seat


def sure_winner(game: Game[P], position: P) -> int | None:
    """The seat that wins a game for two with best play, if either does and that is known."""
    values = None if game.result(position) else move_values(game, position, budget=PAGE_BUDGET)
    if values is None and not game.result(position):
        return _book_winner(game, position)
    outcome = next(iter(values.values())).outcome if values else None
    return {"win": position.seat, "loss": other(position.seat)}.get(outcome or "")


def winner_from_start(match: Match[Any]) -> int:
    """0 if neither seat is known to win. It is here so that its worker need not import Pydantic."""
    return sure_winner(match.game, match.start) or 0


def _book_winner(game: Game[P], position: P) -> int | None:
    """Whoever has a proved win in the game's book: now, or after any move."""
    if (solver := solver_if_any(game)) is None:
        return None
    if solver.book_move(position, ()):
        return position.seat
    following = (game.after(position, move) for move in game.moves(position))
    answered = all(it.seat != position.seat and solver.book_move(it, ()) for it in following)
    return other(position.seat) if answered else None


def prepare(game: Game[Any], position: Any) -> None:
    """Build and save the table or engine that a game from this position will need, if any."""
    if solvers.reach(game, position) is not solvers.Reach.QUICK:
        move_values(game, position, budget=TABLE_BUDGET)


def _met_twice(positions: Sequence[P]) -> frozenset[P]:
    return frozenset(position for position, count in Counter(positions).items() if count > 1)


def _with_draws(game: Game[P], position: P, drawn: frozenset[P]) -> dict[str, Value]:
    """Move values when reaching any of some positions once more would draw.

    Positions met only once need no such care: a winner who hurries passes through each at most
    once more.
    """
    children = {move: game.after(position, move) for move in game.moves(position)}
    solver = solver_if_any(game)
    if not (value_of := solver and solver.with_draws(drawn)):
        known = _solved(game, game.start(), drawn)
        value_of = (known if position in known else _solved(game, position, drawn)).__getitem__
    return {
        move: value_of(child).one_move_earlier(child.seat == position.seat)
        for move, child in children.items()
    }


@lru_cache(maxsize=16)
def _solved(game: Game[P], root: P, drawn: frozenset[P]) -> dict[P, Value]:
    graph = _explored(game, root)
    ends = {number for number, position in enumerate(graph.positions) if position in drawn}
    children = [[] if number in ends else moves for number, moves in enumerate(graph.children)]
    return dict(zip(graph.positions, retrograde(graph._replace(children=children)), strict=True))


@lru_cache(maxsize=8)
def _explored(game: Game[P], root: P) -> Graph[P]:
    return explore(game, root, MAX_MOVES)
