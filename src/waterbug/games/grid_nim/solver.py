"""Two-Dimensional Nim as a game on the set of empty squares."""

from __future__ import annotations

from waterbug.solvers.subsets import SubsetSolver, SubsetTable

from .rules import GridNim, Position


class GridNimSolver(SubsetSolver[Position]):
    def __init__(self, game: GridNim) -> None:
        start = game.start()
        removals = tuple(start.empty ^ game.after(start, move).empty for move in game.moves(start))
        super().__init__(game, SubsetTable(start.empty, removals, misere=game.last == "loses"))

    def squares(self, position: Position) -> int:
        return position.empty

    def position(self, squares: int, seat: int) -> Position:
        return Position(squares, seat)
