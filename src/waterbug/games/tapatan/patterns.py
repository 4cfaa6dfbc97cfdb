"""The patterns of Tapatan."""

from __future__ import annotations

from waterbug.core.claims import Claim
from waterbug.core.patterns import Pattern, Sheets
from waterbug.games.families.line_game import Position

from .claims import claims
from .rules import Tapatan


class TapatanSheets(Sheets[Position]):
    game: Tapatan

    def patterns(self) -> list[Pattern]:
        return [self.openings(), *(self.openings(move, across=4) for move in ("a1", "b1"))]

    def claims(self) -> list[Claim]:
        return claims(self.game)
