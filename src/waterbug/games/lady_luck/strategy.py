"""What is known about playing Lady Luck's Dice well."""

from __future__ import annotations

from waterbug.core.strategy import GameKind, Strategy

from .rules import KEEP_ALL, LadyLuck, Position
from .solver import above_average


class LadyLuckStrategy(Strategy[Position]):
    game: LadyLuck
    kind = GameKind.DICE

    def rule_of_thumb(self, position: Position) -> str:
        """Stop when ahead. Otherwise keep each die that is above what it would average."""
        faces, dice = position.faces, self.game.dice
        if position.target is not None and sum(faces) > position.target:
            return KEEP_ALL
        keep = above_average(self.game, position)
        if position.target is not None:
            # Let go of the dice with the most room to rise, until the target can be passed.
            keep.sort(key=lambda i: dice[i] - faces[i])
            highest = position.total + sum(dice[i] for i in position.loose)
            while keep and highest - sum(dice[i] - faces[i] for i in keep) <= position.target:
                keep.pop()
        return self.game.write_keep(position, keep)

    def actions(self, position: Position) -> list[str]:
        return list(self.game.moves(self.game.start()))

    def features(self, position: Position) -> list[int]:
        return [*position.faces, *position.kept, position.throws, position.target or 0]
