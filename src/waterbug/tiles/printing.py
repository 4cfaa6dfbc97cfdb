"""Pages to print: a poster, a colouring page, and templates to cut out at their true size."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from waterbug.core.i18n import _, ngettext
from waterbug.core.scene import Box, Group, Path, Scene, Shape, Text
from waterbug.render.pdf import PAPERS, ruler, text_width

from .design import Design, PlacedShape
from .errors import ExportError
from .geometry import Matrix, bounds, path_data
from .palette import INK, WHITE
from .picture import draw_piece, drawing, on_surface, picture
from .shapes import OWN, SHAPES

_MARGIN, _HEAD, _FOOT, _GAP = 10, 30, 20, 2
_MAX_PAGES = 8
"""For each shape. Past this, the page says how many are needed and can be printed again."""


class _PageGrid(NamedTuple):
    """Shapes in rows and columns on a page."""

    angle: float
    box: Box
    columns: int
    rows: int


def poster(design: Design, paper: str, colouring_page: bool = False) -> Scene:
    """The design under its name, as large as the page allows."""
    art = picture(design, colouring_page)
    width, height = sorted(PAPERS[paper], reverse=art.width > art.height)
    top = 28
    scale = min((width - 2 * _MARGIN) / art.width, (height - top - _MARGIN) / art.height)
    x, y = (width - scale * art.width) / 2, (height + top - _MARGIN - scale * art.height) / 2
    title = _centred_text(design.title, width, 18, 12)
    return Scene(width, height, [title, Group(art.shapes, x, y, scale=scale)])


def templates(design: Design, paper: str) -> list[Scene]:
    """Enough of each shape to make the design again, then the surface to glue them on."""
    needed = Counter(
        # Only one's own tile looks different when it is turned over.
        (one.shape, one.shape == OWN and one.matrix.flips)
        for one, _outline in on_surface(design)
    )
    if not needed:
        raise ExportError(_("There is nothing to cut out yet. Put some shapes on the surface."))
    pages = [
        page
        for (shape, flipped), count in sorted(needed.items())
        for page in _cut_outs(design, paper, shape, flipped, count)
    ]
    return [*pages, _backing(design, paper)]


def _cut_outs(design: Design, paper: str, shape: str, flipped: bool, count: int) -> Iterator[Scene]:
    width, height = PAPERS[paper]
    area = Box(_MARGIN, _HEAD, width - 2 * _MARGIN, height - _HEAD - _FOOT)
    ring = design.ring(shape)

    def pose(angle: float) -> Matrix:
        return Matrix.pose(0, 0, angle, flipped).scaled(design.size)

    def grid(angle: float) -> _PageGrid:
        box = bounds(pose(angle).apply(ring))
        columns, rows = ((area.w + _GAP) // (box.w + _GAP), (area.h + _GAP) // (box.h + _GAP))
        return _PageGrid(angle, box, int(columns), int(rows))

    angle, box, columns, rows = max(map(grid, (0, 90)), key=lambda way: way.columns * way.rows)
    if not (each := columns * rows):
        raise ExportError(_("The tile is too big for the paper. Make the tiles smaller."))
    one = PlacedShape(shape, pose(angle), WHITE)
    art = list(draw_piece(design, one, drawing(design), 0.35, colourless=True))
    own = _("Your tile, flipped") if flipped else _("Your tile")
    name = own if shape == OWN else _(SHAPES[shape].name)
    task = ngettext("Colour and cut out {count}.", "Colour and cut out {count}.", count)
    if count > each * _MAX_PAGES:
        task = _("You need {count}. Print these pages again until you have enough.")
    left = area.x + (area.w + _GAP - columns * (box.w + _GAP)) / 2 - box.x
    for page in range(min(_MAX_PAGES, math.ceil(count / each))):
        places = (divmod(index, columns) for index in range(min(each, count - page * each)))
        shapes: list[Shape] = [
            Group(art, left + column * (box.w + _GAP), area.y - box.y + row * (box.h + _GAP))
            for row, column in places
        ]
        heading = [
            _centred_text(name, width, 14, 8),
            _centred_text(task.format(count=count), width, 23, 4.5),
        ]
        yield Scene(width, height, [*heading, *shapes, *ruler(_MARGIN, height - 13, INK)])


def _backing(design: Design, paper: str) -> Scene:
    """The surface at its true size, with faint lines to show where each shape goes."""
    art = picture(design, colouring_page=True)
    width, height = sorted(PAPERS[paper], reverse=art.width > art.height)
    x, y = (width - art.width) / 2, (height - art.height) / 2 + 3
    box = bounds(design.surface_ring)
    edge = Path(path_data([design.surface_ring]), stroke=INK, width=0.9)
    shapes: list[Shape] = [
        Group(art.shapes, x, y, opacity=0.3),
        Group([edge], x + (art.width - box.w) / 2 - box.x, y + (art.height - box.h) / 2 - box.y),
        _centred_text(_("Glue your shapes here. Trim what hangs over."), width, y - 2, 4.5),
    ]
    return Scene(width, height, shapes)


def _centred_text(text: str, page_width: float, y: float, size: float) -> Text:
    """Centred words, made smaller if they would not fit."""
    fitting = (page_width - 2 * _MARGIN) / max(1, text_width(text, 1))
    return Text(page_width / 2, y, text, min(size, fitting), fill=INK)
