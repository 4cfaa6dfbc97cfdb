"""Span's lesson, and its grids on paper."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    rule_on_screen,
)
from waterbug.core.script import Script

from .investigation import investigation, three_by_three_plan
from .rules import Position, Span
from .script import script


class SpanLesson(GameLesson[Position]):
    game: Span

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_(
                "Collect results as a class, find a pattern in them, and explain it with odd and "
                "even."
            ),
            materials=_("For each pair: the printed grids, 16 pennies and the chart."),
            story=[
                _(
                    "Imagine a roof held up by pillars, one on every square. Each row and each "
                    "column needs at least one. How many can you take away before the roof falls "
                    "in?"
                )
            ],
            plan=[
                self.step(
                    _(
                        "Show a safe move, and one that empties a row. Pairs play on 3 × 3, "
                        "taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "After each game, record who won, first or second, and how many counters "
                        "were left. Put the whole class’s results together."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Guess a rule that tells the winner from the counters left. Use it to "
                        "vote on the best move here."
                    ),
                    "vote",
                    self.at("oo./ooo/.oo"),
                ),
                self.step(
                    _(
                        "Predict what your rule will say on 4 × 4, then play to test it. Does it "
                        "need changing?"
                    ),
                    "play",
                    self.at(rows=4, cols=4),
                ),
                self.step(
                    _(
                        "Ask why the rule must hold, and why only some numbers are ever left. "
                        "Then use it on the puzzles."
                    ),
                    "puzzles",
                ),
            ],
            questions=[
                _("What is the fewest that can be left? What is the most?"),
                _("If I tell you how many are left, can you tell me who won?"),
                _("What changes when the grid starts with an even number?"),
            ],
            nudges=[
                _("Point to a counter that must stay. Why must it?"),
                _("Sort your games into two groups, by who won. What is the same in each group?"),
                _("How many counters were taken? Count them off: first, second, first, second."),
            ],
            easier=self.step(
                _(
                    "Play on two rows of three. Each player keeps the counters they take, and you "
                    "pair them up at the end."
                ),
                "play",
                self.at(rows=2, cols=3),
            ),
            harder=self.step(
                _(
                    "Map who wins on each size of grid. Prove your answer for two rows of any "
                    "length."
                ),
                "patterns",
            ),
            mathematics=[
                _(
                    "Each turn takes one counter, so the first player makes the last safe move "
                    "exactly when an odd number have been taken. From 9, that leaves an even "
                    "number. From 16, it leaves an odd number. If a game ends with a slip, count "
                    "what was there just before it."
                ),
                _(
                    "On 3 × 3, at least 3 are left, one for each row. At the end, every counter "
                    "is alone in its row or its column. If all three rows, or all three columns, "
                    "hold a lone counter, there are just 3. If not, at most two rows and two "
                    "columns do, so there are at most 4."
                ),
                self.figure(
                    _("Three left: six were taken, so the second player won."),
                    self.at(".o./o../..o"),
                ),
                self.figure(
                    _("Four left: five were taken, so the first player won."),
                    self.at("oo./..o/..o"),
                ),
                three_by_three_plan(),
                _(
                    "Why is the partner always safe? The lone counter keeps its column filled, so "
                    "both others there can go. Once two opposite corners have gone, the other two "
                    "are each alone in a column, and must stay. Six are taken in all, so the "
                    "second player makes the last safe move."
                ),
                self.figure(
                    _("After a1 and b1, the partners are c2 and c3, a2 and b3, and b2 and a3."),
                    self.at(moves="a1 b1"),
                    "loss",
                ),
                _(
                    "The second player wins 4 × 4 too, and any grid with two even sides. Answer "
                    "each move with the counter opposite it, through the centre. That one is in a "
                    "different row and column, which are just as full as theirs were. So if their "
                    "move was safe, yours is."
                ),
                self.figure(
                    _("On 4 × 4, a1 was answered with d4, and c2 with b3."),
                    self.at(moves="a1 d4 c2 b3", rows=4, cols=4),
                    "loss",
                ),
                _(
                    "With two rows, a column that still has both its counters can always spare "
                    "one. So the game ends with one in each column, after as many turns as there "
                    "are columns. The first player wins when that number is odd."
                ),
            ],
            standards=["MP3", "MP7", "MP8", "2.OA.C.3"],
            on_screen=rule_on_screen(
                guess=_("A different question: on which sizes of grid does the first player lose?"),
                test=_("Stay with the rule about the size of the grid."),
                explain=_(
                    "No simple rule is known for every size, so this proof is for one sheet."
                ),
            ),
        )

    def _sizes(self) -> list[tuple[int, int]]:
        """The lesson goes on from the usual grid to 4 × 4."""
        return [(self.game.rows, self.game.cols), *[(4, 4)] * (not self.variation)]

    def sheets(self) -> list[PrintedSheet]:
        note = _("Start with a penny on every square.")
        return [sheet for size in self._sizes() for sheet in paper.grid_sheets(*size, note)]

    def pieces(self) -> Pieces:
        return paper.pennies(max(rows * cols for rows, cols in self._sizes()))

    def chart(self) -> PrintedChart:
        usual = super().chart()
        note = _(
            "Count the counters left after the last safe move. Tick “Slip” if someone emptied a "
            "row or column."
        )
        return PrintedChart(note, [_("Grid size"), *usual.columns[1:]])
