"""A child's own board on paper."""

from __future__ import annotations

from collections.abc import Mapping

from waterbug.art import paper
from waterbug.art.palette import INK, WHITE
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.i18n import _
from waterbug.core.lesson import PRINT_AREA, GameLesson, Pieces, PrintedSheet
from waterbug.core.scene import Ellipse, Group, Scene, Shape, Text
from waterbug.games.families.line_game import Position

from . import drawing
from .board import OwnBoardBoard
from .layout import SPAN, filling_the_square
from .rules import OwnBoard

_MARGIN = 72


class OwnBoardLesson(GameLesson[Position]):
    game: OwnBoard

    @property
    def own_options(self) -> Mapping[str, str]:
        return self.game.options

    def small_print(self) -> list[str]:
        """The tips have it all."""
        return []

    def sheets(self) -> list[PrintedSheet]:
        game, (side, depth) = self.game, PRINT_AREA
        layout = tuple(filling_the_square(game.layout, 3))
        shapes: list[Shape] = [
            *drawing.ribbons(layout, game.lines, WHITE),
            *drawing.paths(layout, game.joins, INK, 5),
        ]
        for point, at in enumerate(map(drawing.scaled, layout)):
            number_at = drawing.beside(layout, game.joins, point, 0.6)
            shapes += [
                Ellipse(*at, 44, fill=WHITE, stroke=INK, width=3),
                Text(*number_at, game.names[point], 24, fill=INK),
            ]
            seats = (seat for seat, points in enumerate(game.set_out, 1) if point in points)
            shapes += [Group(counter(Badge(seat)), *at, scale=0.5) for seat in seats]
        scale = side / (SPAN * drawing.STEP + 2 * _MARGIN)
        board = Group(shapes, _MARGIN * scale, _MARGIN * scale, scale=scale)
        if any(game.set_out):
            note = _("The little counters show where the pieces start.")
        else:
            note = _("The board starts empty. Pieces go on the circles.")
        sheets = [PrintedSheet(_("Board"), note, Scene(side, side, [board]))]
        if game.lines:
            title = _("Winning lines") if game.line_wins else _("Losing lines")
            lines = OwnBoardBoard(game).lines_picture(side, depth)
            sheets.append(PrintedSheet(title, _("Keep this page beside the board."), lines))
        return sheets

    def pieces(self) -> Pieces:
        return paper.counters(2, each=self.game.pieces, sets=6)
