"""Which results Lady Luck’s Dice can have."""

from __future__ import annotations

from waterbug.core.result_limits import ResultLimits

from .rules import LadyLuck, Position


class LadyLuckResultLimits(ResultLimits[Position]):
    game: LadyLuck

    def values(self, start: Position) -> dict[str, range]:
        return {"winning_total": range(len(self.game.dice) + 1, sum(self.game.dice) + 1)}
