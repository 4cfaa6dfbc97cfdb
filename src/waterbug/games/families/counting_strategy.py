"""The right answer in a counting game, and the wrong ones that people give."""

from __future__ import annotations

from random import Random

from waterbug.core.strategy import GameKind, Strategy

from .counting import CountingGame, Position


class CountingStrategy(Strategy[Position]):
    game: CountingGame
    kind = GameKind.QUIZ

    def rule_of_thumb(self, position: Position) -> str:
        return self.game.answer(position.number)

    def slip(self, position: Position, rng: Random) -> str:
        """Forget the word, or say one where none belongs."""
        plain = str(position.number)
        if self.game.answer(position.number) != plain:
            return plain
        return rng.choice(self.game.words())

    def actions(self, position: Position) -> list[str]:
        return [str(position.number), *self.game.sayings()]

    def features(self, position: Position) -> list[int]:
        return [position.number, *(seat in position.out for seat in range(1, self.game.seats + 1))]
