"""Shisima's lesson, and its pond on paper."""

from __future__ import annotations

from waterbug.art import geometry, palette, paper, scenery
from waterbug.art.pieces import bug
from waterbug.core.badges import Badge
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    claims_on_screen,
    working_backwards,
)
from waterbug.core.scene import Group, Path, Scene, Shape, Text
from waterbug.core.script import Script
from waterbug.games.families.line_game import MARKS, Position

from .investigation import investigation
from .rules import RIM, Shisima
from .script import script


class ShisimaLesson(GameLesson[Position]):
    game: Shisima

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_(
                "Think one move ahead, and find out whether the best-looking spot is always the "
                "best move."
            ),
            materials=_(
                "For each pair: the printed pond, and three counters or bottle caps in each of "
                "two colours."
            ),
            story=[
                _(
                    "Shisima comes from Kenya. Its name means “body of water”, and the middle of "
                    "the board is the pond. The pieces are called imbalavali, water bugs, because "
                    "they move so fast that it is hard to keep your eye on them."
                ),
                _(
                    "Children there draw the board in the dirt and play with bottle caps. You can "
                    "too."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Tell the story, and play one slow game against the class. Then pairs "
                        "play, taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Pairs draw every way to win that they can find, and record their first "
                        "moves as they play. What do all the winning lines share?"
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "There are five first moves. Vote on which is best, and hear a reason for "
                        "each."
                    ),
                    "vote",
                ),
                self.step(
                    _(
                        "Red has rushed from 1 to the centre. Play on from here, then swap "
                        "colours. Was it a good idea?"
                    ),
                    "play",
                    self.at(moves="1-c"),
                ),
                self.step(
                    _(
                        "Sort the five first moves into wins, losses and draws. Ask which are "
                        "really the same move in a mirror, and how the children know."
                    ),
                    "patterns",
                ),
            ],
            questions=[
                _("Can you win without the centre?"),
                _(
                    "Have you ever wished that you could skip your turn? What did the board look "
                    "like?"
                ),
                _("If nobody makes a mistake, how does the game end?"),
            ],
            nudges=[
                _("Show me three spots that would win."),
                _(
                    "Put your finger on the spot opposite one of your bugs. Who can get there "
                    "first?"
                ),
                _("If it were the other player’s turn, what would they do?"),
            ],
            easier=self.step(
                _(
                    "Start one move from winning, and find a move that does it. Then make up a "
                    "one-move puzzle for a friend."
                ),
                "play",
                self.at("x.ox.oo.x x"),
            ),
            harder=self.step(
                _(
                    "Count the ways to put three red and three yellow bugs on nine spots. Then "
                    "find the one reply that punishes 1 to the centre."
                ),
                "explore",
                self.at(moves="1-c"),
            ),
            mathematics=[
                _(
                    "A winning line is the centre and two opposite spots, so there are just four, "
                    "and nobody wins without the centre. But you must move on every turn. If your "
                    "other two bugs are blocked, the one in the centre has to leave."
                ),
                _(
                    "The start looks the same in a mirror, so 1 to 8 is really 3 to 4, and 1 to "
                    "the centre is really 3 to the centre. That leaves three first moves to "
                    "study."
                ),
                _(
                    "There are 84 ways to place the red bugs and then 20 for the yellow: 1,680 "
                    "boards, few enough for a computer to label them all."
                ),
                working_backwards(),
                self.figure(
                    _(
                        "The start is a draw. Moving an end bug to the centre is the only way to "
                        "spoil it."
                    ),
                    self.at(),
                    "draw",
                    "1-8 2-c 3-4",
                ),
                self.figure(
                    _("After 1 to the centre, Yellow wins, but only by 7 to 8."),
                    self.at(moves="1-c"),
                    "win",
                    "7-8",
                ),
                self.figure(
                    _("The middle bug can go to the centre safely."), self.at(moves="2-c"), "draw"
                ),
            ],
            standards=["MP1", "MP3", "MP7", "4.G.A.3"],
            on_screen=claims_on_screen(),
        )

    def sheets(self) -> list[PrintedSheet]:
        middle, turn = (93, 93), 135
        rim = geometry.ring(RIM, 69, turn, middle)
        lines = geometry.polygon(rim) + "".join(geometry.line([at, middle]) for at in rim)
        shapes: list[Shape] = [
            Path(lines, stroke=palette.INK, width=1.2),
            paper.spot(middle, 18, "c"),
        ]
        for point, label_at in enumerate(geometry.ring(RIM, 89, turn, middle)):
            shapes += [
                paper.spot(rim[point], 15),
                Text(*label_at, str(point + 1), 6, fill=palette.INK),
            ]
            if seat := MARKS.index(self.game.start().points[point]):
                facing = turn + 180 + point * 360 / RIM
                shapes.append(Group(bug(Badge(seat)), *rim[point], facing, scale=0.13))
        shapes += [scenery.reeds((12, 184), 0.25), scenery.reeds((174, 26), 0.25, mirror=True)]
        note = _("The little bugs show where the pieces start.")
        return [PrintedSheet(_("Board"), note, Scene(186, 186, shapes))]

    def chart(self) -> PrintedChart:
        columns = [
            _("First move"),
            _("Who won: first, second or nobody?"),
            _("Draw the winning line"),
        ]
        return super().chart()._replace(columns=columns)

    def pieces(self) -> Pieces:
        bugs = (paper.disc(bug(Badge(seat)), 28, 68) for seat in (1, 1, 1, 2, 2, 2))
        return paper.in_sets(bugs, 6)
