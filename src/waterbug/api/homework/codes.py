"""A child's number and results, as a code such as `K7XM-4PRT`.

They are packed into one integer, which is shuffled by the assignment's link among a thousand times
as many: so another assignment's code almost always unpacks to nothing. Two letters follow, which
make the digits and their sum by place both 0 modulo 23. That is a Reed-Solomon code of distance 3,
so no code of up to 23 letters survives a change to any one or two of them.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from math import prod
from typing import NamedTuple

from .alphabet import BASE, LETTERS, digest, number_of, spelled
from .assignment import Assignment
from .items import Result

MOST_NUMBER = 300
"""As many as a class may have."""
GROUP = 4
LENGTHS = (8, 12, 16, 20)

_SPARE = 1_000
_CHECKS = 2


class HandIn(NamedTuple):
    number: int
    results: Sequence[Result]


class Codes:
    """One assignment's."""

    def __init__(self, assignment: Assignment) -> None:
        # Each item has a digit: which of its possible results it is.
        self._digits = [item.results for item in assignment.items]
        self._used = MOST_NUMBER * prod(map(len, self._digits))
        self.length = next(
            n for n in count(LENGTHS[0], GROUP) if BASE ** (n - _CHECKS) >= self._used * _SPARE
        )
        self._all: int = BASE ** (self.length - _CHECKS)
        self._offset = digest("offset", assignment.link)
        self._factor = digest("factor", assignment.link) * BASE + 1  # So it has an inverse.

    def write(self, hand_in: HandIn) -> str:
        packed = 0
        for possible, result in zip(self._digits, hand_in.results, strict=True):
            packed = packed * len(possible) + possible.index(result)
        packed = packed * MOST_NUMBER + hand_in.number - 1
        letters = spelled(packed * self._factor + self._offset, self.length - _CHECKS)
        total, by_place = _sums(letters)
        last = (total * (self.length - 1) - by_place) % BASE
        return grouped(letters + LETTERS[(-total - last) % BASE] + LETTERS[last])

    def read(self, code: str) -> HandIn | None:
        """None unless it is one of them."""
        letters = code.replace("-", "")
        if len(letters) != self.length or not is_sound(letters):
            return None
        shuffled = number_of(letters[:-_CHECKS]) - self._offset
        packed = shuffled * pow(self._factor, -1, self._all) % self._all
        if packed >= self._used:
            return None
        packed, number = divmod(packed, MOST_NUMBER)
        results = []
        for possible in reversed(self._digits):
            packed, digit = divmod(packed, len(possible))
            results.append(possible[digit])
        return HandIn(number + 1, results[::-1])


def is_sound(letters: str) -> bool:
    """Whether it was copied rightly, whichever assignment it is for."""
    return len(letters) in LENGTHS and {*letters} <= {*LETTERS} and _sums(letters) == (0, 0)


def grouped(letters: str) -> str:
    return "-".join(letters[start : start + GROUP] for start in range(0, len(letters), GROUP))


def _sums(letters: str) -> tuple[int, int]:
    digits = [*map(LETTERS.index, letters)]
    return sum(digits) % BASE, sum(place * it for place, it in enumerate(digits, 1)) % BASE
