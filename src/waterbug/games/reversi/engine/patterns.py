"""What the evaluation looks at, and the file of weights that training leaves for it.

A pattern is a few squares, with a weight for each way of filling them, as in Buro's Logistello.
Weights are kept for every eighth number of empty squares (the knots), and blended in between.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waterbug.games.reversi.symmetry import symmetries

from .layout import FEATURES, PHASE_LENGTH, PHASE_WEIGHTS

Squares = tuple[int, ...]

# The first weights are not of patterns. Weight 0 stays 0, for the features that are padding.
EMPTIES, MY_CHOICES, THEIR_CHOICES, PATTERNS = 1, 65, 129, 193
CHOICE_FACTOR = 2
"""The weights for numbers of choices count so many times, since they would not fit in a byte."""
KNOT_SPACING = 8


def weights_file(size: int) -> Path:
    return Path(__file__).with_name(f"weights{size}.npz")


def shapes(size: int) -> list[list[Squares]]:
    """Each pattern, in its eight turns and reflections. 4 × 4 is solved too fast to need any."""
    if size == 4:
        return []
    span, last, border = range(size), size - 1, (8 - size) // 2
    edge = [(0, column) for column in span]
    patterns = [
        [*edge, *((1, column) for column in (span[1:-1] if size == 6 else (1, last - 1)))],
        [(row, column) for row in range(3) for column in range(3)],
        [(row, column) for row in range(2) for column in range(size // 2 + 1)],
        *([(row, column) for column in span] for row in range(1, size // 2)),
        *([(i, i + shift) for i in range(size - shift)] for shift in range(size - 3)),
    ]
    if size == 6:
        patterns.append([(row, column) for row in (1, 2) for column in range(1, 5)])

    def centred(square: int) -> int:
        return 8 * (square // size + border) + square % size + border

    return [
        [
            tuple(centred(image[size * row + column]) for row, column in pattern)
            for image in symmetries(size)
        ]
        for pattern in patterns
    ]


@cache
def row_table(size: int) -> NDArray[np.uint16]:
    """The table that `bitboards.pattern_sum` reads."""
    adds = np.zeros((64, FEATURES), np.uint16)
    starts = np.zeros(FEATURES, np.uint32)
    feature, start = 0, PATTERNS
    for images in shapes(size):
        for squares in {frozenset(image): image for image in images}.values():
            adds[list(squares), feature] = 3 ** np.arange(len(squares))
            starts[feature] = start
            feature += 1
        start += 3 ** len(images[0])
    fillings = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.uint16)
    rows = fillings @ adds.reshape(8, 8, FEATURES)
    return np.concatenate([rows.ravel(), starts.view(np.uint16)])


def mirror_indices(size: int) -> NDArray[np.int32]:
    """For each weight, the first one that must equal it because its filling is a mirror image."""
    first = np.arange(PHASE_WEIGHTS, dtype=np.int32)
    start = PATTERNS
    for squares, *images in shapes(size):
        powers = 3 ** np.arange(len(squares))
        digits = np.arange(3 ** len(squares))[:, None] // powers % 3
        own = first[start : start + len(digits)]
        for image in images:
            if set(image) == set(squares):
                mirrored = digits[:, [squares.index(square) for square in image]] @ powers
                np.minimum(own, start + mirrored, out=own, casting="unsafe")
        start += len(digits)
    return first


def knot_count(size: int) -> int:
    return size * size // KNOT_SPACING


def knots_of(size: int) -> list[tuple[int, float]]:
    """For each phase, the knot before it and how far it lies towards the next."""
    last = knot_count(size) - 1
    middles = (phase + (PHASE_LENGTH - 1) / 2 for phase in range(0, 64, PHASE_LENGTH))
    places = (min(max(middle / KNOT_SPACING - 0.5, 0), last) for middle in middles)
    return [(knot := min(int(place), last - 1), place - knot) for place in places]


def blended(size: int, knots: NDArray[Any]) -> NDArray[np.int8]:
    """The weights of each phase."""
    knots = knots.astype(np.float32)
    phases = np.empty((len(knots_of(size)), PHASE_WEIGHTS), np.int8)
    for phase, (knot, share) in zip(phases, knots_of(size), strict=True):
        phase[:] = np.rint(knots[knot] * (1 - share) + knots[knot + 1] * share).clip(-127, 127)
    return phases


@cache
def trained(size: int) -> NDArray[np.int8]:
    """The weights of each phase, from the shipped file."""
    if not shapes(size):
        return blended(size, np.zeros((knot_count(size), PHASE_WEIGHTS)))
    with np.load(weights_file(size)) as file:
        return blended(size, file["knots"])
