"""Which results Nim can have."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMoveLimits

from .rules import Nim, Position


class NimResultLimits(LastMoveLimits[Position]):
    game: Nim

    def lengths(self, start: Position) -> range:
        return range(1, sum(start.piles) // min(self.game.take, default=1) + 1)
