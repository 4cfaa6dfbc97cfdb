"""Train the evaluation from nothing, on the engine's own games.

    python -m waterbug.games.reversi.engine.training SIZE

Each round plays games with the weights so far, labels their positions by search and by how the
game went on (exactly, near the end), and fits the weights to the last two rounds.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from waterbug.games.reversi.rules import Reversi
from waterbug.solvers.files import replacing

from . import patterns, self_play
from .kernel import compile_kernels
from .layout import PHASE_WEIGHTS, WEIGHT_UNIT
from .searcher import Searcher
from .self_play import Array, TrainingRound

ROUNDS = {
    8: [
        *[TrainingRound(10_000, 1, 8, 1.0)] * 3,
        *[TrainingRound(20_000, 2, 10, 1.0)] * 4,
        *[TrainingRound(50_000, 3, 11, 0.85)] * 2,
        *[TrainingRound(130_000, 4, 13, 0.75)] * 2,
    ],
    6: [*[TrainingRound(15_000, 2, 8, 1.0)] * 4, *[TrainingRound(70_000, 4, 12, 0.8)] * 3],
}
_RATES = (0.012, 0.006, 0.003)


def train(size: int, rounds: Sequence[TrainingRound], path: Path) -> None:
    """Write the weights after each round. The games are seeded."""
    compile_kernels()
    rng = np.random.default_rng(size)
    weights = np.zeros((PHASE_WEIGHTS, patterns.knot_count(size) + 2), np.float32)
    mirror_indices, previous = patterns.mirror_indices(size), np.empty((0, 3), np.int64)
    tables = patterns.row_table(size), mirror_indices, np.array(patterns.knots_of(size))
    for number, plan in enumerate(rounds, 1):
        searcher = Searcher(size, 1, patterns.blended(size, _knots(weights, mirror_indices)))
        latest = _games(searcher, plan, rng)
        examples, previous = np.concatenate([previous, latest]), latest
        board = searcher.centred((1 << size * size) - 1)
        unseen = self_play.fit(board, latest, *tables, weights.copy(), 0.0)
        weights[:, -1] = 0
        for rate in _RATES:
            shuffled = examples[rng.permutation(len(examples))]
            fitted = self_play.fit(board, shuffled, *tables, weights, rate)
        print(f"Round {number}: error {unseen:.2f} before fitting, {fitted:.2f} after", flush=True)
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez_compressed(file, knots=_knots(weights, mirror_indices))


def _games(searcher: Searcher, plan: TrainingRound, rng: np.random.Generator) -> Array:
    mine, theirs, _seat = Reversi({"size": searcher.size}).start()
    start = searcher.centred(mine), searcher.centred(theirs)
    examples, filled = np.empty((plan.games * searcher.size**2, 3), np.int64), 0
    for seed in rng.integers(1 << 32, size=plan.games):
        searcher.next_generation()
        thread_state, rest = searcher.addresses[0], examples[filled:]
        filled += self_play.play(thread_state, start, seed, plan, rest)
    return examples[:filled]


def _knots(weights: Array, mirror_indices: Array) -> Array:
    knots = (weights[:, :-2] + weights[:, -2:-1])[mirror_indices].T * WEIGHT_UNIT
    knots[:, patterns.MY_CHOICES : patterns.PATTERNS] /= patterns.CHOICE_FACTOR
    rounded: Array = np.rint(knots).clip(-127, 127).astype(np.int8)
    return np.ascontiguousarray(rounded)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train Reversi's evaluation on its own games.")
    parser.add_argument("size", type=int, choices=sorted(ROUNDS))
    board_size = parser.parse_args().size
    train(board_size, ROUNDS[board_size], patterns.weights_file(board_size))
