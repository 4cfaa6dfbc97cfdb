"""Which results Nim in a Row can have."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMoveLimits

from .rules import Position, RowNim


class RowNimResultLimits(LastMoveLimits[Position]):
    game: RowNim

    def lengths(self, start: Position) -> range:
        take = self.game.take or (1, start.left)
        return range((start.left - min(take)) // max(take) + 1, start.left // min(take) + 1)
