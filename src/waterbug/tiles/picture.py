"""A design as a Scene, in millimetres. Scenes cannot clip, so shapes are really cut to fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from waterbug.core.i18n import _
from waterbug.core.scene import Group, Path, Point, Scene, Shape

from .coverage import outlines_of, refuse_if_too_fine
from .design import Design, PlacedShape
from .errors import DesignError
from .geometry import Matrix, bounds, path_data, self_crossings
from .palette import INK, WHITE
from .polygons import Region
from .shapes import OWN
from .tile import TileMark

_MARGIN = 4
_MIN_DETAIL = 0.03
"""Detail in an outline or a drawing that is smaller than this, in millimetres, is smoothed away."""
_MAX_CROSSINGS = 10_000
"""Of the marks on a tile, each with itself. The work of drawing them grows with this."""
_PAPER = "#fffdf6"


class ColouredRegion(NamedTuple):
    """A part of the drawing on a tile, as an area."""

    region: Region
    colour: str


def on_surface(design: Design) -> list[tuple[PlacedShape, Region]]:
    """The shapes that cover some of the surface, each with its uncut outline."""
    placed_shapes = design.placed_shapes()
    # Shrunk a hair, so that a shape which only touches the edge is left out.
    inner = Region.inside(design.surface_ring).shrunk(1e-7)
    outlines = outlines_of(design, placed_shapes)
    return [pair for pair in zip(placed_shapes, outlines, strict=True) if inner.meets(pair[1])]


def picture(design: Design, colouring_page: bool = False) -> Scene:
    """The covered surface. A colouring page has the same lines, and no colours."""
    surface = Region.inside(design.surface_ring)
    shown, paints = on_surface(design), drawing(design)
    detail = sum(paint.region.corner_count() for paint in paints)
    refuse_if_too_fine(detail * sum(one.shape == OWN for one, _outline in shown))
    line = min(0.5, design.size / 55)
    border = path_data([design.surface_ring])
    shapes: list[Shape] = [Path(border, fill=WHITE if colouring_page else _PAPER)]

    @cache
    def whole(one: PlacedShape) -> list[Shape]:
        return list(draw_piece(design, one, paints, line, colouring_page))

    for one, outline in shown:
        if surface.contains(outline):  # Copies that face the same way share one drawing.
            centred = one._replace(matrix=Matrix(*one.matrix[:4]))
            shapes.append(Group(whole(centred), one.matrix.e, one.matrix.f))
        else:
            shapes += draw_piece(design, one, paints, line, colouring_page, surface)
    shapes.append(Path(border, stroke=INK, width=0.9))
    box = bounds(design.surface_ring)
    art = Group(shapes, _MARGIN - box.x, _MARGIN - box.y)
    return Scene(box.w + 2 * _MARGIN, box.h + 2 * _MARGIN, [art])


def draw_piece(
    design: Design,
    one: PlacedShape,
    paints: Sequence[ColouredRegion],
    line: float,
    colourless: bool,
    edge: Region | None = None,
) -> Iterator[Shape]:
    """One shape with its drawing, cut off at `edge` if there is one."""
    paints = paints if one.shape == OWN else ()
    outline = _smoothed(tuple(design.ring(one.shape)), design.size)
    regions = (part.transformed(one.matrix) for part in (outline, *(p.region for p in paints)))
    body, *marks = (path_data((part.cut(edge) if edge else part).rings()) for part in regions)
    if not body:
        return
    # A drawing may cover the outline, which then comes last. Lines are the slowest thing to draw.
    fill = WHITE if colourless else one.colour
    yield Path(body, fill=fill) if paints else Path(body, fill=fill, stroke=INK, width=line)
    for data, (_region, colour) in zip(marks, paints, strict=True):
        if data:
            hollow = colourless and colour != INK
            stroke = INK if hollow else None
            yield Path(data, fill=WHITE if hollow else colour, stroke=stroke, width=line / 2)
    if paints:
        yield Path(body, stroke=INK, width=line)


@lru_cache(maxsize=16)
def _smoothed(ring: tuple[Point, ...], size: float) -> Region:
    return Region.inside(ring).simplified(_MIN_DETAIL / size)


def drawing(design: Design) -> list[ColouredRegion]:
    """The marks on a design's own tile, from back to front, kept inside the tile."""
    if not design.tile:
        return []
    if sum(self_crossings(mark.points) for mark in design.tile.marks) > _MAX_CROSSINGS:
        message = _("This drawing is too tangled: over {most:,} crossings. Rub some of it out.")
        raise DesignError(message.format(most=_MAX_CROSSINGS))
    tile = Region.inside(design.tile.outline)
    return [
        ColouredRegion(region.simplified(_MIN_DETAIL / design.size).cut(tile), colour)
        for mark in design.tile.marks
        for region, colour in _regions(mark)
    ]


def _regions(mark: TileMark) -> Iterator[tuple[Region, str]]:
    if mark.kind == "eye":
        yield from ((Region.stroke([at, at], r), colour) for at, r, colour in mark.discs())
        return
    end = mark.points[0] if mark.kind == "patch" else mark.points[-1]
    region = Region.stroke([*mark.points, end], mark.width / 2)
    if mark.kind == "patch" and len(mark.points) > 2:
        region = Region.union([region, Region.enclosed(mark.points)])
    yield region, mark.colour
