"""What is printed for a take-away game."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.core.i18n import _
from waterbug.core.lesson import PRINT_AREA, GameLesson, Lesson, Pieces, PrintedChart, PrintedSheet
from waterbug.core.notation import listed
from waterbug.core.scene import Box, Group, Scene, Shape
from waterbug.games.families.pile_paper import pile_sheet

from .rules import OwnTake, Position

_STRIP = 44
"""Millimetres at the foot of the board, for the last take."""


class OwnTakeLesson(GameLesson[Position]):
    game: OwnTake

    def lesson(self) -> Lesson:
        usual = super().lesson()
        guess = _("Guess who wins from each start, and mark your guesses on the pattern.")
        return usual._replace(
            materials=_("For each pair: the printed board, and pennies or stones."),
            plan=[
                step._replace(text=guess) if step.activity == "patterns" else step
                for step in usual.plan
            ],
        )

    def small_print(self) -> list[str]:
        game, lines = self.game, []
        if game.splits and game.remembers:
            lines.append(_("A split takes nothing, so the last take stays as it was."))
        if game.splits and game.in_order:
            lines.append(_("The two parts of a split pile stay side by side."))
        if game.pair and game.cards_in_use - {"pair", "split", "last"}:
            lines.append(_("Taking from two piles must follow every rule in each of them."))
        if game.takes and game.rule == "adjacent":
            lines.append(_("An empty pile still stands between its neighbours."))
        return lines

    def sheets(self) -> list[PrintedSheet]:
        game, (width, height) = self.game, PRINT_AREA
        height -= _STRIP * game.remembers
        if game.splits:
            note = _("Start with piles of: {sizes}. Keep each new pile apart from the others.")
            tray = paper.tray(Box(1, 1, width - 2, height - 4), _("Piles"))
            drawing = Scene(width, height, [tray])
            sheet = PrintedSheet(_("Board"), note.format(sizes=listed(game.piles)), drawing)
        else:
            sheet = pile_sheet(game.piles, height)
        if not game.remembers:
            return [sheet]
        shapes: list[Shape] = [
            Group(sheet.drawing.shapes, (width - sheet.drawing.width) / 2),
            paper.tray(Box(1, height, width - 2, _STRIP - 1), _("Keep only the last take here")),
        ]
        return [sheet._replace(drawing=Scene(*PRINT_AREA, shapes))]

    def pieces(self) -> Pieces:
        return paper.pennies(sum(self.game.piles))

    def chart(self) -> PrintedChart:
        columns = [
            _("Piles at the start"),
            _("Piles that I hated to be given"),
            _("Who won: first or second?"),
        ]
        return super().chart()._replace(columns=columns)
