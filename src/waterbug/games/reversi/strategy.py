"""What is known about playing Reversi well."""

from __future__ import annotations

from waterbug.core.game import PASS
from waterbug.core.notation import square_name
from waterbug.core.strategy import GameKind, Strategy

from .rules import Position, Reversi

_CORNER_WORTH = 8


class ReversiStrategy(Strategy[Position]):
    game: Reversi
    kind = GameKind.SCORED

    def estimate(self, position: Position) -> float:
        """Corners can never be flipped, and a player with more choices finds better ones."""
        game, (mine, theirs, _seat) = self.game, position
        corners = (1 | 1 << game.size - 1) * (1 | 1 << game.size * (game.size - 1))
        lead = _CORNER_WORTH * ((mine & corners).bit_count() - (theirs & corners).bit_count())
        lead += game.placements(mine, theirs).bit_count()
        lead -= game.placements(theirs, mine).bit_count()
        return lead / (abs(lead) + 20)

    def actions(self, position: Position) -> list[str]:
        size = self.game.size
        return [*(square_name(square, size) for square in range(size * size)), PASS]

    def features(self, position: Position) -> list[int]:
        squares = range(self.game.size**2)
        return [side >> bit & 1 for side in (position.mine, position.theirs) for bit in squares]
