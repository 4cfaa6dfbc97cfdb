"""Piles of pebbles on the bank: where they stand, and how they are drawn and touched."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from waterbug.art import markers, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.pieces import pebble
from waterbug.core.i18n import _, ngettext
from waterbug.core.scene import Box, Ellipse, Group, Point, Rect, Shape, Text

STONE = _WIDE, _HIGH = 96, 68
_GAP, _SKY, _BANK = 56, 60, 130
_TERRACE_GAP, _HEADROOM, _EDGE = 20, 14, 10
_FINGER = 76
"""On terraces as wide as a phone, 44 pixels."""


class PileLayout(NamedTuple):
    """Each pile is a stack some stones wide, filled from the bottom."""

    width: float
    height: float
    feet: tuple[Point, ...]
    across: tuple[int, ...]
    zoom: float
    """The size of the lettering, which must stay readable beside many stones."""
    scale: float = 1
    """The size of the stones."""

    def stone(self, pile: int, stone: int) -> Point:
        """The middle of a stone, counting from the bottom of its pile."""
        (x, ground), across = self.feet[pile], self.across[pile]
        row, col = divmod(stone, across)
        if row % 2:  # Rows run to and fro, so that a band round some stones never crosses itself.
            col = across - 1 - col
        wobble = (pile * 5 + row * 7) % 3 * 4 - 4
        aside = (col - (across - 1) / 2) * _WIDE + wobble
        return x + aside * self.scale, ground - (row + 0.5) * _HIGH * self.scale

    def box(self, pile: int, stone: int) -> Box:
        """Where a stone can be touched."""
        return Box.around(self.stone(pile, stone), _WIDE * self.scale, _HIGH * self.scale)

    def label_box(self, pile: int) -> Box:
        """Where a pile's size and name are."""
        x, ground = self.feet[pile]
        wide, high = (max(side * self.zoom, _FINGER) for side in (110, 120))
        return Box(x - wide / 2, ground + 2 * self.zoom, wide, high)


@cached_part
def in_a_row(piles: tuple[int, ...], tall: bool, sky: float = 0) -> PileLayout:
    """Piles side by side, with the stones as large as they can be, and `sky` more room above."""

    def layout(across: int) -> PileLayout:
        count, rows = len(piles), ceil(max(piles) / across)
        zoom = max(1, count * across / 6, rows / 8)
        pitch = max(across * _WIDE + _GAP, 110 * zoom)
        width = max(count * pitch + 2 * _GAP, 480)
        ground = _SKY + sky * zoom + max(rows, 3) * _HIGH
        feet = [(width / 2 + (pile - (count - 1) / 2) * pitch, ground) for pile in range(count)]
        return PileLayout(width, ground + _BANK * zoom, (*feet,), (across,) * count, zoom)

    shape = 1 if tall else 1.3
    return min(map(layout, range(1, 11)), key=lambda it: max(it.width / shape, it.height))


@cached_part
def on_terraces(piles: tuple[int, ...], width: float, height: float, sky: float) -> PileLayout:
    """Any number of piles in a picture of one size, on as many banks as make the stones largest."""

    def layout(high: int, most_across: int) -> PileLayout:
        across = [max(1, ceil(size / high)) for size in piles]
        spans = [stones * _WIDE + (_GAP if stones > 1 else _TERRACE_GAP) for stones in across]
        terraces: list[list[int]] = [[]]
        room = most_across * (_WIDE + _TERRACE_GAP)
        for pile, span in enumerate(spans):
            if terraces[-1] and sum(spans[it] for it in terraces[-1]) + span > room:
                terraces.append([])
            terraces[-1].append(pile)
        wide = [sum(spans[pile] for pile in terrace) for terrace in terraces]
        rows = [max(ceil(piles[pile] / across[pile]) for pile in terrace) for terrace in terraces]
        rises = [stones * _HIGH + _HEADROOM + _BANK for stones in rows]
        scale = min(1.1, (width - 2 * _EDGE) / max(wide), (height - sky) / sum(rises))
        feet, bottom = [], height - sum(rises) * scale
        for terrace, used, rise in zip(terraces, wide, rises, strict=True):
            bottom += rise * scale
            x: float = _EDGE
            spare = (width - 2 * _EDGE - used * scale) / len(terrace)
            for pile in terrace:
                feet.append((x + (spans[pile] * scale + spare) / 2, bottom - _BANK * scale))
                x += spans[pile] * scale + spare
        return PileLayout(width, height, (*feet,), (*across,), scale, scale)

    stones = sum(piles) + len(piles)
    sizes = range(1, ceil(stones**0.5) + 6)
    # Of those that are as good, the tallest stacks on the longest banks.
    layouts = (layout(high, most) for most in reversed(sizes) for high in reversed(sizes))
    return max(layouts, key=lambda it: (_fingers_fit(it), it.scale))


def _fingers_fit(layout: PileLayout) -> bool:
    return all(y != y2 or x2 - x >= _FINGER for (x, y), (x2, y2) in pairwise(layout.feet))


@cached_drawing
def bank(layout: PileLayout) -> list[Shape]:
    """The sky, and the sand that the piles stand on."""
    width, zoom, grounds = layout.width, layout.zoom, sorted({y for _x, y in layout.feet})
    reeds = (
        scenery.reeds((44, grounds[-1]), 1.2),
        scenery.reeds((width - 42, grounds[-1]), 0.9, mirror=True),
    )
    return [
        scenery.ground(width, layout.height, palette.FOAM, palette.WATER),
        scenery.cloud((86, 62), zoom**0.5),
        scenery.cloud((width * 0.48, 42), 0.65),
        *(clump for clump in reeds if _is_clear(layout, clump.x)),
        *(Rect(8, y - 14, width - 16, _BANK * zoom + 6, 30, fill=palette.SAND) for y in grounds),
    ]


def _is_clear(layout: PileLayout, x: float) -> bool:
    piles = zip(layout.feet, layout.across, strict=True)
    return all(abs(x - at[0]) > across * _WIDE * layout.scale / 2 + 20 for at, across in piles)


@cached_drawing
def pile_label(layout: PileLayout, pile: int, size: int, can_touch: bool) -> list[Shape]:
    """A pile's shadow, and under it its size and name."""
    name = _("Pile {pile}").format(pile=pile + 1)
    edge = palette.ACCENT if can_touch else palette.EDGE
    label: list[Shape] = [
        Ellipse(0, 44, 31, fill=palette.WHITE, stroke=edge, width=5, dash=0 if can_touch else 8),
        Text(0, 44, str(size), 38 if size < 100 else 28, fill=palette.INK),
        Text(0, 98, name, min(22, 164 / len(name)), fill=palette.SOFT_INK),
    ]
    (x, ground), scale = layout.feet[pile], layout.scale
    reach = (layout.across[pile] * _WIDE / 2 + 14) * scale
    return [
        Ellipse(x, ground - 3, reach, 13 * scale, fill=palette.BARK, opacity=0.3),
        Group(label, x, ground, scale=layout.zoom),
    ]


@cached_drawing
def pile_stones(
    layout: PileLayout, pile: int, size: int, lifted: int, usable: bool, began: tuple[int, int]
) -> Iterator[Shape]:
    """A pile with some stones chosen. It `began` in some pile, on top of so many others."""
    home, below = began
    for stone in range(size):
        (x, y), drawing = layout.stone(pile, stone), pebble(home * 4 + below + stone)
        if stone >= size - lifted:
            glow = Ellipse(0, 0, 51, 37, fill=palette.ACCENT)
            drawing, y = [glow, *drawing, markers.tick((0, 0))], y - 20 * layout.scale
        opacity, key = 1 if usable else 0.45, f"stone{home}-{below + stone}"
        yield Group(drawing, x, y, scale=layout.scale, opacity=opacity, key=key)


def just_taken(layout: PileLayout, pile: int, left: int, taken: int, colour: str) -> list[Shape]:
    """Where some stones lay until the last move."""
    places = (layout.stone(pile, left + stone) for stone in range(taken))
    return [markers.last_place(at, 27 * layout.scale, colour) for at in places]


def take_label(pile: int, count: int, size: int) -> str:
    """What touching a stone does, to be read aloud."""
    return ngettext(
        "Pile {pile}: take {count} of {size} stone",
        "Pile {pile}: take {count} of {size} stones",
        size,
    ).format(pile=pile + 1, count=count, size=size)
