"""What is known about playing Nim in a Row well."""

from __future__ import annotations

from collections.abc import Iterable

from waterbug.core.strategy import GameKind, Strategy

from .rules import Position, RowNim


class RowNimStrategy(Strategy[Position]):
    game: RowNim
    kind = GameKind.IMPARTIAL

    def actions(self, position: Position) -> Iterable[str]:
        return self.game.moves(self.game.start())

    def features(self, position: Position) -> list[int]:
        return [position.left]
