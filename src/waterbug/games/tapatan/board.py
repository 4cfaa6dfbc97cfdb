"""Tapatan's wooden board on the grass, with the unplaced counters beside it."""

from __future__ import annotations

from waterbug.art import geometry, palette, scenery
from waterbug.art.caching import cached_part
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import Tip, View
from waterbug.core.i18n import _
from waterbug.core.scene import Ellipse, Group, Path, Point, Rect, Scene, Shape, Text
from waterbug.games.families.grid_board import lettered
from waterbug.games.families.line_board import LineBoard, LineLayout
from waterbug.games.families.line_game import Position

from .rules import Tapatan

_SIDE, _STEP, _BORDER, _HAND, _VERGE = 560, 190, 90, 100, 22
_GRAIN = "M30 150Q200 130 330 160Q440 180 530 150M30 420Q160 440 290 410Q420 390 530 425"


class TapatanBoard(LineBoard):
    game: Tapatan

    @cached_part
    def layout(self, tall: bool) -> LineLayout:
        left, top = (_VERGE, _HAND) if tall else (_HAND, _VERGE)
        points = [(_BORDER + i % 3 * _STEP, _BORDER + i // 3 * _STEP) for i in range(9)]
        grooves = "".join(geometry.line([points[a], points[c]]) for a, _b, c in self.game.lines)
        board: list[Shape] = [
            Rect(4, 4, _SIDE - 8, _SIDE - 8, 34, fill=palette.WOOD, stroke=palette.BARK, width=8),
            Path(_GRAIN, stroke=palette.BARK, width=3, opacity=0.18),
            Path(grooves, stroke="#7a4d1f", width=9),
            *(Ellipse(*at, 26, fill=palette.SAND, stroke="#7a4d1f", width=7) for at in points),
            *(Text(points[i][0], 22, "abc"[i], 20, fill="#5d3a14") for i in range(3)),
            *(Text(21, points[3 * i][1], "123"[i], 20, fill="#5d3a14") for i in range(3)),
        ]
        along = [_VERGE + _SIDE / 2 + offset for offset in (-90, 0, 90)]
        near, far = _HAND / 2 + 4, _SIDE + _HAND * 1.5 - 5
        hands: list[list[Point]] = (
            [[(x, y) for x in along] for y in (far, near)]
            if tall
            else [[(x, y) for y in along] for x in (near, far)]
        )
        placed = [(left + x, top + y) for x, y in points]
        width, height = _SIDE + 2 * left, _SIDE + 2 * top
        backdrop: list[Shape] = [
            scenery.ground(width, height, palette.GRASS, palette.LEAF),
            *(Path(geometry.line(hand), stroke=palette.SAND, width=80) for hand in hands),
            Group(board, left, top),
            scenery.reeds((52, height - 20), 0.85),
            scenery.reeds((width - 52, 96), 0.8, mirror=True),
        ]
        return LineLayout(width, height, backdrop, placed, hands)

    def piece(self, badge: Badge, point: int | None) -> Group:
        return Group(counter(badge), scale=0.85 if point is None else 1.2)

    def point_name(self, point: int) -> str:
        return self.game.names[point]

    def tips(self) -> list[Tip]:
        place = (
            _("Take turns to place your three counters.")
            if self.game.centre_first
            else _("Take turns to place your three counters. The first may not go on the centre.")
        )
        return [
            Tip(place, self.picture(moves="a1 c2")),
            Tip(
                _("Then slide one along a line to the next empty spot."),
                self.picture("xo./.xo/ox. x", picked="b2"),
            ),
            Tip(
                _("Three in a line wins: across, down or corner to corner."),
                self.picture("xo./.xo/o.x o"),
            ),
        ]

    def cover(self) -> Scene:
        return self.picture("x.o/.xo/... x")

    def diagram(self, view: View[Position]) -> str:
        return lettered([view.position.points[row : row + 3] for row in (0, 3, 6)])
