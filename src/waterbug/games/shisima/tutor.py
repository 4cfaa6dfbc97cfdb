"""Teaching Shisima: every line needs the centre, but the centre can be a trap.

Whoever holds it cannot lose until they leave it, and must leave only when both their rim bugs
are boxed in. So that is how every such game is won.
"""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.position import other
from waterbug.core.tutor import HintContext, HintMark, Reason
from waterbug.games.families.line_game import MARKS, Position
from waterbug.games.families.line_tutor import LineTutor

from .rules import CENTRE, RIM


class ShisimaTutor(LineTutor):
    def instruction(self, position: Position, move: str) -> str:
        start, end = move.split("-")
        if not start.isdigit():
            return _("Slide from the centre to {end}.").format(end=end)
        if not end.isdigit():
            return _("Slide from {start} to the centre.").format(start=start)
        return super().instruction(position, move)

    def plan(self, advice: HintContext[Position]) -> Reason | None:
        if advice.outcome is None:
            return None
        holder = MARKS.index(advice.position.points[CENTRE])
        if holder == other(advice.position.seat):
            return self._box_in(advice) if advice.outcome == "win" else self._guard(advice)
        if advice.outcome == "win":
            return self._lure(advice)
        return self._stay(advice) if holder else self._trap(advice)

    def _rim(self, position: Position, seat: int) -> list[int]:
        return [point for point in range(RIM) if position.points[point] == MARKS[seat]]

    def _rings(self, position: Position, seat: int) -> list[HintMark]:
        return [HintMark("ring", [self.game.names[point] for point in self._rim(position, seat)])]

    def _box_in(self, advice: HintContext[Position]) -> Reason:
        marks = self._rings(advice.position, other(advice.position.seat))
        return Reason(
            "box-in",
            advice.moves[0],
            _("They must move every turn. What if the ringed bugs were stuck?"),
            _("Box in the ringed bugs. Then their other bug must leave the centre."),
            marks,
            marks,
            worth_watching=True,
        )

    def _guard(self, advice: HintContext[Position]) -> Reason | None:
        position, move = advice.position, advice.moves[0]
        rival = other(position.seat)
        if self.threats(self.game.after(position, move).points, rival):
            return None
        names, rim = self.game.names, self._rim(position, rival)
        marks = [
            HintMark("link", [names[p], names[(p + RIM // 2) % RIM]], tone="risk") for p in rim
        ]
        return Reason(
            "opposite",
            move,
            _("They hold the centre. Watch the spots opposite their other bugs."),
            _("Then they cannot finish either marked line next turn."),
            marks,
            marks,
        )

    def _lure(self, advice: HintContext[Position]) -> Reason | None:
        for move in advice.moves:
            after = self.game.after(advice.position, move)
            if all(reply.endswith("-c") for reply in self.game.moves(after)):
                marks = self._rings(after, after.seat)
                return Reason(
                    "lure",
                    move,
                    _("Can you leave the ringed bugs no room on the rim?"),
                    _("Then one must step into the centre. Box in the other two."),
                    marks,
                    marks,
                    worth_watching=True,
                )
        return None

    def _stay(self, advice: HintContext[Position]) -> Reason | None:
        marks = self._rings(advice.position, advice.position.seat)
        look = _("You hold the centre. Will the ringed bugs have room to move?")
        if advice.outcome == "loss":
            why = _("They can box in your rim bugs. Then you must leave the centre.")
            return Reason("boxed-in", advice.moves[0], look, why, marks, marks, worth_watching=True)
        for move in advice.moves:
            if not move.startswith("c"):
                why = _("While you stay in the centre, they cannot make a line.")
                return Reason("keep-centre", move, look, why, marks)
        return None

    def _trap(self, advice: HintContext[Position]) -> Reason | None:
        values = advice.values.items()
        traps = [move for move, value in values if move.endswith("-c") and value.outcome == "loss"]
        if advice.outcome == "loss" or not traps:
            return None
        trap = traps[0]
        marks = [HintMark("arrow", trap.split("-"), tone="risk")]
        why = _(
            "From {start} to the centre would lose. "
            "They could box in your other two bugs, and push you out."
        )
        return Reason(
            "centre-trap",
            advice.moves[0],
            _("The centre can be a trap. Would your other bugs have room?"),
            why.format(start=trap[0]),
            [*marks, *self._rings(self.game.after(advice.position, trap), advice.position.seat)],
            marks,
            {"trap": trap},
        )
