"""What is known about playing Pig well."""

from __future__ import annotations

from waterbug.core.strategy import GameKind, Strategy

from .rules import HOLD, ROLL, Pig, Position
from .solver import ThrowStakes


class PigStrategy(Strategy[Position]):
    game: Pig
    kind = GameKind.DICE

    def rule_of_thumb(self, position: Position) -> str:
        """Roll while a throw gains more than it loses on average: with one die, hold at 20."""
        return ROLL if not position.turn or ThrowStakes.of(self.game, position).worth_it else HOLD

    def actions(self, position: Position) -> list[str]:
        return [ROLL, HOLD]

    def features(self, position: Position) -> list[int]:
        return [*position.banked, position.turn]
