"""The three kinds of turn, and how they are written: `1:3`, `1+2:3` and `1:7/3`."""

from __future__ import annotations

import re
from typing import NamedTuple

_WRITTEN = re.compile(r"([0-9]{1,9})(?:\+([0-9]{1,9}))?:(?:([0-9]{1,9})/)?([0-9]{1,9})")


class Move(NamedTuple):
    piles: tuple[int, ...]
    """The indexes of one pile, or of two that lose the same amount."""
    amount: int
    kept: int | None = None
    """In a split, the stones that stay. The `amount` become a new pile just after them."""

    def __str__(self) -> str:
        sources = "+".join(str(pile + 1) for pile in self.piles)
        return f"{sources}:{'' if self.kept is None else f'{self.kept}/'}{self.amount}"


def parse(text: str) -> Move | None:
    """The move in some text, whether or not it is legal."""
    if not (found := _WRITTEN.fullmatch(text)) or (found[2] and found[3]):
        return None
    piles = tuple(int(pile) - 1 for pile in found.group(1, 2) if pile)
    return Move(piles, int(found[4]), int(found[3]) if found[3] else None)


def parts(move: str) -> Move:
    """A move that is known to be well written."""
    if found := parse(move):
        return found
    raise LookupError(move)
