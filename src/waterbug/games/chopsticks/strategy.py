"""What is known about playing Chopsticks well."""

from __future__ import annotations

from itertools import product, starmap

from waterbug.core.game import PASS
from waterbug.core.strategy import GameKind, Strategy

from .rules import FULL, Chopsticks, Position, Tap


class ChopsticksStrategy(Strategy[Position]):
    game: Chopsticks
    kind = GameKind.LOOPY

    def actions(self, position: Position) -> list[str]:
        game, sides = self.game, (0, 1)
        taps = starmap(Tap, product(sides, range(1, game.players + 1), sides))
        splits = [f"={left},{right}" for left, right in product(range(1, FULL), repeat=2)]
        return list(dict.fromkeys([*map(game.write_tap, taps), *splits, PASS]))

    def features(self, position: Position) -> list[int]:
        return [fingers for hands in position.hands for fingers in hands]
