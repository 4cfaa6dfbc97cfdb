"""Teaching Tapatan."""

from __future__ import annotations

from waterbug.core.tutor import Pattern
from waterbug.games.families.line_tutor import LineTutor


class TapatanTutor(LineTutor):
    def patterns(self) -> list[Pattern]:
        return [self.openings(), *(self.openings(move, across=4) for move in ("a1", "b1"))]
