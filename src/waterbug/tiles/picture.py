"""A design as a Scene, in millimetres. Scenes cannot clip, so shapes are really cut to fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from waterbug.core.i18n import _
from waterbug.core.scene import Group, Path, Point, Scene, Shape

from .coverage import Geometries, outlines_of, polygons_in, refuse_if_too_fine
from .design import Design, PlacedShape
from .errors import DesignError
from .geometry import Matrix, bounds, path_data
from .palette import INK, WHITE
from .shapes import OWN
from .tile import TileMark

_MARGIN = 4
_MIN_DETAIL = 0.03
"""Detail in an outline or a drawing that is smaller than this, in millimetres, is smoothed away."""
_STEPS_PER_STROKE = 8
_MAX_CROSSINGS = 10_000
"""Of the marks on a tile, each with itself. The work of drawing them grows with this."""
_PAPER = "#fffdf6"


class ColouredRegion(NamedTuple):
    """A part of the drawing on a tile, as an area."""

    region: Any
    colour: str


def on_surface(design: Design) -> list[tuple[PlacedShape, Polygon]]:
    """The shapes that cover some of the surface, each with its uncut outline."""
    placed_shapes, surface = design.placed_shapes(), Polygon(design.surface_ring)
    # Shrunk a hair, so that a shape which only touches the edge is left out.
    inner = surface.buffer(-1e-7, join_style="mitre")
    shapely.prepare(inner)
    outlines = map(Polygon, outlines_of(design, placed_shapes))
    return [pair for pair in zip(placed_shapes, outlines, strict=True) if inner.intersects(pair[1])]


def picture(design: Design, colouring_page: bool = False) -> Scene:
    """The covered surface. A colouring page has the same lines, and no colours."""
    surface = Polygon(design.surface_ring)
    shapely.prepare(surface)
    shown, paints = on_surface(design), drawing(design)
    detail = sum(int(shapely.get_num_coordinates(paint.region)) for paint in paints)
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
    edge: Polygon | None = None,
) -> Iterator[Shape]:
    """One shape with its drawing, cut off at `edge` if there is one."""
    paints = paints if one.shape == OWN else ()
    outline = _smoothed(tuple(design.ring(one.shape)), design.size)
    turn, shift = np.reshape(one.matrix[:4], (2, 2)), one.matrix[4:]
    regions = shapely.transform(
        np.array([outline, *(paint.region for paint in paints)]), lambda at: at @ turn + shift
    )
    body, *marks = _paths_of(regions if edge is None else _cut(regions, edge))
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
def _smoothed(ring: tuple[Point, ...], size: float) -> Any:
    return Polygon(ring).simplify(_MIN_DETAIL / size)


def _cut(regions: Geometries, edge: Polygon) -> Geometries:
    """The part of each region that is inside an edge."""
    crossing = ~shapely.contains(edge, regions)
    regions[crossing] = shapely.intersection(shapely.make_valid(regions[crossing]), edge)
    return regions


def drawing(design: Design) -> list[ColouredRegion]:
    """The marks on a design's own tile, from back to front, kept inside the tile."""
    if not design.tile:
        return []
    if sum(map(_crossings, design.tile.marks)) > _MAX_CROSSINGS:
        message = _("This drawing is too tangled: over {most:,} crossings. Rub some of it out.")
        raise DesignError(message.format(most=_MAX_CROSSINGS))
    tile = Polygon(design.tile.outline)
    return [
        ColouredRegion(
            shapely.MultiPolygon(polygons_in(tile & region.simplify(_MIN_DETAIL / design.size))),
            colour,
        )
        for mark in design.tile.marks
        for region, colour in _regions(mark)
    ]


def _regions(mark: TileMark) -> Iterator[tuple[Any, str]]:
    if mark.kind == "eye":
        yield from ((shapely.Point(at).buffer(r), colour) for at, r, colour in mark.discs())
        return
    ends = [mark.points[0] if mark.kind == "patch" else mark.points[-1]]
    path = [*mark.points, *ends]
    # A few steps at a time: the rim of a whole scribble would cross itself millions of times.
    strokes = (
        path[first : first + _STEPS_PER_STROKE + 1]
        for first in range(0, len(path) - 1, _STEPS_PER_STROKE)
    )
    parts: list[Any] = [shapely.LineString(stroke).buffer(mark.width / 2) for stroke in strokes]
    if mark.kind == "patch" and len(mark.points) > 2:
        parts += _enclosed(path)
    yield shapely.union_all(parts), mark.colour


def _enclosed(loop: list[Point]) -> list[Polygon]:
    """What a loop goes round an odd number of times. `make_valid` takes minutes over a tangle."""
    steps = {(min(step), max(step)) for step in pairwise(loop) if step[0] != step[1]}
    noded = shapely.union_all([shapely.LineString(step) for step in sorted(steps)])
    faces, whole = polygons_in(shapely.polygonize([noded])), Polygon(loop)
    shapely.prepare(whole)
    return [face for face in faces if whole.contains(face.representative_point())]


def _crossings(mark: TileMark) -> int:
    """How many times a mark's line crosses itself."""
    points = np.array([complex(*point) for point in mark.points])
    steps = zip(points, np.diff(points, append=points[0]), strict=True)
    sides = np.array([((points - start) * step.conjugate()).imag > 0 for start, step in steps])
    parted = sides != np.roll(sides, -1, axis=1)  # The line of one step parts the ends of another.
    return int(np.triu(parted & parted.T, 2).sum())


def _paths_of(regions: Geometries) -> list[str]:
    """The `d` of each region, which is empty if it has no area."""
    parts, region_of = shapely.get_parts(regions, return_index=True)
    # Holes must wind the other way, or they would be filled.
    rings, part_of = shapely.get_rings(shapely.orient_polygons(parts), return_index=True)
    paths = [""] * len(regions)
    for ring, region in zip(rings, region_of[part_of], strict=True):
        paths[region] += path_data([shapely.get_coordinates(ring)[:-1].tolist()])
    return paths
