"""Sets of boards as the bits of one huge integer, so that a move is made on all of them at once.

A board's bit is its marks read as a number in base 3. Putting a piece on a point adds the same
amount to every such number, which is a shift of the whole set. Twelve points take 66 kB a set.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_, or_

from waterbug.core.position import other

from .line_game import MARKS, Line, LineGame, Position

SEATS = (1, 2)

_DIGITS = str.maketrans(MARKS, "012")


def bit_of(points: str) -> int:
    """Which bit stands for a board."""
    return int(points[::-1].translate(_DIGITS), 3)


def boards_in(boards: int, size: int) -> Iterator[str]:
    """The reverse of `bit_of`, for each board of a set."""
    for bit, digit in enumerate(reversed(f"{boards:b}")):
        if digit == "1":
            yield "".join(MARKS[bit // 3**point % 3] for point in range(size))


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


class BoardSets:
    """The moves of one game. What depends on a seat is indexed by it."""

    def __init__(self, neighbours: Sequence[Sequence[int]], pieces: int) -> None:
        size = len(neighbours)
        self._neighbours = neighbours
        self._empty = [_empty_at(point, size) for point in range(size)]
        self._shifts = {seat: [seat * 3**point for point in range(size)] for seat in SEATS}
        self._held = {
            seat: [empty << shift for empty, shift in zip(self._empty, shifts, strict=True)]
            for seat, shifts in self._shifts.items()
        }
        counts = {seat: _by_count(seat, size, pieces) for seat in SEATS}
        self._placing = {seat: union(counts[seat][:-1]) for seat in SEATS}
        self.sliding = {seat: counts[seat][-1] for seat in SEATS}
        self.every = union(counts[1]) & union(counts[2])
        """The boards on which neither side has too many pieces."""

    def filling(self, seat: int, lines: Iterable[Line]) -> int:
        """The boards on which a seat has filled any of some lines."""
        held = self._held[seat]
        return union(reduce(and_, (held[point] for point in line), self.every) for line in lines)

    def before(self, seat: int, boards: int) -> int:
        """The boards from which a seat can move to one of these."""
        lifted = self._lifted(seat, boards)
        return union(lifted) & self._placing[seat] | self._slid(seat, lifted) & self.sliding[seat]

    def after(self, seat: int, boards: int) -> int:
        """The boards to which a seat can move from one of these."""
        placed = self._put(seat, [boards & self._placing[seat]] * len(self._empty))
        return placed | self._slid(seat, self._lifted(seat, boards & self.sliding[seat]))

    def stuck(self, seat: int) -> int:
        """The boards on which a seat has no move."""
        return self.every ^ self.before(seat, self.every)

    def _lifted(self, seat: int, boards: int) -> list[int]:
        """For each point, what is left when the seat's piece is taken from it."""
        each = zip(self._held[seat], self._shifts[seat], strict=True)
        return [(boards & held) >> shift for held, shift in each]

    def _slid(self, seat: int, lifted: Sequence[int]) -> int:
        return self._put(seat, (union(lifted[it] for it in near) for near in self._neighbours))

    def _put(self, seat: int, by_point: Iterable[int]) -> int:
        each = zip(by_point, self._empty, self._shifts[seat], strict=True)
        return union((boards & empty) << shift for boards, empty, shift in each)


def following(game: LineGame, sets: BoardSets, root: Position) -> Iterator[tuple[int, int]]:
    """Move by move, the seat to move and the boards that play reaches for the first time."""
    over = {seat: sets.filling(other(seat), game.lines) for seat in SEATS}
    unseen = dict.fromkeys(SEATS, sets.every)
    seat, fresh = root.seat, 1 << bit_of(root.points)
    while fresh:
        yield seat, fresh
        unseen[seat] ^= fresh
        fresh = sets.after(seat, fresh ^ (fresh & over[seat])) & unseen[other(seat)]
        seat = other(seat)


def _empty_at(point: int, size: int) -> int:
    boards: int = (1 << 3**point) - 1
    for higher in range(point + 1, size):
        boards |= boards << 3**higher | boards << 2 * 3**higher
    return boards


def _by_count(seat: int, size: int, most: int) -> list[int]:
    """The boards on which a seat has no piece, one piece, and so on up to the most."""
    counts = [1, *[0] * most]
    for point in range(size):
        own, theirs = seat * 3**point, other(seat) * 3**point
        counts = [
            same | same << theirs | fewer << own
            for same, fewer in zip(counts, [0, *counts], strict=False)
        ]
    return counts
