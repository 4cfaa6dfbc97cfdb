"""How a pile is grouped in Fibonacci Nim."""

from __future__ import annotations


def fibonacci_groups(number: int) -> list[int]:
    """The Fibonacci numbers that add up to a number, each the largest that fits (Zeckendorf)."""
    ladder = [1, 2]
    while ladder[-1] < number:
        ladder.append(ladder[-1] + ladder[-2])
    groups = []
    for size in reversed(ladder):
        if size <= number:
            groups.append(size)
            number -= size
    return groups
