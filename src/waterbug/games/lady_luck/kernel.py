"""Expectimax for Lady Luck's Dice, over every standing and every fall of the dice at once."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from waterbug.solvers.chance import SETTLED
from waterbug.solvers.progress import report

Chances = NDArray[np.float64]


def tabulate(dice: tuple[int, ...], rolls: int) -> Chances:
    """The table that `GoTable` describes."""
    highest = sum(dice)
    table = np.zeros((2, rolls + 1, 1 << len(dice), 2 * highest + 1))

    def error(opener: float) -> float:
        """Fill the table, supposing that the first player wins with chance `opener`."""
        # After a tie the second player opens the next game.
        _fill_go(table[1], dice, np.array([0.0] * highest + [opener] + [1.0] * highest))
        _fill_go(table[0], dice, 1 - table[1, rolls, -1, highest::-1])
        return float(table[0, rolls, -1, 0]) - opener

    # The error falls steadily and is piecewise linear, so the secant method ends in a few steps.
    guess, miss = 0.5, error(0.5)
    step = miss
    while abs(miss) > SETTLED:
        guess, last_miss, miss = guess + step, miss, error(guess + step)
        step *= miss / (last_miss - miss)
    return table


def _fill_go(go: Chances, dice: tuple[int, ...], payoff: Chances) -> None:
    """Fill in one go, given the chance to win from each final standing."""
    go[:, 0, : len(payoff)] = payoff
    for throws in range(1, len(go)):
        for loose in range(1, go.shape[1]):
            report(throws * go.shape[1] + loose)
            falls = _best_keep(go[throws - 1, :, : len(payoff)], dice, loose, 0, throws > 1)
            go[throws, loose, : len(falls)] = falls.mean(axis=1)


def _best_keep(
    later: Chances, dice: tuple[int, ...], undecided: int, rethrown: int, may_throw: bool
) -> Chances:
    """The best that can be made of some dice: a row a standing, and a column for each fall.

    Deciding one die at a time shares the work among all the ways to keep some.
    """
    if not undecided:
        rise = sum(sides for die, sides in enumerate(dice) if rethrown >> die & 1)
        return later[rethrown, : later.shape[1] - rise, None]
    die = undecided.bit_length() - 1
    rest = undecided ^ 1 << die
    kept = _best_keep(later, dice, rest, rethrown, may_throw)
    by_face: Chances = sliding_window_view(kept[1:], dice[die], axis=0).swapaxes(1, 2)
    if not may_throw:
        return np.asarray(by_face.mean(axis=1))
    thrown = _best_keep(later, dice, rest, rethrown | 1 << die, may_throw)
    return np.maximum(by_face, thrown[:, None], order="C").reshape(len(by_face), -1)
