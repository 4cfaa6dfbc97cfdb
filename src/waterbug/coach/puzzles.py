"""Puzzles, found by the solver among the positions of random games."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count, islice
from math import inf
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.position import P
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.tutor import tutor_of
from waterbug.core.values import OutOfReachError, Value
from waterbug.solvers.exact import checked_solver

from .move_values import TimeBudget, best_moves, move_values

MAX_PUZZLES = 200

_LAST_MOVES = 9
"""Without dice, puzzles come from this near the end of a game, where they are quick to solve."""
_CLEAR_GAP = 0.01
_POOL, _TRIES = 5, 120
"""For each puzzle wanted: how many to find and choose among, and how many positions to try."""
_MOST_IN_VAIN = 1_200
"""After so many positions in a row with no new puzzle, a game is taken to have no more."""


class Puzzle(NamedTuple):
    position: str
    solutions: list[str]
    task: str
    difficulty: float
    """Only its order matters."""


def puzzles(game: Game[P], wanted: int, seed: int, seconds: float = inf) -> list[Puzzle]:
    """Different puzzles in rising difficulty: as many as wanted, if the game has so many."""
    if not 1 <= wanted <= MAX_PUZZLES:
        raise WaterbugError(_("Ask for 1 to {most} puzzles.").format(most=MAX_PUZZLES))
    if game.seats != 2 and strategy_of(game).kind is not GameKind.QUIZ:
        raise WaterbugError(_("Puzzles need exact answers, and those are for two players."))
    pool, game = max(wanted, 6), tutor_of(game).scaled_for_puzzles()
    try:
        good = [*islice(_search(game, Random(seed), pool * _TRIES, seconds), pool * _POOL)]
    except OutOfReachError as error:
        message = _("These rules are too large for puzzles.")
        raise OutOfReachError(f"{message} {error}") from None
    if not good:
        raise WaterbugError(_("These rules give no puzzle with few right answers among several."))
    good.sort(key=lambda puzzle: puzzle.difficulty)
    share = len(good) / min(wanted, len(good))
    return [good[int((n + 0.5) * share)] for n in range(min(wanted, len(good)))]


def _search(game: Game[P], rng: Random, tries: int, seconds: float) -> Iterator[Puzzle]:
    """The different puzzles among so many positions."""
    tutor, deadline = tutor_of(game), monotonic() + seconds
    own = tutor.puzzle_positions(rng)
    places = zip(own, count()) if own else _positions(game, rng)
    seen: set[str] = set()
    last_found = 0
    for tried, (position, moves_left) in enumerate(islice(places, tries), 1):
        if (left := deadline - monotonic()) < 0:
            message = _("They take more than {seconds:g} seconds to find. Choose smaller options.")
            raise OutOfReachError(message.format(seconds=seconds))
        if tried - last_found > _MOST_IN_VAIN:
            return
        if (text := game.text(position)) in seen or not tutor.suits_a_puzzle(position):
            continue
        seen.add(text)
        if puzzle := _puzzle(*game.load(text), moves_left, TimeBudget(left, left)):
            last_found = tried
            yield puzzle
        elif tried >= _TRIES and not last_found:
            checked_solver(game, position)  # If size is why there are none, this names the limit.


def _positions(game: Game[P], rng: Random) -> Iterator[tuple[P, int]]:
    """A few positions from each of endless random games, and how long its game had yet to run."""
    for _game in count():
        match = Match(game)
        match.advance(rng)
        while not match.over:
            sensible = strategy_of(game).rule_of_thumb(match.state) if rng.random() < 0.9 else None
            match.play(sensible or rng.choice(match.legal_moves))
            match.advance(rng)
        places = [(step.before, left) for left, step in enumerate(reversed(match.steps), 1)]
        if not (game.can_repeat or strategy_of(game).kind is GameKind.DICE):
            places = places[:_LAST_MOVES]
        yield from rng.sample(places, min(3, len(places))) or [(match.start, 0)]


def _puzzle(game: Game[Any], position: Any, moves_left: int, budget: TimeBudget) -> Puzzle | None:
    if game.result(position) or game.dice_due(position):
        return None
    values = move_values(game, position, budget=budget) or {}
    solutions = best_moves(values) if values else []
    if not 0 < 2 * len(solutions) <= len(values):
        return None
    graded = _graded(values, solutions, moves_left)
    return graded and Puzzle(game.text(position), solutions, *graded)


def _graded(
    values: Mapping[str, Value], solutions: list[str], left: int
) -> tuple[str, float] | None:
    """The task and its difficulty; None unless every other move is plainly worse."""
    best, next_best = values[solutions[0]], list(values.values())[len(solutions)]
    rarity = 1 - len(solutions) / len(values)
    if best.win_probability is not None:
        gap = best.worth - next_best.worth
        return (_("Find the best choice."), -gap) if gap > _CLEAR_GAP else None
    if best.outcome is None:
        return _("Find the right answer."), left
    if best.outcome == next_best.outcome:
        return None
    if best.outcome == "win":
        return _("Find a winning move."), (best.remoteness or left) + rarity
    longest_trap = max(value.remoteness or left for value in values.values() if value.worth < 0)
    return _("Find a move that does not lose."), longest_trap + rarity
