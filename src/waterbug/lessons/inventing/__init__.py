"""The lesson in which children invent a game, and find out who wins it."""

from __future__ import annotations

from random import Random

from waterbug.art import paper
from waterbug.art.workshop import workshop_picture
from waterbug.core.board import Tip
from waterbug.core.game import About
from waterbug.core.i18n import N_, _
from waterbug.core.lesson import (
    Figure,
    Lesson,
    LessonStep,
    Pieces,
    PrintedChart,
    PrintedPuzzle,
    PrintedSheet,
    Topic,
    working_backwards,
)
from waterbug.core.scene import Scene
from waterbug.core.script import Script
from waterbug.core.values import Outcome

from . import pictures
from .piles import FIVES, one_pile, pile_puzzles
from .script import script


class Inventing(Topic):
    about = About(
        "invent", N_("Invent a game"), N_("Make up the rules, and find out who wins."), 8, 20
    )

    def cover(self) -> Scene:
        return workshop_picture()

    def rules(self) -> list[Tip]:
        return [
            Tip(_("Choose a kind of game: counting, taking away, or a board."), pictures.kinds()),
            Tip(
                _("In a counting game, say POP for twos and ZAP for threes. The words meet at 6."),
                pictures.count(),
            ),
            Tip(_("Say how it starts, what a move is, and who wins."), pictures.pile(10, 1, 2)),
            Tip(_("Play it with a partner. Does it always end?"), pictures.partners()),
            Tip(_("Change one rule, and play again. Who wins now?"), pictures.changed_card()),
        ]

    def script(self) -> Script:
        return script(self.lesson())

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_("Make up a game, guess who wins it, and see what one changed rule can do."),
            materials=_(
                "For each pair: one screen, or the inventor’s sheet, the rule cards, 16 counters "
                "and a pencil."
            ),
            story=[
                _(
                    "Every game was made up by somebody. Many began as an older game with one "
                    "rule changed."
                ),
                _(
                    "Mathematicians work like that too. They change one thing, and ask what "
                    "happens. Today you are the inventor, and you may ask a question that nobody "
                    "has asked before."
                ),
            ],
            plan=[
                LessonStep(
                    _(
                        "Pairs play a plain game: 10 stones, take 1 or 2, and the last stone "
                        "wins. Then each pair changes one rule, and plays again."
                    ),
                    "play",
                    one_pile(10, 1, 2),
                ),
                LessonStep(
                    _(
                        "Show a game with a hole in its rules: 7 stones, take 2 or 4. Then "
                        "children invent a game of any kind, and check that it can always end."
                    ),
                    "invent",
                ),
                LessonStep(
                    _(
                        "Take a vote on 12 stones, taking 1, 2 or 3: go first or second? Then "
                        "children play their own game, and guess who wins it."
                    ),
                    "invent",
                ),
                LessonStep(
                    _(
                        "Children test their guess, by asking Heron or by trying every move in a "
                        "small case. Then they name their game and hand it in. Approve each one "
                        "as it arrives."
                    ),
                    "invent",
                ),
                LessonStep(
                    _(
                        "Ask how the winner of the game with 12 stones should answer each move. "
                        "Then turn the question round: which rules make the losing numbers 5, 10 "
                        "and 15? With time to spare, the class plays one of its own games."
                    ),
                    "invent",
                    place=FIVES,
                ),
            ],
            questions=[
                _("Which rule did you change? What did that do to the game?"),
                _("Could your game get stuck, or go on for ever?"),
                _("Is a game fair if one player can always win?"),
            ],
            nudges=[
                _("Start from a game that you know. Change just one thing."),
                _("Make it smaller. Who wins with only a few stones or points?"),
                _("Play the last move first. From where can you win at once?"),
            ],
            easier=LessonStep(
                _(
                    "Keep to one small pile. Choose how many stones there are and how many may "
                    "be taken, and play each version twice."
                ),
                "invent",
                place="/own-take",
            ),
            harder=LessonStep(
                _(
                    "Draw a board game that the second player can always win. What makes moving "
                    "first a burden?"
                ),
                "invent",
                place="/own-board?challenge=second",
            ),
            mathematics=[
                _(
                    "Rules are whole when they say, in every position, which moves are allowed "
                    "and whether the game is over. With 7 stones and moves of 2 or 4, the pile "
                    "stays odd, so nobody takes the last stone. The usual mend is that a player "
                    "who cannot move loses."
                ),
                working_backwards(),
                _(
                    "With moves of 1, 2 or 3, the losing numbers are the multiples of 4. Whatever "
                    "is taken from one, the other player can take the rest of 4. In the same way, "
                    "moves of 1 to 4 make the losing numbers the multiples of 5."
                ),
                _figure(_("Take 1, 2 or 3."), "loss", 12, 1, 2, 3),
                _figure(
                    _("One more move is allowed: take 4. Now take 2, to leave 10."),
                    "win",
                    12,
                    1,
                    2,
                    3,
                    4,
                ),
                _(
                    "Other rules do it too. Add any amount that is not a multiple of 5 to those "
                    "four, and the losing numbers stay the same, since no move leads from one "
                    "multiple of 5 to another."
                ),
                _(
                    "In a counting game, words on multiples first meet at their least common "
                    "multiple: 12 for 4 and 6. Other cards may never meet. No square is prime, "
                    "and no multiple of 2 ends in 7."
                ),
            ],
            standards=["MP1", "MP3", "MP7", "MP8", "4.OA.B.4", "4.OA.C.5"],
        )

    # Setting words on paper needs the PDF library, which a lesson's page does without.

    def sheets(self) -> list[PrintedSheet]:
        from . import printed

        return [printed.inventors_sheet(), printed.dotted_board(), printed.hundred_square()]

    def pieces(self) -> Pieces:
        from . import printed

        note = _(
            "Fill in the cards that you need, and lay them beside your game. To change a rule, "
            "swap one card. Coins work as stones too."
        )
        return Pieces(note, [*printed.rule_cards(), *paper.counters(2, 8, 1).drawings])

    def chart(self) -> PrintedChart:
        columns = [
            _("What we changed"),
            _("Our guess: first or second?"),
            _("Who won: first or second?"),
            _("How many moves?"),
            _("Was it fun?"),
        ]
        return PrintedChart(_("Test your game. Change only one rule at a time."), columns)

    def printed_puzzles(self, rng: Random, count: int) -> list[PrintedPuzzle]:
        return pile_puzzles(rng, count)


def _figure(caption: str, outcome: Outcome, stones: int, *amounts: int) -> Figure:
    return Figure(caption, pictures.pile(stones, *amounts), one_pile(stones, *amounts), outcome)
