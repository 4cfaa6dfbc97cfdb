"""Which results Bizz Buzz Bang can have."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.match import MAX_MOVES
from waterbug.core.result_limits import ReportedResult, ResultLimits

from .rules import BizzBuzz, Position


class BizzBuzzResultLimits(ResultLimits[Position]):
    game: BizzBuzz

    def can_draw(self) -> bool:
        return self.game.players == 1

    def values(self, start: Position) -> dict[str, range]:
        return {"count_reached": range(start.number - 1, start.number + MAX_MOVES)}

    def objection(self, start: Position, report: ReportedResult) -> str:
        count = report.statistics.get("count_reached")
        if count is None or report.length is None:
            return ""
        # Circles of every size share a chart, so any number of children may have gone out.
        slips = report.length - (count - start.number + 1)
        if 1 <= slips < BizzBuzz.players.most:
            return ""
        return _("The moves are the right answers, and one more for each child who went out.")
