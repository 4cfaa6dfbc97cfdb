"""Which results Two-Dimensional Nim can have."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMoveLimits

from .rules import GridNim, Position


class GridNimResultLimits(LastMoveLimits[Position]):
    game: GridNim

    def lengths(self, start: Position) -> range:
        squares = start.empty.bit_count()
        return range((squares + 1) // 2, squares + 1)
