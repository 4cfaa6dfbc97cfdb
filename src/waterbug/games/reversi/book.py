"""The second player's winning moves on the 6 × 6 board, down to where a search takes over."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from waterbug.core.notation import square_index, square_name
from waterbug.games.families.grid import mask_of

from .plain_search import PlainSearch
from .rules import Position, Reversi
from .symmetry import standard_form

SIZE = 6
SEAT = 2
LIVE_EMPTY = 19
"""With so many empty squares or fewer, the book has only the positions that are slow to search."""
BRIEF_VISITS = 20_480
"""`search_for_a_win` visits fewer positions than this, wherever the book ends."""
GAME = Reversi({"size": SIZE})
FILE = Path(__file__).with_name("book6.txt")

_SQUARES = SIZE * SIZE


class Book:
    """Read from lines that each have a position in standard form as OBF, a `;` and its move."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._moves = {line[:_SQUARES]: line.split()[-1] for line in lines}

    def __len__(self) -> int:
        return len(self._moves)

    def move(self, position: Position) -> str | None:
        """A move that wins, if the position is in the book."""
        form, order = standard_form(position, SIZE)
        return _turned_back(self._moves.get(form), order)

    def was_followed(self, positions: Sequence[Position]) -> bool:
        """Whether a game was in the book, and took the book's move the last time that it was."""
        for before, after in reversed([*pairwise(positions)]):
            if before.seat == SEAT and (move := self.move(before)):
                return GAME.after(before, move) == after
        return False

    def add(self, position: Position, move: str) -> str:
        """Enter a move, and return its line."""
        form, order = standard_form(position, SIZE)
        self._moves[form] = square_name(order.index(square_index(move, SIZE)), SIZE)
        return self._line(form)

    def lines(self) -> Iterator[str]:
        """The whole book, the opening first."""
        return map(self._line, sorted(self._moves, key=lambda form: (-form.count("-"), form)))

    def _line(self, form: str) -> str:
        return f"{form} O; {self._moves[form]}\n"


def search_for_a_win(position: Position) -> str | None:
    """A winning move, in plain Python. Mirror images are searched alike, so they take as long."""
    form, order = standard_form(position, SIZE)
    standard = Position(mask_of(form, "O"), mask_of(form, "X"), SEAT)
    return _turned_back(PlainSearch(GAME).winning_move(standard), order)


def _turned_back(move: str | None, order: Sequence[int]) -> str | None:
    return move and square_name(order[square_index(move, SIZE)], SIZE)


@cache
def shipped() -> Book:
    """The book that `proof.py` made."""
    return Book(FILE.read_text("ascii").splitlines())
