"""Nim's lesson, and a place on paper for each pile."""

from __future__ import annotations

from collections.abc import Mapping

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
    Topic,
    rule_on_screen,
)
from waterbug.core.match import Match
from waterbug.core.scene import Scene
from waterbug.core.script import Script
from waterbug.games.families.pile_paper import pile_sheet

from .investigation import investigation
from .patterns import THREE_PILES
from .rules import Nim, Position
from .script import script
from .tutor import scaled_down
from .variation_lessons import VARIATIONS

_MOST_PUZZLE_POSITIONS = 2_000


class NimLesson(GameLesson[Position]):
    game: Nim

    def __init__(self, game: Nim) -> None:
        super().__init__(game)
        self._variation = VARIATIONS.get(game.rule)
        if self._variation:
            self.about = self.about._replace(name=self._variation.name, blurb=self._variation.blurb)

    @property
    def own_options(self) -> Mapping[str, str]:
        return {"rule": self.game.rule} if self._variation else {}

    def family(self) -> list[Topic]:
        return [NimLesson(Nim({"rule": rule})) for rule in ("basic", *VARIATIONS)]

    def cover(self) -> Scene:
        if not self._variation:
            return super().cover()
        # As its mover sees it, the board shows which piles may be used.
        opening = "1:1" * (self.game.rule == "adjacent")
        return board_of(self.at().game).picture(moves=opening, picked="")

    def picture(self, match: Match[Position]) -> Scene:
        # A copier loses faded stones, so they fade only where the piles alone do not give the rule.
        if match.state.previous is None:
            match = Match(match.game.changed({"rule": "basic"}), match.position)
        return super().picture(match)

    def small_print(self) -> list[str]:
        if self.game.rule != "adjacent":
            return []
        gaps = [_("You may not jump over an empty pile.")] * (self.game.gaps == "stay")
        return [_("The first move may be from any pile."), *gaps]

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return self._variation.script(self) if self._variation else script(self)

    def lesson(self) -> Lesson:
        if self._variation:
            return self._variation.lesson(self)
        return Lesson(
            idea=_("Win by keeping things in balance: first with two piles, then with any number."),
            materials=_("For each pair: 12 pennies, beans or stones, and a few spare."),
            story=[
                _(
                    "Nim is said to come from China, though nobody is sure. People in Europe were "
                    "writing about games like it in the early 1500s."
                ),
                _(
                    "The mathematician Charles Bouton (1869–1922) gave it the name Nim. In 1901 "
                    "he showed how to play it perfectly, with any number of piles of any size."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Tell the story, but not the secret. Pairs play with piles of 3, 4 and 5, "
                        "taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Play with only two piles, of any sizes. Write down the positions that "
                        "you hate to be given."
                    ),
                    "play",
                    self.at(piles=(4, 6)),
                ),
                self.step(
                    _(
                        "For each pair of piles, guess whether the player to move wins or loses. "
                        "What shape do the losses make?"
                    ),
                    "patterns",
                ),
                self.step(
                    _(
                        "Add a third pile. Can the first player win from 1, 2, 3? Try all six "
                        "first moves."
                    ),
                    "play",
                    self.at(piles=(1, 2, 3)),
                ),
                self.step(
                    _(
                        "Ask why the two-pile plan cannot fail, and list the losing positions "
                        "found so far. Use them to vote on a first move from 3, 4, 5."
                    ),
                    "vote",
                ),
            ],
            questions=[
                _("Would you rather go first or second? Why?"),
                _("If two piles are equal and there is a third, what would you do?"),
                _("Can you ever get from one losing position to another in one move?"),
            ],
            nudges=[
                _("Try two piles of one. Now two piles of two."),
                _("What happens if you copy the other player?"),
                _(
                    "Split each pile into groups of 4, 2 and 1, the biggest first. Look at 1, 2, "
                    "3 that way."
                ),
            ],
            easier=self.step(
                _(
                    "Stay with two piles. Lay them side by side, and teach your plan to someone "
                    "else."
                ),
                "play",
                self.at(piles=(3, 5)),
            ),
            harder=self.step(
                _(
                    "Map three piles, and write each losing position in binary. Find the rule, "
                    "and test it on 1, 3, 5, 7."
                ),
                "patterns",
                sheet=THREE_PILES,
            ),
            mathematics=[
                _(
                    "Two equal piles lose: whatever you take, the other player takes the same "
                    "from the other pile, and so takes the last stone."
                ),
                _(
                    "For more piles, split each into different powers of two: 3 is 2 + 1, and 5 "
                    "is 4 + 1. Call a position balanced if each size of group appears an even "
                    "number of times. A move changes just one pile, so some size gains or loses "
                    "one group. Every move from a balanced position unbalances it."
                ),
                _(
                    "From an unbalanced position, find the largest size that appears an odd "
                    "number of times, and a pile that has it. Remove that group, and add or "
                    "remove smaller groups in that pile until all are even. The smaller sizes "
                    "together are less than the one removed, so the pile shrinks, and that is a "
                    "legal move."
                ),
                _(
                    "The empty table is balanced. So whoever keeps handing over balanced "
                    "positions takes the last stone. This is Bouton’s proof."
                ),
                self.figure(
                    _("1, 2 and 2 + 1: every group has a partner."),
                    self.at(piles=(1, 2, 3)),
                    "loss",
                ),
                self.figure(
                    _("2 + 1, 4 and 4 + 1: the 2 has no partner. Take 2 from pile 1."),
                    self.at(),
                    "win",
                    "1:2",
                ),
                self.figure(
                    _("1, 3, 5, 7 has two 4s, two 2s and four 1s."),
                    self.at(piles=(1, 3, 5, 7)),
                    "loss",
                ),
            ],
            standards=["MP3", "MP7", "MP8", "2.OA.C.3"],
            on_screen=rule_on_screen(test=_("Stay with the rule for two piles.")),
        )

    def sheets(self) -> list[PrintedSheet]:
        return [pile_sheet(self.game.piles)]

    def puzzle_game(self) -> Nim:
        """Fewer or smaller piles, until a child could work the puzzles out on paper."""
        return scaled_down(self.game, _MOST_PUZZLE_POSITIONS)

    def chart(self) -> PrintedChart:
        asked = (
            _(self._variation.column) if self._variation else _("Piles that I hated to be given")
        )
        columns = [_("Piles at the start"), asked, _("Who won: first or second?")]
        return super().chart()._replace(columns=columns)

    def pieces(self) -> Pieces:
        return paper.pennies(sum(self.game.piles))
