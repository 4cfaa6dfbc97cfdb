"""Which results Span can have."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.position import other
from waterbug.core.result_limits import ReportedResult, ResultLimits

from .rules import Position, Span


class SpanResultLimits(ResultLimits[Position]):
    game: Span

    def lengths(self, start: Position) -> range:
        return range(1, start.counters.bit_count() - max(self.game.rows, self.game.cols) + 2)

    def values(self, start: Position) -> dict[str, range]:
        least = max(self.game.rows, self.game.cols)
        return {"counters_left": range(least, start.counters.bit_count() + 1)}

    def objection(self, start: Position, report: ReportedResult) -> str:
        if (left := report.statistics.get("counters_left")) is None:
            return ""
        safe_moves = start.counters.bit_count() - left
        if report.length not in (None, safe_moves, safe_moves + 1):
            message = _("Each move takes one counter, so that game did not leave {left}.")
        elif report.winner != (start.seat if safe_moves % 2 else other(start.seat)):
            message = _(
                "With {left} counters left, the other player won. "
                "If the last move emptied a row or column, count that counter too."
            )
        else:
            return ""
        return message.format(left=left)
