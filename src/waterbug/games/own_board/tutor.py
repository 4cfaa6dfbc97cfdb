"""Teaching a board that nobody has studied: only the ideas that hold on every board."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.position import Ending, other
from waterbug.core.tutor import HintContext, HintMark, Reason
from waterbug.games.families.line_game import MARKS, Position
from waterbug.games.families.line_tutor import LineTutor

from .rules import OwnBoard


class OwnBoardTutor(LineTutor):
    game: OwnBoard

    def question(self) -> str:
        if self.game.lines and self.game.line_wins:
            return super().question()
        return _("Which moves would be left for each of you?")

    def reason(self, advice: HintContext[Position]) -> Reason | None:
        if found := self._trap(advice):
            return found
        if not self.game.line_wins:
            return self._no_safe_move(advice)
        found = super().reason(advice)
        return found if found and self._is_all_about_lines(advice.position, found) else None

    def plan(self, advice: HintContext[Position]) -> Reason | None:
        return self.pressure(advice) or self._busiest(advice)

    def _replies(self, position: Position) -> list[Position]:
        return [self.game.after(position, move) for move in self.game.moves(position)]

    def _can_trap(self, position: Position) -> bool:
        results = map(self.game.result, self._replies(position))
        return any(result and result.ending is Ending.BLOCKED for result in results)

    def _is_all_about_lines(self, before: Position, reason: Reason) -> bool:
        """The family's reasons know of no other way to win, but here a side may be shut in."""
        after = self.game.after(before, reason.move)
        turns = (it._replace(seat=seat) for it in (before, after) for seat in (1, 2))
        if self.game.result(after) or any(map(self._can_trap, turns)):
            return False
        if reason.rule not in ("fork", "threat", "must-move"):
            return True
        named = reason.facts.get("points", self.game.names)
        finishes = (self.threats(it.points, before.seat) for it in self._replies(after))
        return all(threats.keys() & named for threats in finishes)

    def _wins_next_turn(self, advice: HintContext[Position]) -> list[Position]:
        """Their replies to the best move, if it wins by the mover's next turn at the latest."""
        value = advice.values.get(advice.moves[0])
        if not value or value.outcome != "win" or value.remoteness not in (2, 3):
            return []
        return self._replies(self.game.after(advice.position, advice.moves[0]))

    def _their_pieces(self, position: Position) -> list[HintMark]:
        named = zip(self.game.names, position.points, strict=True)
        theirs = [name for name, mark in named if mark == MARKS[other(position.seat)]]
        return [HintMark("ring", theirs)] if theirs else []

    def _trap(self, advice: HintContext[Position]) -> Reason | None:
        replies = self._wins_next_turn(advice)
        if not replies or any(self.game.result(it) or not self._can_trap(it) for it in replies):
            return None
        marks = self._their_pieces(advice.position)
        look = _("They must move every turn. Can you take away their room?")
        why = _("Whatever they do, your next move can leave them stuck.")
        return Reason("shut-in", advice.moves[0], look, why, marks, marks, worth_watching=True)

    def _no_safe_move(self, advice: HintContext[Position]) -> Reason | None:
        rival = other(advice.position.seat)
        lines = [self.game.line_of(it, rival) for it in self._wins_next_turn(advice)]
        if not lines or not all(lines):
            return None
        return Reason(
            "no-safe-move",
            advice.moves[0],
            _("They cannot skip a turn. Can you leave them only bad moves?"),
            _("Then every move they have fills a line."),
            self._their_pieces(advice.position),
            [HintMark("band", self.game.names_along(it)) for it in sorted({*filter(None, lines)})],
        )

    def _busiest(self, advice: HintContext[Position]) -> Reason | None:
        game = self.game
        through = {
            name: [line for line in game.lines if point in line]
            for point, name in enumerate(game.names)
        }
        best, second, *_rest = sorted(through, key=lambda name: -len(through[name]))
        if best not in advice.moves or len(through[best]) <= max(len(through[second]), 1):
            return None
        why = _("Spot {point} is on {count} lines, more than any other spot.")
        return Reason(
            "most-lines",
            best,
            _("Count the lines through each spot. Which has the most?"),
            why.format(point=best, count=len(through[best])),
            why_marks=[HintMark("band", game.names_along(line)) for line in through[best]],
            worth_watching=True,
        )
