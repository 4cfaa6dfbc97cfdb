"""How Nim can end."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMove

from .rules import Nim, Position


class NimEndings(LastMove[Position]):
    game: Nim

    def lengths(self, start: Position) -> range:
        return range(1, sum(start.piles) // min(self.game.take, default=1) + 1)
