"""Which results Reversi can have."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.result_limits import ReportedResult, ResultLimits

from .rules import Position, Reversi


class ReversiResultLimits(ResultLimits[Position]):
    game: Reversi

    def can_draw(self) -> bool:
        return True

    def lengths(self, start: Position) -> range:
        # A pass is a move too, and at most one comes before each counter.
        return range(1, 2 * self.game.empties(start) + 1)

    def values(self, start: Position) -> dict[str, range]:
        return {"margin": range(self.game.size**2 + 1)}

    def objection(self, start: Position, report: ReportedResult) -> str:
        margin = report.statistics.get("margin")
        if margin is None:
            return ""
        if (margin == 0) != (report.winner is None):
            return _("A game is a draw just when it is won by 0.")
        if report.length and margin > sum(self.game.scores(start)) + report.length:
            return _("That is too few moves to win by so many.")
        return ""
