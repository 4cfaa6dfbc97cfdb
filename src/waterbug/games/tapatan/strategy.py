"""What is known about playing Tapatan well."""

from __future__ import annotations

from waterbug.core.strategy import Kind, Strategy
from waterbug.games.families.three_in_line import MARKS, Position


class TapatanStrategy(Strategy[Position]):
    kind = Kind.LOOPY

    def features(self, position: Position) -> list[int]:
        return [MARKS.index(mark) for mark in position.points]
