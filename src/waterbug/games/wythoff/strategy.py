"""What is known about playing Wythoff's Nim well."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from waterbug.core.strategy import GameKind, Strategy

from .rules import Position


class WythoffStrategy(Strategy[Position]):
    kind = GameKind.IMPARTIAL

    def actions(self, position: Position) -> Iterable[str]:
        return self.game.moves(self.game.start())

    def features(self, position: Position) -> Sequence[int]:
        return position.piles
