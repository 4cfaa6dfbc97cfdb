"""Tapatan's lesson, and its board on paper."""

from __future__ import annotations

from waterbug.art import geometry, palette, paper
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    claims_on_screen,
)
from waterbug.core.scene import Path, Scene, Shape, Text
from waterbug.core.script import Script
from waterbug.games.families.line_game import Position

from .investigation import investigation
from .rules import Tapatan
from .script import script


class TapatanLesson(GameLesson[Position]):
    game: Tapatan

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_("Use symmetry to turn many cases into a few, and forcing moves to prove a win."),
            materials=_(
                "For each pair: the printed board, and three counters in each of two colours."
            ),
            story=[
                _(
                    "Tapatan comes from the Philippines. It begins like tic-tac-toe, but each "
                    "player has only three counters. When they are all on the board, they start "
                    "to slide."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Tell the story, and show placing and then sliding. Pairs play, taking "
                        "turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Record where the first counter went and who won. Then count the winning "
                        "lines through each spot."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Centre, corner or side? Vote on the best first move, and hear a reason "
                        "for each."
                    ),
                    "vote",
                ),
                self.step(
                    _(
                        "Red starts in the centre and Yellow answers on a side. Can Red win every "
                        "time? Swap colours and try again."
                    ),
                    "play",
                    self.at(moves="b2 b1"),
                ),
                self.step(
                    _(
                        "Sort the nine first moves into wins, losses and draws. Ask why three of "
                        "them are enough to check."
                    ),
                    "patterns",
                ),
            ],
            questions=[
                _("How many really different first moves are there?"),
                _("Can you make a move that leaves the other player only one safe answer?"),
                _("What rule would make the game fairer?"),
            ],
            nudges=[
                _("Which spot is on the most lines?"),
                _("If it were the other player’s turn, what would they do?"),
                _("Make two in a line. Where must they go now? Does that help you or them?"),
            ],
            easier=self.step(
                _(
                    "Begin with all six counters placed, and find two slides that win for Red. "
                    "Say “watch out” whenever you are one move from a line."
                ),
                "play",
                self.at(moves="b2 b1 a3 c1 a1 a2"),
            ),
            harder=self.step(
                _(
                    "Forbid the centre on the first move. Who wins now? Draw a tree of the moves "
                    "that matter."
                ),
                "play",
                self.at(centre_first=False),
            ),
            mathematics=[
                _(
                    "Turning or flipping the board changes nothing, so there are three first "
                    "moves: the centre, on four lines; a corner, on three; and a side, on two. "
                    "After the centre, Yellow has only two different replies, and Red beats both "
                    "with threats that leave no choice."
                ),
                _(
                    "If Yellow takes the side b1, Red plays a3 and Yellow must block on c1. Red "
                    "blocks on a1, and threatens to slide to a2, so Yellow must go there. Now Red "
                    "slides a3 to b3 to c3, and no yellow counter can get there in time."
                ),
                _(
                    "If Yellow takes the corner a1, Red plays b3 and Yellow must block on b1. Red "
                    "blocks on c1, and threatens to slide to a3, so Yellow must go there. Now Red "
                    "slides b3 to c3, then b2 to c2. Either way Red wins in five turns."
                ),
                self.figure(
                    _("The side reply: a3 is two slides from c3."),
                    self.at(moves="b2 b1 a3 c1 a1 a2"),
                    "win",
                ),
                self.figure(
                    _("The corner reply: Red will fill the right-hand column."),
                    self.at(moves="b2 a1 b3 b1 c1 a3"),
                    "win",
                ),
                self.figure(
                    _("With the centre forbidden at first, only a corner holds the draw."),
                    self.at(centre_first=False),
                    "draw",
                    "a1 c1 a3 c3",
                ),
            ],
            standards=["MP1", "MP3", "MP7", "4.G.A.3"],
            on_screen=claims_on_screen(),
        )

    def sheets(self) -> list[PrintedSheet]:
        stops = (27, 96, 165)
        first, last = stops[0], stops[-1]
        lines = [[(first, first), (last, last)], [(first, last), (last, first)]]
        lines += [[(at, first), (at, last)] for at in stops]
        lines += [[(first, at), (last, at)] for at in stops]
        shapes: list[Shape] = [
            Path("".join(map(geometry.line, lines)), stroke=palette.INK, width=1.2)
        ]
        shapes += [paper.spot((x, y), 15) for x in stops for y in stops]
        for at, letter, number in zip(stops, "abc", "123", strict=True):
            shapes += [
                Text(at, 5, letter, 6, fill=palette.INK),
                Text(5, at, number, 6, fill=palette.INK),
            ]
        note = _("The board starts empty. Pieces go on the circles.")
        return [PrintedSheet(_("Board"), note, Scene(186, 186, shapes))]

    def chart(self) -> PrintedChart:
        columns = [
            _("First counter: centre, corner or side?"),
            _("Second counter"),
            _("Who won: first, second or nobody?"),
        ]
        return super().chart()._replace(columns=columns)

    def pieces(self) -> Pieces:
        return paper.counters(2, each=3, sets=6, size=28)
