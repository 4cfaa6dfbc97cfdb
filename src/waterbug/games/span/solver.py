"""Span as a game on the set of counters. A slip is never best, so only safe removals count."""

from __future__ import annotations

from waterbug.games.families.grid import bits
from waterbug.solvers.subsets import SubsetSolver, SubsetTable

from .rules import Position, Span


class SpanSolver(SubsetSolver[Position]):
    def __init__(self, game: Span) -> None:
        board = game.start().counters
        removals = tuple(1 << square for square in bits(board))
        super().__init__(game, SubsetTable(board, removals, guarded=game.lines))

    def squares(self, position: Position) -> int:
        return position.counters

    def position(self, squares: int, seat: int) -> Position:
        return Position(squares, seat)
