"""The lesson of Bizz Buzz Bang. Its printed pattern is the hundred square."""

from __future__ import annotations

from waterbug.core.board import Tip
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import Lesson, PrintedChart, ScreenStep
from waterbug.core.script import Script
from waterbug.games.families.counting_lesson import CountingLesson

from .investigation import investigation
from .rules import BizzBuzz
from .script import script


class BizzBuzzLesson(CountingLesson):
    game: BizzBuzz

    def investigation(self) -> Investigation:
        return investigation(self.game, self.rules())

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_("Hear the multiples of two numbers, and predict when they meet."),
            materials=_("A hundred square and a pencil for each child, and room for a circle."),
            story=[
                _(
                    "A multiple of 3 is a number that you land on when you count in threes: 3, 6, "
                    "9, 12 and so on. You can share it into groups of 3 with nothing left over."
                ),
                _(
                    "The multiples of 7 are 7, 14, 21, 28 and so on. In this game you must never "
                    "say a multiple of either. You say a silly word instead."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Count in threes together, then in sevens. Play in small circles. Anyone "
                        "who is out becomes a referee and checks the answers."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Mark every BIZZ and BUZZ on the hundred square. What lines do they make, "
                        "and where do they cross?"
                    ),
                    "patterns",
                ),
                self.step(
                    _(
                        "Guess the first BIZZ BUZZ after 100, and write it down. Then count on "
                        "from 95 to see."
                    ),
                    "play",
                    self.at(start=95),
                ),
                self.step(
                    _(
                        "Change the numbers to 4 and 6. Predict the first BIZZ BUZZ, then play to "
                        "test it."
                    ),
                    "play",
                    self.at(bizz=4, buzz=6),
                ),
                self.step(
                    _(
                        "Ask why multiplying the two numbers worked once but not twice. Finish "
                        "with the puzzles, giving a reason for each answer."
                    ),
                    "puzzles",
                ),
            ],
            questions=[
                _("When does the pattern of words start again?"),
                _("With three players, where would you like to sit?"),
                _("How many of the numbers from 1 to 100 are said as themselves?"),
            ],
            nudges=[
                _("What was the last BIZZ? Count on three from there."),
                _("Take that many counters. Can you put them in threes with none left over?"),
                _("Write the two times tables one above the other. Which numbers are in both?"),
            ],
            easier=self.step(
                _(
                    "Use 2 and 5, and keep the marked hundred square in front of you. What do the "
                    "last digits tell you?"
                ),
                "play",
                self.at(bizz=2, buzz=5),
            ),
            harder=self.step(
                _(
                    "Add BANG for multiples of 5. When are all three words first said together? "
                    "Find a rule for any numbers."
                ),
                "play",
                self.at(bang=5),
            ),
            mathematics=[
                _(
                    "Which multiples of 7 are also multiples of 3? Each seven is two threes and 1 "
                    "over, so the leftovers make a whole three only at every third seven: 21, 42, "
                    "63, 84, 105. Adding 21 changes neither remainder, so the whole pattern "
                    "repeats every 21 numbers."
                ),
                _(
                    "The words first meet at the least common multiple. That is the product only "
                    "when the numbers share no factor but 1. Both 4 and 6 are even, and they meet "
                    "at 12, not 24. With 3, 7 and 5, all three words first meet at 105."
                ),
                self.figure(
                    _("105 is 35 threes, and 15 sevens."), self.at("105"), best="bizz-buzz"
                ),
                self.figure(
                    _("With 4 and 6, the first BIZZ BUZZ is 12."),
                    self.at("12", bizz=4, buzz=6),
                    best="bizz-buzz",
                ),
                _(
                    "Up to 100 there are 33 multiples of 3 and 14 of 7. Four are in both lists, "
                    "so 33 + 14 − 4 = 43 numbers become words, and 57 do not. With three players "
                    "and no mistakes, the third player says every BIZZ."
                ),
            ],
            standards=["MP7", "MP8", "3.OA.C.7", "4.OA.B.4", "6.NS.B.4"],
            on_screen={
                1: ScreenStep(
                    _("Say with word cards which numbers get a word, and press “Test it”.")
                )
            },
        )

    def rules(self) -> list[Tip]:
        first, *others = super().rules()
        if self.game.seats == 1:
            first = first._replace(text=_("Count up. How far can you get with no mistake?"))
        return [first, *others]

    def chart(self) -> PrintedChart:
        columns = [
            _("Our numbers"),
            _("We started at"),
            _("Our guess for the next BIZZ BUZZ"),
            _("It really came at"),
        ]
        return PrintedChart(_("Guess before you count. Then fill in the rest of the row."), columns)
