"""The lesson of Two-Dimensional Nim, and its grid on paper."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.core.board import board_of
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
from waterbug.core.match import Match
from waterbug.core.scene import Scene
from waterbug.core.script import Script

from .investigation import investigation
from .rules import GridNim, Position
from .script import script


class GridNimLesson(GameLesson[Position]):
    game: GridNim

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_("Use symmetry to win on a grid of any size, without counting or looking ahead."),
            materials=_(
                "For each pair: the printed grid and 18 pennies, or squared paper and a pencil."
            ),
            story=[
                _(
                    "This cousin of Nim is played on a grid instead of in piles. Now it matters "
                    "where you play as well as how much you take, because one move can cut the "
                    "board in two."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Show a move of one square and a move of two. Corners that touch do not "
                        "count. Pairs play, taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Play on a single row of 7. What happens when a move cuts the row into "
                        "two pieces?"
                    ),
                    "play",
                    self.at(rows=1, cols=7),
                ),
                self.step(
                    _(
                        "For each size of grid, guess whether the player who starts wins or "
                        "loses. Try the smallest ones first."
                    ),
                    "patterns",
                ),
                self.step(
                    _(
                        "Test your plan on 4 × 4. Choose whether to go first or second, and see "
                        "if it still works."
                    ),
                    "play",
                    self.at(rows=4, cols=4),
                ),
                self.step(
                    _(
                        "Vote on a first move for 3 × 6. Ask its supporters how they would answer "
                        "any reply, and why that answer is always free."
                    ),
                    "vote",
                ),
            ],
            questions=[
                _("If the board is in two matching pieces, whose turn do you want it to be?"),
                _("Can copying ever go wrong?"),
                _("Who wins on 100 × 100? On 99 × 100?"),
            ],
            nudges=[
                _("Try one row of 3. Now 4. Now 5."),
                _("What happens if you copy the other player?"),
                _("Turn the board upside down. Where does each square land? Does any stay put?"),
            ],
            easier=self.step(
                _(
                    "Stay with one row. Fold a paper strip in half to find its middle, for odd "
                    "and for even lengths."
                ),
                "play",
                self.at(rows=1, cols=6),
            ),
            harder=self.step(
                _(
                    "Prove who wins on every rectangle. Then let the last square lose, and find "
                    "exactly where your proof breaks."
                ),
                "play",
                self.at(last="loses"),
            ),
            mathematics=[
                _(
                    "Give the board a half turn, and call the square on which each square lands "
                    "its twin. Suppose that every empty square has an empty twin, and that no "
                    "twins share a side. Then no move can cover both twins, so you can always "
                    "answer by covering the twins of what they covered. You never run out of "
                    "moves, so you make the last."
                ),
                _(
                    "If both sides of the grid are even, this is true at the start, and the "
                    "second player wins. If both are odd, the first player covers the middle "
                    "square, which is its own twin. If one is odd, the first player covers the "
                    "middle two, the only twins that touch. After that the first player copies, "
                    "and wins."
                ),
                self.figure(
                    _("On 3 × 6, cover c2 and d2. Every square left has a twin."),
                    self.at(moves="c2-d2"),
                    "loss",
                ),
                self.figure(
                    _("On 4 × 4, the second player copies each move with a half turn."),
                    self.at(moves="a1-b1 c4-d4 b2 c3", rows=4, cols=4),
                    "loss",
                ),
                _(
                    "A mirror is not enough on 4 × 4: one move could cover two squares across the "
                    "mirror line. And if the last square loses, copying to the end hands you that "
                    "square."
                ),
            ],
            standards=["MP3", "MP7", "2.OA.C.3", "8.G.A.1"],
            on_screen=rule_on_screen(test=_("Stay with the rule about the size of the grid.")),
        )

    def picture(self, match: Match[Position]) -> Scene:
        # The moves show who covered what, which the position alone does not.
        return board_of(match.game).picture(match.game.text(match.start), " ".join(match.moves))

    def sheets(self) -> list[PrintedSheet]:
        note = _("The grid starts empty. Cover squares with pennies.")
        # The lesson tests a plan on 4 × 4.
        sizes = [(self.game.rows, self.game.cols), *[(4, 4)] * (not self.variation)]
        return [sheet for size in sizes for sheet in paper.grid_sheets(*size, note)]

    def chart(self) -> PrintedChart:
        columns = [
            _("Grid size"),
            _("First move"),
            _("Did it cut the board in two?"),
            _("Who won: first or second?"),
        ]
        return super().chart()._replace(columns=columns)

    def pieces(self) -> Pieces:
        return paper.pennies(self.game.rows * self.game.cols)
