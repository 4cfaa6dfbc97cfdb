"""Value iteration for Pig, over all pairs of scores at once."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from math import log

import numpy as np
from numpy.typing import NDArray

from waterbug.solvers.chance import SETTLED
from waterbug.solvers.progress import report

Chances = NDArray[np.float64]

_HISTORY = 7
_EXTRAPOLATED = range(3, 200)
"""The sweeps that are extrapolated. Plain ones come after, because those are sure to settle."""


def tabulate(goal: int, gains: Sequence[tuple[int, float]], bust: float, wipe: float) -> Chances:
    """The chance to win at the start of a turn, by the mover's score and then the other's."""
    sweep, _within = _sweeper(goal, gains, bust, wipe)
    return _fixed_point(sweep, np.full(goal * goal, 0.5))


def best_holds(
    goal: int, gains: Sequence[tuple[int, float]], bust: float, wipe: float, table: memoryview
) -> NDArray[np.bool_]:
    """Whether holding is best, by banked plus turn points and then by the two scores."""
    sweep, within = _sweeper(goal, gains, bust, wipe)
    hold = 1 - sweep(np.asarray(table)).reshape(goal, goal).T
    return (within <= hold[:, None] + 10 * SETTLED).ravel()


def _sweeper(
    goal: int, gains: Sequence[tuple[int, float]], bust: float, wipe: float
) -> tuple[Callable[[Chances], Chances], Chances]:
    """One step of value iteration, and where it leaves the chances in the middle of a turn."""
    points, chances = map(np.array, zip(*gains, strict=True))
    steps = []
    for total in reversed(range(goal)):
        short = total + points < goal
        steps.append((total, total + points[short], chances[short], chances[~short].sum()))
    # By banked plus turn points, then by the two scores.
    within = np.zeros((goal, goal, goal))

    def sweep(guess: Chances) -> Chances:
        """Play every turn as well as can be done, if `guess` is right about what follows."""
        start = guess.reshape(goal, goal).copy()
        fail = bust * (1 - start.T) + wipe * (1 - start[:, 0])
        for total, onward, weights, finish in steps:
            roll = weights @ within[onward, : total + 1].reshape(len(onward), (total + 1) * goal)
            roll = roll.reshape(total + 1, goal)
            roll += fail[: total + 1]
            if finish:
                roll += finish
            start[total] = roll[total]
            np.maximum(roll[:total], 1 - start[:, total], out=within[total, :total])
            fail[:, total] = bust * (1 - start[total]) + wipe * (1 - start[total, 0])
        return start.ravel()

    return sweep, within


def _fixed_point(sweep: Callable[[Chances], Chances], guess: Chances) -> Chances:
    """What a sweep leaves unchanged. Anderson's extrapolation finds it in under half the sweeps."""
    results: deque[Chances] = deque(maxlen=_HISTORY)
    changes: deque[Chances] = deque(maxlen=_HISTORY)
    for number in count():
        results.append(sweep(guess))
        changes.append(results[-1] - guess)
        guess, largest = results[-1], np.abs(changes[-1]).max()
        if largest < SETTLED:
            break
        report(max(0, int(100 * log(largest) / log(SETTLED))), 100)
        if number in _EXTRAPOLATED:
            trends = np.diff(changes, axis=0)
            mix = np.linalg.lstsq(trends @ trends.T, trends @ changes[-1])[0]
            guess = guess - mix @ np.diff(results, axis=0)
    return guess.clip(0, 1)
