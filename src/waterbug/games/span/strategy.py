"""What is known about playing Span well."""

from __future__ import annotations

from waterbug.core.strategy import GameKind, Strategy

from .rules import Position, Span


class SpanStrategy(Strategy[Position]):
    game: Span
    kind = GameKind.IMPARTIAL

    def actions(self, position: Position) -> list[str]:
        return self.game.moves(self.game.start())

    def features(self, position: Position) -> list[int]:
        return [position.counters >> bit & 1 for bit in range(self.game.rows * self.game.cols)]
