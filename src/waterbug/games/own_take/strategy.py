"""What is known about playing any take-away game."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from waterbug.core.strategy import GameKind, Strategy
from waterbug.games.families.take_away import amounts

from .moves import Move
from .rules import OwnTake, Position


class OwnTakeStrategy(Strategy[Position]):
    game: OwnTake
    kind = GameKind.IMPARTIAL

    def actions(self, position: Position) -> Iterator[str]:
        game, most = self.game, max(self.game.piles)
        sizes = self._padded(position)
        sources = [*combinations(range(len(sizes)), 1)]
        for piles in [*sources, *(combinations(range(len(sizes)), 2) if game.pair else ())]:
            takes = amounts(game.take, most) if game.takes else ()
            yield from (str(Move(piles, amount)) for amount in takes)
        for pile, size in enumerate(sizes if game.splits else ()):
            yield from (str(Move((pile,), part, max(size - part, 0))) for part in range(1, most))

    def features(self, position: Position) -> list[int]:
        first, second, *_rest = *(pile + 1 for pile in position.used), 0, 0
        return [*self._padded(position), position.taken, first, second]

    def _padded(self, position: Position) -> list[int]:
        """With a 0 for each pile that splitting could still make."""
        most = sum(self.game.piles) if self.game.splits else 0
        return [*position.piles, *[0] * (most - len(position.piles))]
