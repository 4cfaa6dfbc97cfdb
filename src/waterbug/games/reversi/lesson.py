"""Reversi's lesson, its three boards in one, and counters with two faces."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.art.palette import INK
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    PIECE_SIZE,
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    claims_on_screen,
)
from waterbug.core.scene import Group, Path, Rect, Scene, Shape
from waterbug.core.script import Script

from .investigation import investigation
from .rules import Position, Reversi
from .script import GREEDY, script


class ReversiLesson(GameLesson[Position]):
    game: Reversi

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        small = self.at(size=4)
        return Lesson(
            idea=_(
                "Solve a smaller problem first, and find out which counters are yours for good."
            ),
            materials=_(
                "For each pair: the printed board and 36 two-colour counters, or 64 for the full "
                "game. Pennies work too: heads against tails."
            ),
            story=[
                _(
                    "Reversi dates from 1883 in England, where two men each said that they had "
                    "invented it. In 1971 Goro Hasegawa brought out his own version in Japan. He "
                    "called it Othello, after Shakespeare’s play."
                ),
                _("Othello went on to be one of Nintendo’s first arcade games."),
            ],
            plan=[
                self.step(
                    _(
                        "Tell the story. Show a trap across, down and along a diagonal. Pairs "
                        "play on the 4 × 4 board, where a game takes two minutes."
                    ),
                    "play",
                    small,
                ),
                self.step(
                    _(
                        "Move up to 6 × 6. Count the counters halfway through and again at the "
                        "end. Which squares never changed colour?"
                    ),
                    "play",
                    self.at(size=6),
                ),
                self.step(
                    _("Is it always best to flip the most? Vote on the best move here."),
                    "vote",
                    self.at(GREEDY),
                ),
                self.step(
                    _("Play out each choice from that same position, and record the final scores."),
                    "play",
                    self.at(GREEDY),
                ),
                self.step(
                    _(
                        "Ask for a reason, not an example, why some counters can never flip. Then "
                        "use it on the puzzles."
                    ),
                    "puzzles",
                    small,
                ),
            ],
            questions=[
                _("Is the player who is ahead halfway usually the winner?"),
                _("Which squares do you want? Which do you hope the other player takes?"),
                _("Are the four first moves really different?"),
            ],
            nudges=[
                _(
                    "Put a finger on an empty square. Walk over their counters in a straight "
                    "line. Do you reach one of yours?"
                ),
                _("Try to trap a counter that is in a corner. Where would your two counters go?"),
                _("After that move, where could they play?"),
            ],
            easier=self.step(
                _(
                    "Stay on 4 × 4. After each move, count both colours and check that the total "
                    "went up by one."
                ),
                "play",
                small,
            ),
            harder=self.step(
                _(
                    "On the full board, try to leave the other player as few moves as you can. "
                    "Describe every counter that can never flip again."
                ),
                "play",
            ),
            mathematics=[
                _(
                    "A counter flips only when it lies between two others on a straight line. A "
                    "corner is at the end of every line through it, so it never flips. Its "
                    "neighbour on the edge can be trapped only along that edge, which would need "
                    "the other colour in the corner or beyond it. So a run of your colour along "
                    "an edge from your corner is safe too."
                ),
                _(
                    "Each move adds exactly one counter, so a game has at most 12 moves on 4 × 4 "
                    "and 60 on 8 × 8, not counting passes. A lead means little until the counters "
                    "are safe. The four first moves are reflections or half turns of one another."
                ),
                _(
                    "The 4 × 4 game is small enough to search to the end. The second player wins "
                    "by 10, if empty squares count for the winner."
                ),
                _(
                    "On 6 × 6 the second player wins by 4, as Joel Feinstein found by computer in "
                    "1993. Going second there, Heron cannot be beaten."
                ),
                self.figure(_("On 4 × 4, every first move loses to perfect play."), small, "loss"),
                self.figure(
                    _("Only a3 wins here, though it flips the fewest."),
                    self.at(GREEDY),
                    "win",
                    "a3",
                ),
            ],
            standards=["MP1", "MP3", "MP7"],
            on_screen=claims_on_screen(),
        )

    def sheets(self) -> list[PrintedSheet]:
        side, edge = paper.SQUARE, paper.LETTERING
        shapes = paper.grid(8, range(8), side)
        for inset in (1, 2):
            corner, span = edge + inset * side, (8 - 2 * inset) * side
            shapes.append(Rect(corner, corner, span, span, stroke=INK, width=1.5, dash=side / 6))
        for row, col in ((3, 3), (3, 4), (4, 3), (4, 4)):
            x, y = (edge + (index + 0.5) * side for index in (col, row))
            shapes.append(Group(counter(Badge(1 + (row == col))), x, y, scale=0.13))
        note = _(
            "Play 4 × 4 or 6 × 6 inside the dashed lines. The little counters show how every size "
            "starts."
        )
        return [PrintedSheet(_("Board"), note, Scene(8 * side + edge, 8 * side + edge, shapes))]

    def chart(self) -> PrintedChart:
        columns = [
            _("Board size"),
            _("Halfway: red and yellow"),
            _("At the end: red and yellow"),
            _("Squares that never changed colour"),
        ]
        return PrintedChart(_("Count both colours halfway through, and again at the end."), columns)

    def pieces(self) -> Pieces:
        half = PIECE_SIZE / 2
        shapes: list[Shape] = [
            Group(counter(Badge(seat)), x, scale=half / 46) for seat, x in ((1, -half), (2, half))
        ]
        shapes.append(Path(f"M0 {-half}L0 {half}", stroke=INK, width=0.15))
        note = _(
            "Cut along the dashes, fold on the middle line and glue, so that each counter has two "
            "faces."
        )
        return Pieces(note, [paper.card(shapes, 2 * PIECE_SIZE, PIECE_SIZE)] * self.game.size**2)

    def puzzle_game(self) -> Reversi:
        # With a pencil, only the smallest board can be thought through.
        return self.game.changed({"size": 4})
