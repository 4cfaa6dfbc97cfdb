"""The kinds of number that a counting game can have a word for."""

from __future__ import annotations

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from waterbug.core.i18n import N_, _

_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
"""With these, the Miller-Rabin test is exact for every number below 2**64."""


def is_prime(number: int) -> bool:
    """Whether a number has just two factors."""
    if number < 2 or any(number % prime == 0 for prime in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return number <= _WITNESSES[-1] ** 2 or all(
        pow(base, odd, number) == 1
        or any(pow(base, odd << twice, number) == number - 1 for twice in range(twos))
        for base in _WITNESSES
    )


def digit_sum(number: int) -> int:
    """What a number's digits add up to."""
    return sum(map(int, str(number)))


def cube_root(number: int) -> int:
    """The nearest whole one."""
    return round(float(number ** (1 / 3)))


def _is_square(number: int) -> bool:
    return isqrt(number) ** 2 == number


def is_fibonacci(number: int) -> bool:
    """Whether it is among 1, 2, 3, 5, 8 and so on, by Gessel's test."""
    return number > 0 and any(_is_square(5 * number * number + it) for it in (4, -4))


def is_power_of_two(number: int) -> bool:
    return number.bit_count() == 1


class Kind(NamedTuple):
    """Its words may hold `{n}`, a number from `numbers`."""

    words: str
    """These follow "the number", and so does `denied`."""
    denied: str
    label: str
    """Short enough for a key."""
    holds: Callable[[int, int], bool]
    """Of a number from 1 up, and `n`."""
    numbers: range = range(0)
    usual: int = 0


KINDS = {
    "multiple": Kind(
        N_("is a multiple of {n}"),
        N_("is not a multiple of {n}"),
        N_("multiples of {n}"),
        lambda it, n: it % n == 0,
        range(2, 100),
        5,
    ),
    "odd": Kind(N_("is odd"), N_("is not odd"), N_("odds"), lambda it, _n: it % 2 == 1),
    "even": Kind(N_("is even"), N_("is not even"), N_("evens"), lambda it, _n: it % 2 == 0),
    "ends": Kind(
        N_("ends in {n}"),
        N_("does not end in {n}"),
        N_("ends in {n}"),
        lambda it, n: it % 10 == n,
        range(10),
        7,
    ),
    "starts": Kind(
        N_("starts with {n}"),
        N_("does not start with {n}"),
        N_("starts with {n}"),
        lambda it, n: str(it)[0] == str(n),
        range(1, 10),
        2,
    ),
    "contains": Kind(
        N_("contains the digit {n}"),
        N_("does not contain the digit {n}"),
        N_("contains {n}"),
        lambda it, n: str(n) in str(it),
        range(10),
        1,
    ),
    "sum": Kind(
        N_("has digits that add up to {n}"),
        N_("does not have digits that add up to {n}"),
        N_("digit sum {n}"),
        lambda it, n: digit_sum(it) == n,
        range(1, 31),
        7,
    ),
    "prime": Kind(N_("is prime"), N_("is not prime"), N_("primes"), lambda it, _n: is_prime(it)),
    "square": Kind(
        N_("is a square"),
        N_("is not a square"),
        N_("1, 4, 9, 16…"),
        lambda it, _n: _is_square(it),
    ),
    "cube": Kind(
        N_("is a cube"),
        N_("is not a cube"),
        N_("1, 8, 27…"),
        lambda it, _n: cube_root(it) ** 3 == it,
    ),
    "triangle": Kind(
        N_("is a triangle number"),
        N_("is not a triangle number"),
        N_("1, 3, 6, 10…"),
        lambda it, _n: _is_square(8 * it + 1),
    ),
    "mirror": Kind(
        N_("reads the same backwards"),
        N_("does not read the same backwards"),
        N_("like 11, 121"),
        lambda it, _n: str(it) == str(it)[::-1],
    ),
    "doubling": Kind(
        N_("is a power of two"),
        N_("is not a power of two"),
        N_("1, 2, 4, 8…"),
        lambda it, _n: is_power_of_two(it),
    ),
    "fibonacci": Kind(
        N_("is a Fibonacci number"),
        N_("is not a Fibonacci number"),
        N_("Fibonacci"),
        lambda it, _n: is_fibonacci(it),
    ),
    "factor": Kind(
        N_("is a factor of {n}"),
        N_("is not a factor of {n}"),
        N_("factors of {n}"),
        lambda it, n: n % it == 0,
        range(2, 1001),
        60,
    ),
    "above": Kind(
        N_("is more than {n}"),
        N_("is not more than {n}"),
        N_("more than {n}"),
        lambda it, n: it > n,
        range(1, 1001),
        20,
    ),
    "below": Kind(
        N_("is less than {n}"),
        N_("is not less than {n}"),
        N_("less than {n}"),
        lambda it, n: it < n,
        range(2, 1001),
        10,
    ),
}
"""Stored games name these by key."""


class Condition(NamedTuple):
    """One of `KINDS`, with its number if it takes one."""

    kind: str
    n: int = 0

    def holds(self, number: int) -> bool:
        """Whether a number is of this kind."""
        return KINDS[self.kind].holds(number, self.n)

    def in_words(self, holds: bool = True) -> str:
        """What follows "the number"."""
        kind = KINDS[self.kind]
        return _(kind.words if holds else kind.denied).format(n=self.n)

    def label(self) -> str:
        """For a key."""
        return _(KINDS[self.kind].label).format(n=self.n)
