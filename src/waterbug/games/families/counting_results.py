"""Which results a counting game can have."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.match import MAX_MOVES
from waterbug.core.result_limits import ReportedResult, ResultLimits

from .counting import MOST_PLAYERS, CountingGame, Position


class CountingResultLimits(ResultLimits[Position]):
    game: CountingGame

    def can_draw(self) -> bool:
        return self.game.players == 1 or self.game.runs_out

    def values(self, start: Position) -> dict[str, range]:
        game, least = self.game, self.game.counted(start.number)
        most = len(game.numbers) if game.runs_out else least + MAX_MOVES
        return {game.statistics[0].key: range(least, most + 1)}

    def objection(self, start: Position, report: ReportedResult) -> str:
        game = self.game
        count = report.statistics.get(game.statistics[0].key)
        finished = game.runs_out and count == len(game.numbers)
        if finished and report.winner and game.players > 1:
            return _("A count that gets all the way down is a draw.")
        if count is None or report.length is None:
            return ""
        # Circles of every size share a chart, so any number of children may have gone out.
        slips = report.length - (count - game.counted(start.number))
        if (0 if finished else 1) <= slips < MOST_PLAYERS:
            return ""
        return _("The moves are the right answers, and one more for each child who went out.")
