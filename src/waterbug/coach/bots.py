"""The five opponents' moves. A bot is given positions alone, so it cannot see or bend the dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from waterbug.core.game import Game
from waterbug.core.match import MAX_LISTED
from waterbug.core.position import P
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.values import Value
from waterbug.games import game_classes
from waterbug.solvers import files
from waterbug.solvers.exact import solver_if_any

from .move_values import (
    QUICK_BUDGET,
    TimeBudget,
    best_moves,
    move_values,
    prepare,
    quickest,
    wins_at_once,
)
from .search import best_by_search, look_ahead

TOP_LEVEL = 5
THINKING_SECONDS = 1.0

# By level: how many moves ahead it sees an ending.
_HORIZON = {2: 2, 3: 4, 4: 6, 5: 60}
# Where a good position can be told by sight, a shorter look is as strong.
SCORED_HORIZON = {2: 1, 3: 2, 4: 3, 5: 12}
_ENGINE_LEVEL = 4
"""From this level, a bot uses a game's own engine."""
_OPENING = 8
"""For so many moves the top bot looks only so far, and picks among equals, so games differ."""
# With dice, how often it moves without stopping to think.
_RANDOM_MOVE_CHANCE = {2: 0.3, 3: 0.12, 4: 0.0, 5: 0.0}
# In a quiz, how often it gives a wrong answer. Without that, the game would never end.
_WRONG_ANSWER_CHANCE = {1: 0.2, 2: 0.1, 3: 0.06, 4: 0.04, 5: 0.02}
_MOVES_COMPARED = 6
_OBVIOUS_DEPTH = 3
"""An ending this few moves away is one that most people notice."""


def choose_move(
    game: Game[P],
    position: P,
    level: int,
    rng: Random,
    seen: Sequence[P] = (),
    budget: TimeBudget = QUICK_BUDGET,
) -> str:
    """A bot's move where there is a choice. `seen` holds the positions that came before.

    Unless it is given more `budget`, it answers in about a second, by search if it must.
    """
    strategy = strategy_of(game)
    if (slip := strategy.slip(position, rng)) is not None:
        return (
            slip
            if rng.random() < _WRONG_ANSWER_CHANCE[level]
            else strategy.rule_of_thumb(position) or slip
        )
    moves = list(islice(game.moves(position), MAX_LISTED))
    rng.shuffle(moves)
    if level == 1 or len(moves) == 1:
        return moves[0]
    scored = strategy.kind is GameKind.SCORED
    sensible = strategy.rule_of_thumb(position)
    exact = level == TOP_LEVEL or not (scored or sensible)
    uses_solver = exact or (scored and level >= _ENGINE_LEVEL)
    if uses_solver and not budget.table and not files.can_save():
        prepare(game, position)  # No other process can hand this one a table or an engine.
    values = move_values(game, position, seen, budget) if exact else None
    if values and level == TOP_LEVEL:
        return _perfect(game, position, values, rng, seen)
    if values and all(v.outcome == "draw" or v.remoteness is not None for v in values.values()):
        return max(moves, key=lambda move: _within(values[move], _HORIZON[level]).rank)
    if sensible:
        winning = (move for move in moves if wins_at_once(game, position, move))
        return next(winning, moves[0] if rng.random() < _RANDOM_MOVE_CHANCE[level] else sensible)
    depth = (SCORED_HORIZON if scored else _HORIZON)[level]
    seconds = THINKING_SECONDS + budget.table
    if level < _ENGINE_LEVEL or not scored:
        return look_ahead(game, position, moves, depth, seconds)[0]
    if level == TOP_LEVEL and (known := _known_move(game, position, seen)):
        return known
    if budget.table:
        prepare(game, position)
    if 0 < len(seen) < _OPENING or position == game.start():
        depth = min(depth, _OPENING)
    return best_by_search(game, position, moves, depth, seconds, fairly=depth <= _OPENING)[0]


def book_move(game: Game[P], position: P, seen: Sequence[P]) -> str | None:
    """A move that is known to win, from a game's book."""
    solver = solver_if_any(game)
    return solver.book_move(position, seen) if solver else None


def _known_move(game: Game[P], position: P, seen: Sequence[P]) -> str | None:
    solver = solver_if_any(game)
    return (solver.endgame_move(position) if solver else None) or book_move(game, position, seen)


def _within(value: Value, horizon: int) -> Value:
    """A value as it looks to someone who sees only so many moves ahead."""
    seen = value.remoteness is not None and value.remoteness <= horizon
    return value if seen else Value("draw")


def _perfect(
    game: Game[P], position: P, values: Mapping[str, Value], rng: Random, seen: Sequence[P]
) -> str:
    """Any quickest win. With no win to be had, whatever leaves the hardest problem."""
    best = best_moves(values)
    top = values[best[0]]
    if at_once := [move for move in values if wins_at_once(game, position, move)]:
        return rng.choice(at_once)
    if top.outcome == "win":
        return rng.choice(quickest(values))
    if top.outcome is None or top.score is not None:
        return rng.choice(best)
    rng.shuffle(best)
    best.sort(key=lambda move: values[move].rank, reverse=True)
    history = (*seen, position)
    return min(
        best[:_MOVES_COMPARED],
        key=lambda move: best_move_chance(game, game.after(position, move), history),
    )


def best_move_chance(game: Game[P], position: P, seen: Sequence[P] = ()) -> float:
    """The chance that a person who sees only a little way ahead finds a best move."""
    values = None if game.result(position) else move_values(game, position, seen, QUICK_BUDGET)
    if not values:
        return 1.0
    looks = {move: _within(value, _OBVIOUS_DEPTH).worth for move, value in values.items()}
    most = max(looks.values())
    best_looking = {move for move, worth in looks.items() if worth == most}
    return len(best_looking.intersection(best_moves(values))) / len(best_looking)


def warm_up() -> None:
    """Have each preset's table or engine ready, so that the top bot is at its best at once."""
    for rules in game_classes():
        for options in [preset.options for preset in rules.presets] or [{}]:
            game = rules(options)
            prepare(game, game.start())
