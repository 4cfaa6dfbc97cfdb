"""A place on paper for each pile."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from waterbug.art import paper
from waterbug.art.palette import INK
from waterbug.core.i18n import _
from waterbug.core.lesson import PRINT_AREA, PrintedSheet
from waterbug.core.scene import Box, Scene, Shape, Text

_ACROSS = 5


def pile_sheet(piles: Sequence[int], height: float = PRINT_AREA[1]) -> PrintedSheet:
    """A tray for each pile, with a spot for each stone if there is room."""
    width = PRINT_AREA[0]
    across = min(len(piles), _ACROSS)
    wide, tall = min(62, width / across), height / ceil(len(piles) / across)
    step = min(34, wide - 6, (tall - 26) / max(1, *piles))
    shapes: list[Shape] = []
    for index, size in enumerate(piles):
        row, col = divmod(index, across)
        box = Box(col * wide + 1.5, row * tall, wide - 3, tall - 3)
        x, floor = box.x + box.w / 2, box.y + box.h - 11
        shapes.append(paper.tray(box, _("Pile {pile}").format(pile=index + 1)))
        shapes.append(Text(x, floor + 5, str(size), 7, fill=INK))
        if step >= paper.SQUARE:
            places = ((x, floor - (stone + 0.5) * step) for stone in range(size))
            shapes += [paper.spot(at, step / 2 - 0.8) for at in places]
    note = _("The number under each pile says how many pennies or stones it starts with.")
    return PrintedSheet(_("Board"), note, Scene(across * wide, height, shapes))
