"""The pond and its banks. Pile 1 lies along the bottom and pile 2 up the side, so that the lily pad
where their ends meet stands for the position.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from waterbug.art import geometry, palette, scenery
from waterbug.art.caching import cached_drawing
from waterbug.art.pieces import bug, pebble
from waterbug.core.badges import Badge
from waterbug.core.i18n import _
from waterbug.core.scene import Box, Ellipse, Group, Path, Point, Rect, Shape, Text

from .rules import Piles

CELL = 100
_RIM = 22
_BANK = 96
"""From a pile's name to the water."""
_PURPLE = Badge(5)
_PETAL, _PETAL_EDGE = "#ffc2dc", "#b8487c"


class PondLayout(NamedTuple):
    """Where things lie when the piles can be as large as this."""

    across: int
    up: int

    @property
    def lettering(self) -> float:
        """The strip for a pile's name, which stays readable however large the pond is."""
        return max(50, 5.5 * max(self))

    @property
    def width(self) -> float:
        return self.lettering + _BANK + (self.across + 1) * CELL + _RIM

    @property
    def height(self) -> float:
        return self.lettering + _BANK + (self.up + 1) * CELL + _RIM

    def pad(self, piles: Piles) -> Point:
        """The middle of the lily pad for some piles."""
        x = self.lettering + _BANK + (piles[0] + 0.5) * CELL
        return x, _RIM + (self.up - piles[1] + 0.5) * CELL

    def stone(self, pile: int, number: int) -> Point:
        """Where a pile's stone lies, counting from 1: on the bank, in line with its pads."""
        return self.pad((number, -1) if pile == 1 else (-1, number))

    def pads(self) -> Iterator[Piles]:
        """Every lily pad, in reading order."""
        return ((x, y) for y in range(self.up, -1, -1) for x in range(self.across + 1))

    def leaves(self) -> str:
        """Path data for all the pads. They are one path, to keep a frame small."""
        return "".join(_leaf(self.pad((x, y)), 135 * x + 100 * y) for x, y in self.pads())

    @cached_drawing
    def ground(self) -> list[Shape]:
        """The banks with their piles' names, the water and the pads."""
        first, second = (
            Text(0, 0, _("Pile {pile}").format(pile=pile), self.lettering * 0.7, fill=palette.INK)
            for pile in (1, 2)
        )
        x, y = self.pad((0, 0))
        x, y, inset = x + self.across * CELL / 2, y - self.up * CELL / 2, self.lettering / 2 + 5
        names = Group([first], x, self.height - inset), Group([second], inset, y, angle=-90)
        return [*_scenery(self), *names]


@cached_drawing
def _scenery(pond: PondLayout) -> list[Shape]:
    corner = Box.around(pond.pad((0, pond.up)), CELL + 12)
    water = corner._replace(w=corner.w + pond.across * CELL, h=corner.h + pond.up * CELL)
    x, y = pond.pad((-1, -1))
    return [
        scenery.ground(pond.width, pond.height, palette.GRASS, palette.LEAF),
        Rect(x - 48, 10, pond.width - x + 38, y + 34, 30, fill=palette.SAND),
        Rect(*water, 30, fill=palette.WATER, stroke=palette.DEEP, width=5),
        Path(pond.leaves(), fill=palette.GRASS, stroke=palette.REED, width=2.5),
        scenery.reeds((x - 20, y + 60), 1.15),
    ]


def _leaf(at: Point, angle: float) -> str:
    """Path data for a round leaf with a notch."""

    def point(radius: float, turn: float) -> str:
        return "{:.0f} {:.0f}".format(*geometry.polar(at, radius, angle + turn))

    arcs = (
        f"C{point(46, turn + 35)} {point(46, turn + 76)} {point(38, turn + 111)}"
        for turn in (13, 124, 235)
    )
    return f"M{point(12, 0)}L{point(38, 13)}{''.join(arcs)}Z"


@cached_drawing
def flower() -> list[Shape]:
    """The water lily where the queen lives."""
    petal = "M0 0Q-25 -26 0 -50Q25 -26 0 0Z"
    rings = ((_PETAL, 0, 1), (palette.WHITE, 22.5, 0.7))
    petals = [
        Group([Path(petal, fill=fill, stroke=_PETAL_EDGE, width=2.5)], angle=45 * n + turn, scale=k)
        for fill, turn, k in rings
        for n in range(8)
    ]
    return [*petals, Ellipse(0, 0, 12, fill=palette.GOLD, stroke=palette.BARK, width=2.5)]


@cached_drawing
def queen() -> list[Shape]:
    """A crowned bug, in a colour that is neither player's."""
    crown = "M-16 -39L-22 -65L-9 -54L0 -70L9 -54L22 -65L16 -39Z"
    shapes = [*bug(_PURPLE), Path(crown, fill=palette.GOLD, stroke=palette.INK, width=3.5)]
    return [Group(shapes, 0, 4, scale=0.95)]


@cached_drawing
def numbered_stone(pile: int, number: int) -> list[Shape]:
    """A stone that also numbers its row or column of pads."""
    stone = Group(pebble(pile * 4 + number), scale=0.9)
    return [stone, Text(0, 1, str(number), 38, fill=palette.INK)]
