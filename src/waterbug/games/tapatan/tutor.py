"""Teaching Tapatan: take the centre, and then make threats that must be blocked."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.tutor import HintContext, HintMark, Reason
from waterbug.games.families.line_game import Position
from waterbug.games.families.line_tutor import LineTutor

from .rules import CENTRE


class TapatanTutor(LineTutor):
    def plan(self, advice: HintContext[Position]) -> Reason | None:
        if found := self.pressure(advice):
            return found
        game = self.game
        for move in advice.moves:
            if move.endswith(CENTRE):
                lines = ([game.names[point] for point in line] for line in game.lines)
                return Reason(
                    "centre",
                    move,
                    _("Count the lines through each spot. Which has the most?"),
                    _("The centre is on four lines, more than any other spot."),
                    why_marks=[HintMark("link", line[::2]) for line in lines if CENTRE in line],
                    worth_watching=True,
                )
        return None
