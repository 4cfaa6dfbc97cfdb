"""Exact search of positions with about a dozen empty squares, the quickest move first."""

from __future__ import annotations

from .bitboards import flips, neighbours, placements
from .evaluation import evaluate
from .intrinsics import (
    hash_position,
    load,
    lowest_bit,
    popcount,
    prefetch,
    recurse,
    stack_array,
    store,
)
from .kernel import inlined, kernel
from .last_squares import last_few, margin, quarter, stability_bound
from .layout import (
    CERTAIN,
    CORNERS,
    INFINITY,
    LOCAL_ENTRIES,
    LOCAL_ENTRY_WORDS,
    LOCAL_TABLE,
    VISITS,
)
from .transpositions import (
    NO_SQUARE,
    best_square,
    bucket_of,
    level_of,
    lower_bound,
    probe_table,
    store_in_table,
    upper_bound,
)

TOP_PRIORITY = 1 << 20
"""The priority of a move that is to be tried before all others."""
MOBILITY_WEIGHT = 16
"""How much less promising a move is for each reply that it leaves."""
_POTENTIAL_MOBILITY_WEIGHT = 3

# In empty squares: where sorting moves, the shared table and the evaluation begin to pay.
_FEW = 6
_SHARED_FROM = 11
_EVALUATED_FROM = 11


@inlined
def take_best(moves: int, first: int, end: int) -> int:
    """Take the most promising of a list's moves, which then begins one place later.

    A listed move is its priority times 64, plus its square.
    """
    best = load(moves, first)
    for place in range(first + 1, end):
        move = load(moves, place)
        store(moves, place, min(move, best))
        best = max(move, best)
    return best & 63


@inlined
def mobility(thread_state: int, mine: int, theirs: int, empty: int) -> int:
    """How much choice the mover has now and will have soon. Little choice is soon searched."""
    moves = placements(mine, theirs, empty)
    now = popcount(moves) + popcount(moves & load(thread_state, CORNERS))
    return MOBILITY_WEIGHT * now + _POTENTIAL_MOBILITY_WEIGHT * popcount(neighbours(theirs) & empty)


@kernel
def endgame(thread_state: int, mine: int, theirs: int, alpha: int, empty: int, odd: int) -> int:
    """A lower bound on the score that is above `alpha`, or an upper bound that is not."""
    empties = popcount(empty)
    if empties <= _FEW:
        return last_few(thread_state, mine, theirs, alpha, empty, odd)
    store(thread_state, VISITS, load(thread_state, VISITS) + 1)
    key, shared = hash_position(mine, theirs), empties >= _SHARED_FROM
    local_entry = thread_state + 8 * (LOCAL_TABLE + LOCAL_ENTRY_WORDS * (key & LOCAL_ENTRIES - 1))
    prefetch(bucket_of(thread_state, key) if shared else local_entry)
    limit = stability_bound(thread_state, theirs, empty, alpha)
    if limit <= alpha:
        return limit
    choices = placements(mine, theirs, empty)
    if not choices:
        if placements(theirs, mine, empty):
            return -recurse(thread_state, theirs, mine, ~alpha, empty, odd)
        return margin(mine, theirs, empties)

    low, high, best_move, level = -INFINITY, INFINITY, NO_SQUARE, 8 * empties + CERTAIN
    if shared:
        entry = probe_table(thread_state, key)
        best_move = best_square(entry)
        if level_of(entry) == level:
            low, high = lower_bound(entry), upper_bound(entry)
    elif load(local_entry, 0) == mine and load(local_entry, 1) == theirs:
        low, high = load(local_entry, 2), load(local_entry, 3)
    if low > alpha:
        return low
    if high <= alpha:
        return high

    moves, end, corners = stack_array(), 0, load(thread_state, CORNERS)
    if popcount(choices) == 1:
        store(moves, 0, lowest_bit(choices))
        choices, end = 0, 1
    while choices:
        square = lowest_bit(choices)
        bit, turned = 1 << square, flips(mine, theirs, square)
        mover, other = theirs ^ turned, mine | turned | bit
        replies = mobility(thread_state, mover, other, empty ^ bit)
        priority = TOP_PRIORITY * (square == best_move) - replies
        if empties >= _EVALUATED_FROM:
            priority -= evaluate(thread_state, mover, other) >> 1
        else:
            priority += MOBILITY_WEIGHT // 2 * ((odd >> square & 1) + (corners >> square & 1))
        store(moves, end, priority << 6 | square)
        choices, end = choices ^ bit, end + 1

    best = -INFINITY
    for place in range(end):
        square = take_best(moves, place, end)
        bit, turned = 1 << square, flips(mine, theirs, square)
        mover, other = theirs ^ turned, mine | turned | bit
        score = -recurse(thread_state, mover, other, ~alpha, empty ^ bit, odd ^ quarter(square))
        if score > best:
            best, best_move = score, square
            if best > alpha:
                break
    if shared:
        return store_in_table(thread_state, key, level, alpha, alpha + 1, best, best_move)
    store(local_entry, 0, mine)
    store(local_entry, 1, theirs)
    store(local_entry, 2, best if best > alpha else low)
    store(local_entry, 3, high if best > alpha else best)
    return best
