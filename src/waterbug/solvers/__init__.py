"""Solvers, which know no game. Importing this loads neither NumPy nor Numba.

`solve` takes what people type. `reach`, `value`, `analyse` and `estimate` take a game and one
of its own positions.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import islice
from random import Random
from time import monotonic

from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import MAX_LISTED, Match
from waterbug.core.position import P
from waterbug.core.values import OutOfReachError, Value

from .exact import Reach, analyse, reach, solver_if_any, value
from .progress import forcing, time_limit
from .solution import Solution

__all__ = ["Reach", "Solution", "analyse", "estimate", "reach", "solve", "time_limit", "value"]

MAX_SECONDS = 86_400
_EXACT_SHARE = 0.75
"""Of a time limit, how much may go on trying for an exact answer."""


def solve(
    subject: Game[P] | Match[P],
    position: str | None = None,
    *,
    value_only: bool = False,
    seconds: float | None = None,
    force: bool = False,
) -> Solution:
    """Solve a game from its start, a match where it stands, or a written position of either.

    Past the exact reach this raises `OutOfReachError`, unless `seconds` is given: then the answer
    is exact if that can be done in the time, and otherwise an estimate. `force` takes on a
    position that is refused only because it would take too long.
    """
    game = subject.game if isinstance(subject, Match) else subject
    if position is not None:
        game, state = game.load(position)
    else:
        state = subject.state if isinstance(subject, Match) else game.start()
    if seconds is None:
        with forcing(force):
            return analyse(game, state, value_only=value_only)
    check_seconds(seconds)
    if reach(game, state) is not Reach.QUICK and (solver := solver_if_any(game)):
        solver.prepare()
        if searched := _searched(game, state, seconds, value_only):
            return searched
    deadline = monotonic() + seconds
    with suppress(OutOfReachError, TimeoutError), time_limit(seconds * _EXACT_SHARE):
        return analyse(game, state, value_only=value_only)
    guess = estimate(game, state, max(deadline - monotonic(), seconds * (1 - _EXACT_SHARE)))
    return guess._replace(moves=None) if value_only else guess


def estimate(game: Game[P], position: P, seconds: float, rng: Random | None = None) -> Solution:
    """A guess for any position and any number of players: by search, or else from trial games."""
    from .sampling import sample

    if searched := _searched(game, position, seconds, value_only=False):
        return searched
    overall, tried = sample(game, position, seconds, rng or Random())
    moves = {stats.move: Value(win_probability=stats.chance(game.seats)) for stats in tried}
    best = [max(tried, key=lambda stats: (stats.trials, stats.wins)).move] if tried else []
    own = moves[best[0]] if best else Value(win_probability=overall.chance(game.seats))
    more = bool(tried) and any(islice(game.moves(position), MAX_LISTED, None))
    return Solution(*own, best=best, moves=moves, truncated=more, exact=False)


def _searched(game: Game[P], position: P, seconds: float, value_only: bool) -> Solution | None:
    """The deepest answer in the time, from a solver that can search ever deeper."""
    from .scored import by_margin

    solver = None if game.result(position) else solver_if_any(game)
    found = solver and solver.forecast(position, seconds, every_move=not value_only)
    if not found:
        return None
    scores = {move: found.scores[move] for move in game.moves(position) if move in found.scores}
    moves = {
        move: by_margin(score)
        if found.exact
        else Value(None, None, None, score, found.chance(move))
        for move, score in scores.items()
    }
    return Solution(
        *moves[found.best],
        best=[move for move, score in scores.items() if score == found.score],
        moves=None if value_only else moves,
        exact=found.exact,
        depth=None if found.exact else found.depth,
    )


def check_seconds(seconds: float) -> None:
    """Refuse a time limit that makes no sense."""
    if not 0 < seconds <= MAX_SECONDS:
        raise WaterbugError(
            _("The seconds must be more than 0, and at most {most:,}.").format(most=MAX_SECONDS)
        )
