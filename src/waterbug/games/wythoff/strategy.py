"""What is known about playing Wythoff's Nim well."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from waterbug.core.strategy import Kind, Strategy

from .rules import Position


class WythoffStrategy(Strategy[Position]):
    kind = Kind.IMPARTIAL

    def actions(self, position: Position) -> Iterable[str]:
        return self.game.moves(self.game.start())

    def features(self, position: Position) -> Sequence[int]:
        return position.piles
