"""What is known about playing Shisima well."""

from __future__ import annotations

from waterbug.core.strategy import GameKind, Strategy
from waterbug.games.families.three_in_line import MARKS, Position


class ShisimaStrategy(Strategy[Position]):
    kind = GameKind.LOOPY

    def features(self, position: Position) -> list[int]:
        return [MARKS.index(mark) for mark in position.points]
