"""How Wythoff’s Nim can end."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMove

from .rules import Position, Wythoff


class WythoffEndings(LastMove[Position]):
    game: Wythoff

    def lengths(self, start: Position) -> range:
        return range(1, sum(start.piles) + 1)
