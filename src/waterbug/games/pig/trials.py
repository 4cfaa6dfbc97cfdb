"""Games between two plans, quickly enough for an experiment of ten thousand.

What a move does to the mover's points never depends on the other's score. So the rules are asked
once about each score, turn total and move, and nearly every later answer is looked up.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from waterbug.core.tutor import BEST_PLAN, LONGEST_TRIAL, Trial

from .rules import HOLD, Pig, Position
from .solver import HoldTable, TurnTable

Holds = Callable[[int, int, int], object]
"""Whether a plan holds, given its own score, the other's, and this turn's points."""


def holds_by(game: Pig, plan: str, number: int) -> Holds:
    """One of the tutor's plans, or perfect play."""
    if plan == BEST_PLAN.key:
        goal, best = game.goal, HoldTable(TurnTable.of(game)).table()
        return lambda mine, theirs, turn: best[((mine + turn) * goal + mine) * goal + theirs]
    if plan == "hold-at":
        return lambda mine, theirs, turn: turn >= number
    return lambda mine, theirs, turn: turn >= number and mine + turn > theirs


def trial(game: Pig, plans: Sequence[Holds]) -> Trial:
    """Games with a plan in each of two seats."""
    after, throw, start = _own_points_after(game), game.throw, game.start()

    def play(rng: Random) -> int | None:
        seat, mine, theirs, turn, moves = 0, 0, 0, 0, 0
        while moves < LONGEST_TRIAL:
            if turn and plans[seat](mine, theirs, turn):
                move, moves = HOLD, moves + 1
            else:
                move, moves = throw(start, rng), moves + 2  # A roll, and then what the dice show.
            mine, turn, passed, won = after(mine, turn, move)
            if won and moves < LONGEST_TRIAL:
                return seat + 1
            if passed:
                seat, mine, theirs = 1 - seat, theirs, mine
        return None

    return play


@lru_cache(maxsize=2)
def _own_points_after(game: Pig) -> Callable[[int, int, str], tuple[int, int, bool, bool]]:
    @lru_cache(maxsize=50_000)
    def after(mine: int, turn: int, move: str) -> tuple[int, int, bool, bool]:
        """The mover's score and turn total, whether the turn has passed, and whether they won."""
        position = game.after(Position((mine, 0), turn, move != HOLD, 1), move)
        return position.banked[0], position.turn, position.seat != 1, bool(game.result(position))

    return after
