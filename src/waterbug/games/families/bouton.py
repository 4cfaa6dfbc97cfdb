"""Nim in which any amount may be taken from any pile (C. L. Bouton, 1901).

A position is lost when the piles' nim-sum is 0. In misère play that turns round once no pile has
more than one stone.

From a lost position, taking one stone from a pile with the fewest trailing binary zeros leaves
only winning replies that also take one stone. So the loser can make the game last a move for
every stone, or one fewer in misère play while some pile has two.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import itemgetter, xor

from waterbug.core.values import Value


def nim_sum(piles: Sequence[int]) -> int:
    """The piles added in binary without carrying."""
    return reduce(xor, piles, 0)


def winning_takes(piles: Sequence[int], misere: bool) -> list[tuple[int, int]]:
    """Each way to leave a lost position, as the index of a pile and an amount."""
    total = nim_sum(piles)
    large = _large(piles) if misere else None
    takes = []
    for pile, size in enumerate(piles):
        # In misère play, a move that leaves no large pile must leave the nim-sum at 1.
        left = size ^ total ^ (large == (size > 1))
        if left < size:
            takes.append((pile, size - left))
    return takes


def bouton(piles: Sequence[int], misere: bool) -> Value:
    """The value of a position with stones in it."""
    stones = sum(piles)
    grundy, large = (None, _large(piles)) if misere else (nim_sum(piles), 0)
    if takes := winning_takes(piles, misere):
        return Value("win", 1 + stones - max(map(itemgetter(1), takes)) - (large > 1), grundy)
    return Value("loss", stones - (large > 0), grundy)


def _large(piles: Sequence[int]) -> int:
    """How many piles have more than one stone."""
    return len(piles) - piles.count(0) - piles.count(1)
