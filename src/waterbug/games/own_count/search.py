"""The first number of a count that meets several conditions, or a proof that there is none.

The numbers up to `SMALL` are simply tried. Every count starts among them, and a downward count
ends there, so each proof need only hold for the large numbers of a count that goes up.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import combinations, count, islice, takewhile
from math import gcd
from typing import NamedTuple

from waterbug.games.families.number_kinds import Condition

SMALL = 10_000
HORIZON = 10**15
"""No search goes further. A browser cannot hold much larger whole numbers."""
THOROUGH, QUICK = 100_000, 2_000
"""Large numbers to try, or states to visit."""


class Proof(Enum):
    """Why no large number will do."""

    BOTTOM = auto()
    BOUNDED = auto()
    REMAINDERS = auto()
    FACTORS = auto()
    THEOREM = auto()
    DIGITS = auto()


class Finding(NamedTuple):
    """The first number, or else a proof that there is none, or else how far none was found."""

    first: int | None = None
    proof: Proof | None = None
    searched: int = 0


class _Remainder(NamedTuple):
    over: int
    base: int


@cache
def _fibonacci() -> list[int]:
    numbers = [1, 2]
    while len(numbers) < 700:
        numbers.append(numbers[-2] + numbers[-1])
    return numbers


def _mirrors() -> Iterator[int]:
    for digits in count(1):
        for half in map(str, range(10 ** ((digits - 1) // 2), 10 ** ((digits + 1) // 2))):
            yield int(half + half[::-1][digits % 2 :])


_SEQUENCES: dict[str, Callable[[], Iterator[int]]] = {
    "doubling": lambda: (2**n for n in count()),
    "fibonacci": lambda: iter(_fibonacci()),
    "cube": lambda: (n**3 for n in count(1)),
    "square": lambda: (n * n for n in count(1)),
    "triangle": lambda: (n * (n + 1) // 2 for n in count(1)),
    "mirror": _mirrors,
}
"""The sparsest first."""
_NEVER_LARGE = {
    # Their formulas show their factors.
    **{("prime", kind): Proof.FACTORS for kind in ("square", "cube", "triangle", "doubling")},
    ("doubling", "triangle"): Proof.FACTORS,
    ("cube", "triangle"): Proof.THEOREM,  # Euler: only 1.
    ("fibonacci", "square"): Proof.THEOREM,  # Cohn: 1 and 144.
    ("fibonacci", "cube"): Proof.THEOREM,  # London and Finkelstein: 1 and 8.
    ("fibonacci", "triangle"): Proof.THEOREM,  # Luo Ming: 1, 3, 21 and 55.
    ("fibonacci", "doubling"): Proof.THEOREM,  # By Carmichael's theorem: 1, 2 and 8.
}


def search(conditions: Collection[Condition], numbers: range, effort: int = THOROUGH) -> Finding:
    """An upward count is taken to go on for ever."""
    slowest_last = sorted(conditions, key=lambda it: it.kind == "prime")

    def fits(number: int) -> bool:
        return all(condition.holds(number) for condition in slowest_last)

    small = numbers if numbers.step < 0 else range(numbers.start, SMALL + 1, numbers.step)
    if first := next(filter(fits, small), None):
        return Finding(first)
    if numbers.step < 0:
        return Finding(proof=Proof.BOTTOM)
    kinds = {condition.kind for condition in conditions}
    if kinds & {"factor", "below"}:
        return Finding(proof=Proof.BOUNDED)
    if proof := next((it for pair, it in _NEVER_LARGE.items() if kinds >= {*pair}), None):
        return Finding(proof=proof)
    left = _remainder(conditions, numbers)
    if not left or not all(_can_leave(kind, left) for kind in kinds):
        return Finding(proof=Proof.REMAINDERS)
    # With the last digit 0, a number cannot read the same backwards.
    if "mirror" in kinds and left.base % 10 == left.over % 10 == 0:
        return Finding(proof=Proof.DIGITS)
    least = _least_by_digits(conditions, left, effort)
    if least is None:
        return Finding(proof=Proof.DIGITS)
    searched = max(SMALL, min(least - 1, HORIZON))
    floor = max(searched + 1, numbers.start)
    sparse = next((made for kind, made in _SEQUENCES.items() if kind in kinds), None)
    candidates = sparse() if sparse else count(floor + (left.over - floor) % left.base, left.base)
    for number in islice(takewhile(HORIZON.__ge__, candidates), effort):
        if number >= floor and number % left.base == left.over and fits(number):
            return Finding(number)
        searched = max(searched, number)
    return Finding(searched=searched)


def clash(conditions: Sequence[Condition], numbers: range) -> tuple[Sequence[Condition], Proof]:
    """The fewest of some conditions, proved never to meet, that are themselves so."""
    for size in range(1, len(conditions)):
        for some in combinations(conditions, size):
            if proof := search(some, numbers, QUICK).proof:
                return some, proof
    if proof := search(conditions, numbers).proof:
        return conditions, proof
    raise LookupError(conditions)


def shared_factor(conditions: Collection[Condition], numbers: range) -> int | None:
    """The least factor above 1 that remainders give to every number that fits."""
    common = gcd(*left) if (left := _remainder(conditions, numbers)) else 1
    return next((factor for factor in range(2, common + 1) if common % factor == 0), None)


def _remainder(conditions: Collection[Condition], numbers: range) -> _Remainder | None:
    """One that every large number which fits must leave. None if they disagree."""
    kinds, needed = {it.kind for it in conditions}, [(numbers.start, numbers.step)]
    for kind, n in conditions:
        rules = {"multiple": (0, n), "even": (0, 2), "ends": (n, 10), "sum": (n, 9)}
        rules |= {"odd": (1, 2), "prime": (1, 2)}
        if "mirror" in kinds:
            rules["starts"] = n, 10
        needed += [rules[kind]] if kind in rules else []
    left = _Remainder(0, 1)
    for over, base in needed:
        tries = range(left.over, left.base * base, left.base)
        if (both := next((it for it in tries if (it - over) % base == 0), None)) is None:
            return None
        left = _Remainder(both, left.base * base // gcd(left.base, base))
    return left


def _can_leave(kind: str, left: _Remainder) -> bool:
    """False only if no large number of a kind leaves the remainder."""
    if kind == "prime":
        return gcd(*left) == 1
    if kind not in _SEQUENCES or kind == "mirror":
        return True
    # By the 14th term each sequence's remainders are in a cycle, of at most 6 times the base.
    bases = (base for base in range(2, 101) if left.base % base == 0)
    return all(
        any((it - left.over) % base == 0 for it in islice(_SEQUENCES[kind](), 13, 13 + 6 * base))
        for base in bases
    )


def _least_by_digits(
    conditions: Collection[Condition], left: _Remainder, effort: int
) -> int | None:
    """No large number below this has the remainder and the digits. None if none has at all.

    Numbers are written a digit at a time, the least first. Of those that agree in all that matters
    only the first is carried on, so the search ends.
    """
    starts, totals, needed = (
        {it.n for it in conditions if it.kind == kind} for kind in ("starts", "sum", "contains")
    )
    if len(starts) > 1 or len(totals) > 1:
        return None
    if not (starts or totals or needed):
        return SMALL
    total, seen = max(totals, default=0), set[object]()
    queue = deque((it, it * bool(total), frozenset(needed - {it})) for it in starts or range(1, 10))
    while queue:
        number, so_far, missing = queue.popleft()
        state = min(len(str(number)), len(str(SMALL))), number % left.base, so_far, missing
        if so_far > total or state in seen:
            continue
        found = number >= SMALL and state[1:] == (left.over, total, frozenset())
        if found or len(seen) >= effort:
            return number
        seen.add(state)
        digits = range(min(10, total - so_far + 1) if total else 10)
        queue += ((10 * number + it, so_far + it * bool(total), missing - {it}) for it in digits)
    return None
