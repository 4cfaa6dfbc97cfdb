"""What is known about playing the Nims well."""

from __future__ import annotations

from collections.abc import Iterable

from waterbug.core.strategy import GameKind, Strategy
from waterbug.games.families.take_away import amounts

from .rules import Nim, Position


class NimStrategy(Strategy[Position]):
    game: Nim
    kind = GameKind.IMPARTIAL

    def actions(self, position: Position) -> Iterable[str]:
        piles, take = enumerate(self.game.piles, 1), self.game.take
        return (f"{pile}:{amount}" for pile, size in piles for amount in amounts(take, size))

    def features(self, position: Position) -> list[int]:
        return [*position.piles, 0 if position.previous is None else position.previous + 1]
