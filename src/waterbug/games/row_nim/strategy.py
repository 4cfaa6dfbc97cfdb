"""What is known about playing Nim in a Row well."""

from __future__ import annotations

from collections.abc import Iterable

from waterbug.core.strategy import Kind, Strategy
from waterbug.core.values import Solver

from .rules import Position, RowNim
from .solver import RowSolver


class RowNimStrategy(Strategy[Position]):
    game: RowNim
    kind = Kind.IMPARTIAL

    def solver(self) -> Solver[Position]:
        return RowSolver(self.game)

    def actions(self, position: Position) -> Iterable[str]:
        return self.game.moves(self.game.start())

    def features(self, position: Position) -> list[int]:
        return [position.left]
