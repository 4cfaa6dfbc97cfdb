"""Which results Wythoff’s Nim can have."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMoveLimits

from .rules import Position, Wythoff


class WythoffResultLimits(LastMoveLimits[Position]):
    game: Wythoff

    def lengths(self, start: Position) -> range:
        return range(1, sum(start.piles) + 1)
