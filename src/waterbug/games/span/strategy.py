"""What is known about playing Span well."""

from __future__ import annotations

from waterbug.core.strategy import Kind, Strategy
from waterbug.core.values import Solver

from .rules import Position, Span
from .solver import SpanSolver


class SpanStrategy(Strategy[Position]):
    game: Span
    kind = Kind.IMPARTIAL

    def solver(self) -> Solver[Position]:
        return SpanSolver(self.game)

    def actions(self, position: Position) -> list[str]:
        return self.game.moves(self.game.start())

    def features(self, position: Position) -> list[int]:
        return [position.counters >> bit & 1 for bit in range(self.game.rows * self.game.cols)]
