"""What is known about playing Two-Dimensional Nim well."""

from __future__ import annotations

from waterbug.core.strategy import GameKind, Strategy

from .rules import GridNim, Position


class GridNimStrategy(Strategy[Position]):
    game: GridNim
    kind = GameKind.IMPARTIAL

    def actions(self, position: Position) -> list[str]:
        return list(self.game.moves(self.game.start()))

    def features(self, position: Position) -> list[int]:
        return [position.empty >> bit & 1 for bit in range(self.game.rows * self.game.cols)]
