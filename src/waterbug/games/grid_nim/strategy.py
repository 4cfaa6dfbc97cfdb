"""What is known about playing Two-Dimensional Nim well."""

from __future__ import annotations

from waterbug.core.strategy import Kind, Strategy
from waterbug.core.values import Solver

from .rules import GridNim, Position
from .solver import GridSolver


class GridNimStrategy(Strategy[Position]):
    game: GridNim
    kind = Kind.IMPARTIAL

    def solver(self) -> Solver[Position]:
        return GridSolver(self.game)

    def actions(self, position: Position) -> list[str]:
        return list(self.game.moves(self.game.start()))

    def features(self, position: Position) -> list[int]:
        return [position.empty >> bit & 1 for bit in range(self.game.rows * self.game.cols)]
