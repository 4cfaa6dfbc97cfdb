"""Which results Pig can have."""

from __future__ import annotations

from waterbug.core.result_limits import ResultLimits

from .rules import Pig, Position


class PigResultLimits(ResultLimits[Position]):
    game: Pig

    def values(self, start: Position) -> dict[str, range]:
        best_throw = max(throw.points for throw in self.game.throws.values())
        return {"lead": range(1, self.game.goal + best_throw)}
