"""Shisima's pond: bugs on lily pads round an octagon of water."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from waterbug.art import geometry, palette, scenery
from waterbug.art.pieces import bug
from waterbug.core.badges import Badge
from waterbug.core.board import Tip, View
from waterbug.core.i18n import _
from waterbug.core.position import Step
from waterbug.core.scene import Ellipse, Group, Path, Scene, Shape, Text
from waterbug.games.families.line_board import LineBoard, LineLayout
from waterbug.games.families.line_game import Position

from .rules import CENTRE, RIM

_SIZE = 660
_MIDDLE = (_SIZE / 2, _SIZE / 2)
_FIRST_ANGLE = 135  # This puts seat 1 at the near side of the pond.
_DIAGRAM = """\
        6 {5}
   5 {4}       {6} 7

 4 {3}     {8}     {7} 8
          c
   3 {2}       {0} 1
        2 {1}"""


class ShisimaBoard(LineBoard):
    def layout(self, tall: bool) -> LineLayout:
        return _pond()

    def piece(self, badge: Badge, point: int | None) -> Group:
        facing = 0 if point in (None, CENTRE) else (_angle(point or 0) + 180) % 360
        return Group(bug(badge), angle=facing, scale=1.12)

    def point_name(self, point: int) -> str:
        return _("Centre") if point == CENTRE else _("Spot {number}").format(number=point + 1)

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        start, end = step.move.split("-")
        if start.isdigit() and end.isdigit():
            return super().announce(step, badges)
        if end.isdigit():
            message = _("{name} slid from the centre to {end}.")
        else:
            message = _("{name} slid from {start} to the centre.")
        return message.format(name=badges[step.before.seat - 1].name, start=start, end=end)

    def tips(self) -> list[Tip]:
        return [
            Tip(
                _("Slide one bug along a line to the next empty spot. No jumping!"),
                self.picture(picked="3"),
            ),
            Tip(
                _("Line up your three bugs through the centre to win."),
                self.picture("x.o.xo.ox o"),
            ),
            Tip(_("Three round the edge do not count."), self.picture()),
        ]

    def cover(self) -> Scene:
        return self.picture("x.x.oo.ox x")

    def diagram(self, view: View[Position]) -> str:
        return _DIAGRAM.format(*view.position.points)


def _angle(point: int) -> float:
    return _FIRST_ANGLE + point * 360 / RIM


@cache
def _pond() -> LineLayout:
    rim = geometry.ring(RIM, 222, _FIRST_ANGLE, _MIDDLE)
    shore = geometry.polygon(geometry.ring(RIM, 274, _FIRST_ANGLE, _MIDDLE))
    lines = geometry.polygon(rim) + "".join(geometry.line([at, _MIDDLE]) for at in rim)
    backdrop: list[Shape] = [
        scenery.ground(_SIZE, _SIZE, palette.GRASS, palette.LEAF),
        Path(shore, stroke=palette.SAND, width=54),
        Path(shore, fill=palette.WATER, stroke=palette.WATER, width=28),
        *(Ellipse(*_MIDDLE, r, stroke=palette.FOAM, width=3, opacity=0.5) for r in (92, 134)),
        Path(lines, stroke=palette.WHITE, width=7),
        Ellipse(*_MIDDLE, 54, fill=palette.DEEP, stroke=palette.WHITE, width=7),
        Ellipse(*_MIDDLE, 30, stroke=palette.FOAM, width=3),
        Text(*_MIDDLE, "c", 26, fill=palette.WHITE),
        scenery.reeds((58, 626), 1.1),
        scenery.reeds((600, 116), 0.95, mirror=True),
        scenery.reeds((606, 628), 0.7),
        scenery.reeds((62, 96), 0.65, mirror=True),
    ]
    for point, at in enumerate(rim):
        backdrop.append(scenery.lily_pad(at, 43, _angle(point) + 22))
        label_at = geometry.polar(_MIDDLE, 303, _angle(point))
        backdrop.append(Ellipse(*label_at, 17, fill=palette.SAND))
        backdrop.append(Text(*label_at, str(point + 1), 24, fill=palette.SOFT_INK))
    return LineLayout(_SIZE, _SIZE, backdrop, [*rim, _MIDDLE])
