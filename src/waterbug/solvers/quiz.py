"""Games that have right answers, and so no winner with best play."""

from __future__ import annotations

from waterbug.core.position import P
from waterbug.core.strategy import strategy_of
from waterbug.core.values import Outcome, Solver, Value

ROWS = 100
"""Positions in the table of a game that never ends while the answers are right."""


class QuizSolver(Solver[P]):
    """No position has a value, and the right answer is the only best move."""

    fields = ("best",)
    any_number_of_players = True

    def value(self, position: P) -> Value:
        return Value()

    def final(self, position: P, outcome: Outcome) -> Value:
        return Value(remoteness=0)

    def shortlist(self, position: P, count: int) -> list[str]:
        answer = strategy_of(self.game).rule_of_thumb(position)
        return [] if answer is None else [answer]

    def positions(self, position: P) -> tuple[int, list[P]]:
        line = [position]
        while len(line) < ROWS and not self.game.result(line[-1]):
            line.append(self.game.after(line[-1], *self.shortlist(line[-1], 1)))
        return len(line), line
