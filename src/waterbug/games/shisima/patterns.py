"""The patterns of Shisima."""

from __future__ import annotations

from waterbug.core.claims import Claim
from waterbug.core.patterns import Pattern, Sheets
from waterbug.games.families.line_game import Position

from .claims import claims
from .rules import Shisima


class ShisimaSheets(Sheets[Position]):
    game: Shisima

    def patterns(self) -> list[Pattern]:
        # By symmetry these are all the different openings.
        return [self.openings(moves) for moves in ("", "2-c", "1-c", "3-4")]

    def claims(self) -> list[Claim]:
        return claims(self.game)
