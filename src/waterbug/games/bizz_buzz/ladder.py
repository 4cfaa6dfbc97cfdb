"""The ladder of Bizz Buzz Bang: the threes, the sevens, and where they meet."""

from __future__ import annotations

from waterbug.core.i18n import N_
from waterbug.core.ladder import Find, Ladder, Play, say_the_rule
from waterbug.games.families.counting import Position


class BizzBuzzLadder(Ladder[Position]):
    stages = (
        Play(
            "count",
            N_("Count with Heron"),
            N_("Take turns to count. For 3, 6, 9 and so on, say BIZZ."),
            N_("Every third number is BIZZ."),
            ("1",),
            turns=2,
            hand=True,
        ),
        Find(
            "threes",
            N_("The threes"),
            N_("Tap each number that is BIZZ."),
            N_("BIZZ is the three times table."),
            ("4", "6", "8", "9", "12", "13", "15", "16", "18"),
            ("6", "9", "12", "15", "18"),
            wanted="bizz",
        ),
        say_the_rule(
            N_("Which numbers are BIZZ? Build a rule, then test it."),
            N_("The numbers in a times table are its multiples."),
            {"of": "n", "test": "multiple", "base": 3},
        ),
        Play(
            "buzz",
            N_("A new word"),
            N_("Keep counting. For 7, 14 and so on, say BUZZ."),
            N_("Every seventh number is BUZZ."),
            ("7", "14"),
            turns=2,
        ),
        Find(
            "sevens",
            N_("The sevens"),
            N_("Tap each number that is BUZZ."),
            N_("BUZZ is the seven times table."),
            ("14", "17", "22", "28", "32", "35", "47", "49", "56"),
            ("14", "28", "35", "49", "56"),
            wanted="buzz",
        ),
        Play(
            "both",
            N_("Both at once"),
            N_("A number in both times tables gets both words."),
            N_("Three sevens are 21, so 21 is BIZZ BUZZ."),
            ("19",),
            turns=2,
        ),
        Find(
            "where-they-meet",
            N_("Where they meet"),
            N_("Tap each number that is BIZZ BUZZ."),
            N_("BIZZ BUZZ comes round every 21 numbers."),
            ("21", "27", "35", "37", "42", "63"),
            ("21", "42", "63"),
            wanted="bizz-buzz",
        ),
        Find(
            "digit-sums",
            N_("Add the digits"),
            N_("Tap each number that is BIZZ. Adding its digits may help."),
            N_("If the digits add up to a BIZZ number, the number is BIZZ."),
            ("51", "53", "72", "83", "111", "113"),
            ("51", "72", "111"),
            wanted="bizz",
        ),
        Play(
            "bang",
            N_("Add BANG!"),
            N_("Now say BANG for 5, 10, 15 and so on."),
            N_("Check each times table in turn: three, seven, five."),
            ("10", "15"),
            turns=1,
            options={"bang": 5},
        ),
        # Heron seldom slips, so waiting for that would be luck.
        Play(
            "beat-heron",
            N_("Keep up with Heron"),
            N_("Get four turns right in a row. Do it three times."),
            N_("The words come in the same order after every 21."),
            ("24", "27", "33", "36", "39", "42", "45", "57"),
            turns=4,
            fresh=3,
        ),
    )

    def picture(self, position: Position) -> None:
        return None

    def caption(self, position: Position) -> str:
        return str(position.number)
