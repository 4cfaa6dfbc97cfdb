"""Slow work for a vote: what each move is worth, and where on the board it is made."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any

from waterbug.core.board import View, board_of
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.values import OutOfReachError
from waterbug.solvers import Solution, estimate, solve, time_limit
from waterbug.solvers.exact import solver_if_any

SOLVING_SECONDS = 25
_ESTIMATING_SECONDS = 2
_SEARCH_SECONDS = 1.5


def solved(game: Game[Any], position: str, value_only: bool) -> Solution:
    """The exact answer, or a refusal that names the limit."""
    try:
        with time_limit(SOLVING_SECONDS):
            return solve(game, position, value_only=value_only)
    except TimeoutError:
        message = _("That takes more than {seconds} seconds to solve. Try a later position.")
        raise OutOfReachError(message.format(seconds=SOLVING_SECONDS)) from None


def solved_or_estimated(game: Game[Any], position: str) -> Solution:
    """What each move is worth: exactly if that can be had in time, and else as an estimate."""
    with suppress(OutOfReachError):
        return solved(game, position, value_only=False)
    game, state = game.load(position)
    if solver := solver_if_any(game):
        solver.prepare()
    return estimate(game, state, _ESTIMATING_SECONDS)


def places_of_moves(game: Game[Any], position: str) -> dict[str, list[list[float]]]:
    """The points of the board that are touched to make each move, found by trying every touch."""
    view, deadline = (
        replace(View.of(Match(game, position)), active=True),
        monotonic() + _SEARCH_SECONDS,
    )
    places: dict[str, list[list[float]]] = {}
    queue: deque[tuple[str, list[list[float]]]] = deque([] if game.free_entry else [("", [])])
    seen = {""}
    while queue and monotonic() < deadline:
        picked, touched = queue.popleft()
        for target in board_of(game).scene(replace(view, picked=picked)).targets:
            box = target.box
            points = [*touched, [box.x + box.w / 2, box.y + box.h / 2]] if box else touched
            if target.why:
                continue
            if target.move is not None and not board_of(game).refusal(view.position, target.move):
                move = game.check(view.position, target.move)
                places[move] = min(filter(None, [places.get(move), points]), key=len, default=[])
            elif target.pick is not None and target.pick not in seen:
                seen.add(target.pick)
                queue.append((target.pick, points))
    return places
