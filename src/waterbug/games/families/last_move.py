"""The possible results of games in which two take turns until one cannot."""

from __future__ import annotations

from waterbug.core.position import P, other
from waterbug.core.result_limits import ResultLimits


class LastMoveLimits(ResultLimits[P]):
    """Whoever moves last wins, unless the option `last` says that they lose."""

    def winner_after(self, start: P, length: int) -> int:
        moved_last = start.seat if length % 2 else other(start.seat)
        return other(moved_last) if self.game.options.get("last") == "loses" else moved_last
