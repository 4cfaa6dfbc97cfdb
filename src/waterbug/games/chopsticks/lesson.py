"""The lesson of Chopsticks, and a mat on which counters stand for fingers."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.art.palette import INK
from waterbug.core.badges import Badge
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    rule_on_screen,
    working_backwards,
)
from waterbug.core.scene import Box, Scene, Shape, Text
from waterbug.core.script import Script

from .investigation import investigation
from .rules import FULL, Chopsticks, Hands, Position
from .script import script


def _hand(hands: Hands, side: int) -> str:
    """A hand by its fingers, and by its side too if the other hand shows as many."""
    if hands[0] != hands[1]:
        return str(hands[side])
    return (_("right {fingers}") if side else _("left {fingers}")).format(fingers=hands[side])


class ChopsticksLesson(GameLesson[Position]):
    game: Chopsticks

    def move_in_words(self, position: Position, move: str) -> str:
        if "-" not in move:
            return super().move_in_words(position, move)
        tap, seats = self.game.read_tap(position, move), self.game.seats
        if seats > 2:
            message = _("Tap {name}’s {theirs} with your {mine}.")
        else:
            message = _("Tap their {theirs} with your {mine}.")
        return message.format(
            name=Badge(tap.seat, seats).name,
            theirs=_hand(position.hands[tap.seat - 1], tap.their_side),
            mine=_hand(position.hands[position.seat - 1], tap.side),
        )

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        one_hand = _("Stay with the rule for one hand each.")
        return Lesson(
            idea=_("Add small numbers, and map a whole game by working backwards from its end."),
            materials=_(
                "Hands, and a pencil for each pair. The printed mat helps children to stop and "
                "study a position."
            ),
            story=[
                _(
                    "This game shares its name with the eating sticks of East Asia, which people "
                    "have used for thousands of years. Hold out one finger on each hand, and you "
                    "have a pair."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Play one game with a volunteer, saying each sum aloud. Then pairs play, "
                        "taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Record who won, first or second. Which hands feel dangerous to hold? "
                        "Could a game go on for ever?"
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Make it smaller: one hand each. Guess who wins each of the 16 games, "
                        "then play them to check."
                    ),
                    "patterns",
                ),
                self.step(
                    _(
                        "Back to two hands. The first tap has been made. Vote on whether to tap "
                        "back with the 1 or the 2, then try both."
                    ),
                    "vote",
                    self.at(moves="l-l"),
                ),
                self.step(
                    _("Ask a pair to show their plan while the class tries to beat it."), "explore"
                ),
            ],
            questions=[
                _("Would you rather go first or second? Why?"),
                _("Does it matter which hand is left and which is right?"),
                _("What is the longest that a game could last?"),
            ],
            nudges=[
                _("How many more fingers would put that hand out?"),
                _("If you tap that hand, what can it do to you next?"),
                _("Put one hand behind your back, both of you. Who wins now?"),
            ],
            easier=self.step(
                _(
                    "Play with one hand each, and write down the numbers as they appear. Find the "
                    "pairs that make five or more."
                ),
                "play",
                self.at("0,1/0,1"),
            ),
            harder=self.step(
                _(
                    "Add the Five-Rule: only exactly five is out, and a larger sum loses five. "
                    "Can a position come back now? Can anyone force a win?"
                ),
                "play",
                self.at(over_five="wrap"),
            ),
            mathematics=[
                _(
                    "Every tap makes a hand larger, and a hand is out after four taps at most. So "
                    "no position comes back, the game must end, and one player must have a sure "
                    "win."
                ),
                _(
                    "With one hand each there are no choices, and each new number is the sum of "
                    "the last two. From 1 and 1 come 2, 3 and 5, the Fibonacci numbers, and the "
                    "first player wins. Of the 16 games, the player to move loses just four: 1 "
                    "against 3, 2 against 1, 2 against 2, and 3 against 1."
                ),
                working_backwards(),
                _(
                    "With two hands each, this shows that the second player wins, by the eighth "
                    "tap at the latest. The Split Rule and the Five-Rule both let positions come "
                    "back, and each makes the game a draw."
                ),
                self.figure(
                    _("Red’s 2 makes a 4, and the 4 puts Red out."), self.at("0,2/0,2"), "loss"
                ),
                self.figure(
                    _("After the first tap, Yellow wins by tapping with the 1, never the 2."),
                    self.at(moves="l-l"),
                    "win",
                    "r-l r-r",
                ),
            ],
            standards=["MP1", "MP3", "MP8", "2.OA.B.2"],
            on_screen=rule_on_screen(test=one_hand, explain=one_hand),
        )

    def small_print(self) -> list[str]:
        # Under the usual rules every tap adds, so no position can come back.
        return super().small_print() if self.variation else []

    def sheets(self) -> list[PrintedSheet]:
        shapes: list[Shape] = []
        for top in (0, 108):
            shapes.append(paper.tray(Box(0, top, 186, 100), _("One player’s hands")))
            for y, hand in ((top + 35, _("Left hand")), (top + 78, _("Right hand"))):
                shapes.append(Text(9, y - 19, hand, 4.5, "start", fill=INK))
                for fingers in range(1, FULL + 1):
                    text = str(fingers) if fingers < FULL else "×"
                    shapes.append(paper.spot((35 * fingers - 12, y), 14, text))
        note = _(
            "Put a counter on each 1, and move it along as the hand is tapped. The cross means "
            "out. Use one mat for every two players."
        )
        return [PrintedSheet(_("Board"), note, Scene(186, 208, shapes))]

    def pieces(self) -> Pieces:
        return paper.counters(self.game.seats, each=2, sets=18 // self.game.seats, size=26)

    def chart(self) -> PrintedChart:
        columns = [
            _("Hands at the start"),
            _("Who won: first or second?"),
            _("Hands that felt dangerous"),
            _("How many taps?"),
        ]
        return super().chart()._replace(columns=columns)
