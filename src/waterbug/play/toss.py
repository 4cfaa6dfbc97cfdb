"""Who starts: rock-paper-scissors, or the highest throw."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from waterbug.core.game import Game

SIGNS = ("rock", "paper", "scissors")
"""Each beats the one before it."""


def winning_sign(first: str, second: str) -> int | None:
    """1 or 2 for the sign that wins, or None for a tie."""
    return (None, 1, 2)[SIGNS.index(first) - SIGNS.index(second)]


def highest_throw(game: Game[Any], rng: Random) -> tuple[list[tuple[int, str]], int] | None:
    """Each player's throws in order, and who threw highest. Those tied throw again.

    None in a game that has no opening throw.
    """
    throws: list[tuple[int, str]] = []
    contenders: Sequence[int] = range(1, game.seats + 1)
    while len(contenders) > 1:
        points = {}
        for player in contenders:
            if (throw := game.opening_throw(rng)) is None:
                return None
            move, points[player] = throw
            throws.append((player, move))
        contenders = [player for player in points if points[player] == max(points.values())]
    return (throws, contenders[0]) if throws else None
