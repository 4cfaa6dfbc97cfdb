"""How Lady Luck’s Dice can end."""

from __future__ import annotations

from waterbug.core.endings import Endings

from .rules import LadyLuck, Position


class LadyLuckEndings(Endings[Position]):
    game: LadyLuck

    def values(self, start: Position) -> dict[str, range]:
        return {"winning_total": range(len(self.game.dice) + 1, sum(self.game.dice) + 1)}
