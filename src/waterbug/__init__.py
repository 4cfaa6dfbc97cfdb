"""Waterbug: math games to play, solve and teach. The names in `__all__` are the public ones."""

from __future__ import annotations

from typing import Any

from .core.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    OptionError,
    PositionError,
    UnknownGameError,
    WaterbugError,
)
from .core.game import Game
from .core.position import Result
from .core.values import OutOfReachError
from .games import every_class, make_game
from .notebook import Match
from .solvers import Solution, solve

__all__ = [
    "AmbiguousMoveError",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "Match",
    "MoveError",
    "OptionError",
    "OutOfReachError",
    "PositionError",
    "Result",
    "Solution",
    "UnknownGameError",
    "WaterbugError",
    "game",
    "game_ids",
    "solve",
]


def game(game_id: str, /, **options: object) -> Game[Any]:
    """A game under some options, given as Python values or as text."""
    return make_game(game_id, options)


def game_ids() -> list[str]:
    """The id of every game."""
    return [rules.about.id for rules in every_class()]
