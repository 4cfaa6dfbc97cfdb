"""What is known about playing a game of filling a line."""

from __future__ import annotations

from waterbug.core.strategy import GameKind, Strategy

from .line_game import MARKS, Position


class LineStrategy(Strategy[Position]):
    kind = GameKind.LOOPY

    def features(self, position: Position) -> list[int]:
        return [MARKS.index(mark) for mark in position.points]
