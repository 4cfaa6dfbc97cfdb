"""How long a search would take, told from the piles alone. No move makes it longer."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import accumulate, combinations
from math import comb, prod

from .rules import OwnTake

_LARGEST_COUNTED = 100
"""Splitting more stones than this is far past any limit."""
_EACH_POSITION = 4
"""What a position costs, in moves."""


def effort(game: OwnTake, piles: tuple[int, ...]) -> int:
    """At most how many positions can follow, times the moves that one has on average."""
    live = tuple(sorted(filter(None, piles)))
    stones, choices = sum(live), min(len(game.take) or live[-1], live[-1])
    count = stones // 3 + 1 if game.splits else len(live)
    usable = min(count, 2) if game.rule != "basic" else count
    takes = min(stones // 2 + 1, usable * choices) * game.takes
    moves = takes + takes * (usable - 1) // 2 * game.pair + stones // 3 * game.splits
    positions = _split_ways(game, live) if game.splits else _ways(game, live)
    if game.remembers:
        positions *= choices // 2 + 1
    if game.rule == "adjacent":
        positions *= count + comb(count, 2) * game.pair
    return positions * (moves + _EACH_POSITION)


def _ways(game: OwnTake, live: tuple[int, ...]) -> int:
    if game.rule == "adjacent":
        return prod(size + 1 for size in live)
    if game.rule == "end":
        # Only the two ends are ever part used.
        return sum(live) + sum(first * last for first, last in combinations(live, 2))
    return _sorted_ways(live)


@lru_cache(maxsize=1024)
def _sorted_ways(live: tuple[int, ...]) -> int:
    """How many rising lists lie under a rising list."""
    ending_at = [1]
    for size in live:
        ending_at = [*accumulate(ending_at + [0] * (size + 1 - len(ending_at)))]
    return sum(ending_at)


def _split_ways(game: OwnTake, live: tuple[int, ...]) -> int:
    stones = min(sum(live), _LARGEST_COUNTED)
    if not game.in_order:
        return sum(_partitions()[: stones + 1]) if game.takes else _partitions()[stones]
    if not game.takes:
        return 1 << min(sum(live) - len(live), _LARGEST_COUNTED)
    # Each stone joins the one before it, begins a pile, or has gone and left a gap.
    return int((2.62 if game.rule == "adjacent" else 2) ** stones)


@cache
def _partitions() -> list[int]:
    """For each number of stones, the ways to put them in piles."""
    ways = [1] + [0] * _LARGEST_COUNTED
    for part in range(1, len(ways)):
        for total in range(part, len(ways)):
            ways[total] += ways[total - part]
    return ways
