"""The lesson of Nim in a Row, and its numbered path on paper."""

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
    rule_on_screen,
)
from waterbug.core.scene import Path, Scene, Shape
from waterbug.core.script import Script

from .investigation import investigation
from .rules import Position, RowNim
from .script import script

_ON_A_PAGE = 72


class RowNimLesson(GameLesson[Position]):
    game: RowNim

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_(
                "Work backwards from the end, find a number pattern, and explain why it never "
                "stops."
            ),
            materials=_("For each pair: 15 pennies or counters, and the printed path if you like."),
            story=[
                _(
                    "This is the smallest member of the Nim family, games in which players take "
                    "turns to take things away. Nim is said to come from China. Here there is "
                    "just one row, and one counter that nobody wants."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Challenge the class to a game, and let them choose who starts. Then "
                        "pairs play, taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Play short games, from 7. Stop as soon as you know who will win, and "
                        "write down how many counters were left."
                    ),
                    "play",
                    self.at(counters=7),
                ),
                self.step(
                    _(
                        "For 1 counter, then 2, then 3 and so on, guess whether the player to "
                        "move wins or loses. Mark the pattern."
                    ),
                    "patterns",
                ),
                self.step(
                    _(
                        "Test the pattern on a longer row. With 20 counters, vote on whether to "
                        "take one or two, then play it out."
                    ),
                    "vote",
                    self.at(counters=20),
                ),
                self.step(
                    _(
                        "Ask for a plan that a younger child could follow, and a reason why it "
                        "cannot fail. Then use it on the puzzles."
                    ),
                    "puzzles",
                ),
            ],
            questions=[
                _("Which numbers do you hate to see on your turn?"),
                _("Whatever they take, what can the two turns together always add up to?"),
                _("Would you go first with 100 counters?"),
            ],
            nudges=[
                _("Play with just 2 counters. Now 3. Now 4."),
                _("You know a bad number. From which numbers can you hand it to the other player?"),
                _("Put the last counter aside, and push the rest into little equal groups."),
            ],
            easier=self.step(
                _(
                    "Start with 5 counters, and add one more each time you are sure who wins. "
                    "Colour the bad numbers on the path."
                ),
                "play",
                self.at(counters=5),
            ),
            harder=self.step(
                _(
                    "Allow taking 1, 3 or 4, and let the last counter win. Find the new pattern, "
                    "and prove that it repeats."
                ),
                "patterns",
                self.at(take=(1, 3, 4), last="wins"),
            ),
            mathematics=[
                _(
                    "With 1 counter you lose. With 2 or 3 you can leave 1, so you win. With 4 you "
                    "must leave 2 or 3, so you lose. The losing numbers are 1, 4, 7, 10, 13 and "
                    "so on: one more than a multiple of 3."
                ),
                _(
                    "Here is why it never stops. From such a number, if they take 1 you take 2, "
                    "and if they take 2 you take 1. Each round removes exactly 3, so they meet "
                    "every losing number down to 1. From any other number, you can reach a losing "
                    "one in a single move."
                ),
                self.figure(_("From 15, take 2 and leave 13."), self.at(), "win", "2"),
                self.figure(
                    _("Seven is two groups of 3, and the last counter."),
                    self.at(counters=7),
                    "loss",
                ),
                _(
                    "So go second with 100. If a turn may take up to 3, the groups are of 4. With "
                    "1, 3 or 4 and the last counter winning, the losing numbers leave 0 or 2 when "
                    "divided by 7. Each answer depends only on the four before it, so once four "
                    "in a row repeat, everything does."
                ),
            ],
            standards=["MP3", "MP7", "MP8", "3.OA.D.9", "4.OA.C.5"],
            on_screen=rule_on_screen(),
        )

    def sheets(self) -> list[PrintedSheet]:
        numbers = range(self.game.counters, 0, -1)
        across, step = (5, 36) if len(numbers) <= 30 else (8, 23)
        note = _(
            "Put a penny on every circle, and take from the highest number. The highest penny "
            "tells you how many are left."
        )
        sheets = []
        for first in range(0, len(numbers), _ON_A_PAGE):
            here = numbers[first : first + _ON_A_PAGE]
            places = geometry.snake(len(here), across, step, (step / 2, step / 2))
            shapes: list[Shape] = [Path(geometry.line(places), stroke=palette.INK, width=1.2)]
            radius = max(10.5, step * 0.38)
            shapes += [paper.spot(at, radius, str(n)) for at, n in zip(places, here, strict=True)]
            drawing = Scene(across * step, places[-1][1] + step / 2, shapes)
            sheets.append(PrintedSheet(_("Board"), note, drawing))
        return sheets

    def chart(self) -> PrintedChart:
        columns = [
            _("Counters at the start"),
            _("Counters left when we knew who would win"),
            _("Who won: first or second?"),
        ]
        return super().chart()._replace(columns=columns)

    def pieces(self) -> Pieces:
        return paper.pennies(self.game.counters)
