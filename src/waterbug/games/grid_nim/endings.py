"""How Two-Dimensional Nim can end."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMove

from .rules import GridNim, Position


class GridNimEndings(LastMove[Position]):
    game: GridNim

    def lengths(self, start: Position) -> range:
        squares = start.empty.bit_count()
        return range((squares + 1) // 2, squares + 1)
