"""The trained guess at a score, and searches too shallow to be worth a table."""

from __future__ import annotations

from .bitboards import flips, pattern_sum, placements
from .intrinsics import first_nonzero, load, load_byte, lowest_bit, popcount, recurse, store
from .kernel import inlined, kernel
from .last_squares import margin
from .layout import (
    BESIDE_CORNERS,
    BOARD,
    CORNERS,
    INFINITY,
    PHASE_LENGTH,
    PHASE_WEIGHTS,
    ROWS,
    SQUARES,
    VISITS,
    WEIGHT_UNIT,
    WEIGHTS,
)
from .patterns import CHOICE_FACTOR, EMPTIES, MY_CHOICES, THEIR_CHOICES


@kernel
def evaluate(thread_state: int, mine: int, theirs: int) -> int:
    """The likely score, in `WEIGHT_UNIT`s."""
    store(thread_state, VISITS, load(thread_state, VISITS) + 1)
    empty = load(thread_state, BOARD) & ~(mine | theirs)
    empties = popcount(empty)
    weights = load(thread_state, WEIGHTS) + empties // PHASE_LENGTH * PHASE_WEIGHTS
    my_choices = popcount(placements(mine, theirs, empty))
    their_choices = popcount(placements(theirs, mine, empty))
    if not my_choices | their_choices:
        return WEIGHT_UNIT * margin(mine, theirs, empties)
    return (
        pattern_sum(mine, theirs, load(thread_state, ROWS), weights)
        + load_byte(weights, EMPTIES + empties)
        + CHOICE_FACTOR * load_byte(weights, MY_CHOICES + my_choices)
        + CHOICE_FACTOR * load_byte(weights, THEIR_CHOICES + their_choices)
    )


@inlined
def _rounded_evaluation(thread_state: int, mine: int, theirs: int) -> int:
    squares = load(thread_state, SQUARES)
    score = (evaluate(thread_state, mine, theirs) + WEIGHT_UNIT // 2) // WEIGHT_UNIT
    return max(-squares, min(squares, score))


@kernel
def shallow_search(
    thread_state: int, mine: int, theirs: int, alpha: int, beta: int, depth: int
) -> int:
    """Plain alpha-beta, a move or two deep."""
    if not depth:
        return _rounded_evaluation(thread_state, mine, theirs)
    empty = load(thread_state, BOARD) & ~(mine | theirs)
    moves, sign = placements(mine, theirs, empty), 1
    if not moves:
        mine, theirs, alpha, beta, sign = theirs, mine, -beta, -alpha, -1
        moves = placements(mine, theirs, empty)
        if not moves:
            return -margin(mine, theirs, popcount(empty))
    corners, risky = load(thread_state, CORNERS), load(thread_state, BESIDE_CORNERS)
    best = -INFINITY
    while moves and best < beta:
        square = lowest_bit(first_nonzero(moves & corners, first_nonzero(moves & ~risky, moves)))
        bit, turned = 1 << square, flips(mine, theirs, square)
        mover, other = theirs ^ turned, mine | turned | bit
        best = max(best, -recurse(thread_state, mover, other, -beta, -max(alpha, best), depth - 1))
        moves ^= bit
    return sign * best
