"""The compiled loops of training: games against itself, and fitting weights to their results."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from .bitboards import flips, placements
from .intrinsics import load, lowest_bit, popcount
from .last_squares import margin
from .layout import BOARD, CERTAIN, FEATURES, INFINITY, PHASE_LENGTH
from .patterns import EMPTIES, MY_CHOICES, THEIR_CHOICES
from .search import search

F = TypeVar("F", bound=Callable[..., Any])
Array = NDArray[Any]

_RANDOM_MOVE_RATE = 0.12
"""How often a move is random. A search meets bad moves, so the evaluation must know them."""
_FEWEST_EMPTIES = 3


class TrainingRound(NamedTuple):
    games: int
    depth: int
    exact_from: int
    """With so many empty squares or fewer, play and labels are exact."""
    outcome_weight: float
    """How much of a label comes from how the game went on, and not from the search there."""


def _compiled(function: F) -> F:
    return cast(F, numba.njit(nogil=True, fastmath=True)(function))


@_compiled
def _best(thread_state: int, mine: int, theirs: int, moves: int, depth: int) -> tuple[int, int]:
    best, chosen = -INFINITY, 0
    while moves:
        square = lowest_bit(moves)
        turned = flips(mine, theirs, square)
        mover, other = theirs ^ turned, mine | turned | 1 << square
        score = -search(thread_state, mover, other, -best - 1, -best, depth - 1, CERTAIN)
        if score > best:
            best = -search(thread_state, mover, other, -INFINITY, -best, depth - 1, CERTAIN)
            chosen = square
        moves ^= 1 << square
    return best, chosen


@_compiled
def play(
    thread_state: int, start: tuple[int, int], seed: int, plan: TrainingRound, out: Array
) -> int:
    """Play a game, and write a row of mine, theirs and 16 × label for each of its positions.

    Returns how many rows.
    """
    _games, depth, exact_from, outcome_weight = plan
    np.random.seed(seed)
    mine, theirs = start
    rows, side, random_opening = 0, 1, np.random.randint(12)
    sides, trusted = np.empty(64, np.int64), np.empty(64, np.bool_)
    while True:
        empty = load(thread_state, BOARD) & ~(mine | theirs)
        moves = placements(mine, theirs, empty)
        if popcount(empty) < _FEWEST_EMPTIES or not moves | placements(theirs, mine, empty):
            break
        if not moves:
            mine, theirs, side = theirs, mine, -side
            continue
        exact = popcount(empty) <= exact_from
        score, square = _best(thread_state, mine, theirs, moves, 64 if exact else depth)
        is_random = rows < random_opening or np.random.random() < _RANDOM_MOVE_RATE
        if is_random:
            for _skip in range(np.random.randint(popcount(moves))):
                moves ^= 1 << lowest_bit(moves)
            square = lowest_bit(moves)
        out[rows, 0], out[rows, 1], out[rows, 2] = mine, theirs, 16 * score
        sides[rows], trusted[rows] = side, exact or is_random
        turned = flips(mine, theirs, square)
        mine, theirs, side, rows = theirs ^ turned, mine | turned | 1 << square, -side, rows + 1
    later = 16.0 * side * margin(mine, theirs, popcount(empty))
    for row in range(rows - 1, -1, -1):
        if not trusted[row]:
            out[row, 2] += round(outcome_weight * (sides[row] * later - out[row, 2]))
        later = sides[row] * out[row, 2]
    return rows


@_compiled
def fit(
    board: int,
    examples: Array,
    rows: Array,
    mirror_indices: Array,
    knots_of: Array,
    weights: Array,
    rate: float,
) -> float:
    """One pass of stochastic gradient descent. Returns the error that it met, in counters.

    A row of `weights` is one weight at each knot, then a part that all knots share, which lets
    a rare filling learn from every phase, then how often it has been met.
    """
    adds = rows[: 8 * 256 * FEATURES].reshape(8, 256, FEATURES)
    starts = rows[8 * 256 * FEATURES :].view(np.uint32)
    index, active, squared = np.empty(FEATURES, np.uint16), np.empty(FEATURES + 3, np.int64), 0.0
    for example in range(len(examples)):
        mine, theirs, label = examples[example, 0], examples[example, 1], examples[example, 2]
        empty = board & ~(mine | theirs)
        index[:] = 0
        for row in range(8):
            first, second = adds[row, mine >> 8 * row & 255], adds[row, theirs >> 8 * row & 255]
            for feature in range(FEATURES):
                index[feature] += first[feature] + 2 * second[feature]
        active[0] = EMPTIES + popcount(empty)
        active[1] = MY_CHOICES + popcount(placements(mine, theirs, empty))
        active[2] = THEIR_CHOICES + popcount(placements(theirs, mine, empty))
        used = 3
        for feature in range(FEATURES):
            active[used] = mirror_indices[starts[feature] + index[feature]]
            used += starts[feature] > 0
        phase = popcount(empty) // PHASE_LENGTH
        knot, share = int(knots_of[phase, 0]), knots_of[phase, 1]
        error = label / 16
        for place in range(used):
            w = active[place]
            error -= weights[w, knot] * (1 - share) + weights[w, knot + 1] * share + weights[w, -2]
        squared += error * error
        for place in range(used):
            w = active[place]
            weights[w, -1] += 1
            step = np.float32(rate * error) / np.sqrt(np.float32(1) + weights[w, -1] / 500)
            weights[w, knot] += step * (1 - share)
            weights[w, knot + 1] += step * share
            weights[w, -2] += step / 2
    return float(np.sqrt(squared / len(examples)))
