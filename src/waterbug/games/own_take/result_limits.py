"""Which results a take-away game can have."""

from __future__ import annotations

from waterbug.games.families.last_move import LastMoveLimits

from .rules import OwnTake, Position


def most_moves(game: OwnTake, piles: tuple[int, ...]) -> int:
    """No game from these piles lasts longer."""
    splits = sum(size - 1 for size in piles if size) if game.splits else 0
    return splits + (sum(piles) // min(game.take, default=1) if game.takes else 0)


class OwnTakeResultLimits(LastMoveLimits[Position]):
    game: OwnTake

    def lengths(self, start: Position) -> range:
        return range(1, most_moves(self.game, start.piles) + 1)
