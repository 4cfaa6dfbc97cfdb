"""The last few empty squares, where nearly all of a search's positions are.

Each kernel says whether the score is above `alpha`: it returns a lower bound above it, or an
upper bound that is not. Whoever moves last in a region tends to gain there, so squares in
quarters of the board with an odd number of empty squares are tried first.
"""

from __future__ import annotations

from .bitboards import flips, placements, stable
from .intrinsics import first_nonzero, load, lowest_bit, popcount, recurse, store
from .kernel import inlined, kernel
from .layout import BESIDE_CORNERS, BOARD, CORNERS, INFINITY, SQUARES, VISITS

_QUARTER = 0x0F0F0F0F
_UNSTABLE = 6


@inlined
def quarter(square: int) -> int:
    """The quarter of the board that a square is in."""
    return _QUARTER << (square & 36)


@inlined
def odd_quarters(empty: int) -> int:
    odd = 0
    for square in (0, 4, 32, 36):
        odd |= quarter(square) & -(popcount(empty & quarter(square)) & 1)
    return odd


@inlined
def margin(mine: int, theirs: int, empties: int) -> int:
    """The score of a finished game. Empty squares go to the winner."""
    lead = popcount(mine) - popcount(theirs)
    return lead + empties * ((lead > 0) - (lead < 0))


@inlined
def stability_bound(thread_state: int, theirs: int, empty: int, alpha: int) -> int:
    """A score that their stable counters keep mine from passing, if that might settle things."""
    squares = load(thread_state, SQUARES)
    # Many of their counters will not be stable, the more so the more squares are empty.
    if squares - 2 * popcount(theirs) + _UNSTABLE + 3 * popcount(empty) // 2 > alpha:
        return squares
    return squares - 2 * popcount(stable(theirs, empty, load(thread_state, BOARD)))


@inlined
def _last_one(mine: int, theirs: int, square: int) -> int:
    """The exact score."""
    lead = popcount(mine) - popcount(theirs)
    won, lost = popcount(flips(mine, theirs, square)), popcount(flips(theirs, mine, square))
    unplayed = lead + 1 if lead > 0 else lead - 1
    passed = lead - 2 * lost - 1 if lost else unplayed
    return lead + 2 * won + 1 if won else passed


@inlined
def _last_two(mine: int, theirs: int, alpha: int, a: int, b: int) -> int:
    at_a, at_b, sign = flips(mine, theirs, a), flips(mine, theirs, b), 1
    if not at_a | at_b:
        mine, theirs, alpha, sign = theirs, mine, ~alpha, -1
        at_a, at_b = flips(mine, theirs, a), flips(mine, theirs, b)
        if not at_a | at_b:
            return -margin(mine, theirs, 2)
    by_a = -_last_one(theirs ^ at_a, mine | at_a | 1 << a, b)
    by_b = -_last_one(theirs ^ at_b, mine | at_b | 1 << b, a)
    return sign * max(by_a if at_a else -INFINITY, by_b if at_b else -INFINITY)


@inlined
def _last_three(mine: int, theirs: int, alpha: int, empty: int, odd: int) -> int:
    moves, sign = placements(mine, theirs, empty), 1
    if not moves:
        mine, theirs, alpha, sign = theirs, mine, ~alpha, -1
        moves = placements(mine, theirs, empty)
        if not moves:
            return -margin(mine, theirs, 3)
    best = -INFINITY
    while True:
        square = lowest_bit(first_nonzero(moves & odd, moves))
        bit, turned = 1 << square, flips(mine, theirs, square)
        a = lowest_bit(empty ^ bit)
        b = lowest_bit(empty ^ bit ^ 1 << a)
        best = max(best, -_last_two(theirs ^ turned, mine | turned | bit, ~alpha, a, b))
        moves ^= bit
        if best > alpha or not moves:
            return sign * best


@kernel
def last_few(thread_state: int, mine: int, theirs: int, alpha: int, empty: int, odd: int) -> int:
    """For four empty squares or more."""
    store(thread_state, VISITS, load(thread_state, VISITS) + 1)
    limit = stability_bound(thread_state, theirs, empty, alpha)
    if limit <= alpha:
        return limit
    moves, sign = placements(mine, theirs, empty), 1
    if not moves:
        mine, theirs, alpha, sign = theirs, mine, ~alpha, -1
        moves = placements(mine, theirs, empty)
        if not moves:
            return -margin(mine, theirs, popcount(empty))
    corners, risky = load(thread_state, CORNERS), load(thread_state, BESIDE_CORNERS)
    best = -INFINITY
    while True:
        likely = first_nonzero(moves & odd, moves)
        square = lowest_bit(first_nonzero(likely & corners, first_nonzero(likely & ~risky, likely)))
        bit, turned = 1 << square, flips(mine, theirs, square)
        mover, other, parity = theirs ^ turned, mine | turned | bit, odd ^ quarter(square)
        if popcount(empty) == 4:
            best = max(best, -_last_three(mover, other, ~alpha, empty ^ bit, parity))
        else:
            best = max(best, -recurse(thread_state, mover, other, ~alpha, empty ^ bit, parity))
        moves ^= bit
        if best > alpha or not moves:
            return sign * best
