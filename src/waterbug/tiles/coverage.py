"""Whether shapes truly cover a surface, and where they fail to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import Polygon

from waterbug.core.i18n import _

from .challenges import check_challenge
from .coverage_report import MAX_SHOWN, CoverageReport, FaultRegion
from .design import Design, PlacedShape
from .errors import DesignError
from .geometry import area

# Edges that should coincide differ in their last digits, which can upset floating-point overlay.
# On a fixed grid it is robust, and the slivers that the grid leaves are told apart by width.
_GRID = 1e-7
MIN_FAULT_WIDTH = 1e-5
"""The least mean width, in millimetres, of a gap or overlap that counts."""
MAX_POINTS = 1_500_000
"""The most corners, over all tiles, that are checked or drawn."""

Geometries = NDArray[np.object_]
Indexes = NDArray[np.intp]


@dataclass(frozen=True)
class Coverage:
    """The faults in a cover, largest first, and each kind's share of the surface."""

    gaps: list[Polygon]
    overlaps: list[Polygon]
    gap_share: float
    overlap_share: float

    @property
    def complete(self) -> bool:
        return not self.gaps and not self.overlaps


def check(surface: ArrayLike, rings: Sequence[ArrayLike]) -> Coverage:
    """Compare simple polygons with a surface. What hangs over its edge is ignored."""
    paper = Polygon(np.asarray(surface))
    shapes = np.array([Polygon(np.asarray(ring)) for ring in rings], dtype=object)
    shapely.prepare(paper)
    once, twice = _covered_once_and_twice(shapes[shapely.intersects(paper, shapes)])
    gaps = _faults(shapely.difference(paper, once, grid_size=_GRID))
    overlaps = _faults(shapely.intersection(paper, twice, grid_size=_GRID))
    gap, overlap = (sum(part.area for part in parts) / paper.area for parts in (gaps, overlaps))
    return Coverage(gaps, overlaps, gap, overlap)


def outlines_of(design: Design, placed_shapes: Sequence[PlacedShape]) -> list[NDArray[np.float64]]:
    """The outline of each shape, in millimetres."""
    rings = {shape: np.array(design.ring(shape)) for shape in {one.shape for one in placed_shapes}}
    refuse_if_too_fine(sum(len(rings[one.shape]) for one in placed_shapes))
    return [rings[shape] @ np.reshape(m[:4], (2, 2)) + m[4:] for shape, m, _colour in placed_shapes]


def refuse_if_too_fine(points: int) -> None:
    if points > MAX_POINTS:
        message = _("This design has too much detail: over {most:,} points. Make its tiles bigger.")
        raise DesignError(message.format(most=MAX_POINTS))


def report(design: Design) -> CoverageReport:
    """All that the studio shows about a design's coverage, ready for JSON."""
    found = check(design.surface_ring, outlines_of(design, design.placed_shapes()))
    whole = abs(area(design.surface_ring))
    return {
        "complete": found.complete,
        "covered": max(0, 1 - found.gap_share),
        "overlapped": found.overlap_share,
        "gaps": [_region(gap, whole) for gap in found.gaps[:MAX_SHOWN]],
        "overlaps": [_region(overlap, whole) for overlap in found.overlaps[:MAX_SHOWN]],
        "challenge": check_challenge(design, found.complete) if design.challenge else None,
    }


def polygons_in(geometry: Any) -> list[Polygon]:
    """The parts of an overlay's result that have area."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def _covered_once_and_twice(shapes: Geometries) -> tuple[Any, Any]:
    """What is under at least one shape, and what is under at least two.

    Neighbours are merged in pairs, then pairs of pairs. Unlike comparing every shape with those
    that it touches, this stays quick when a thousand are stacked in one place.
    """
    if not len(shapes):
        return Polygon(), Polygon()
    clumps = shapes[_nearby_order(shapely.bounds(shapes)[:, :2])]
    group, groups, doubled = np.arange(len(clumps)), len(clumps), []
    while groups > 1:
        groups = (groups + 1) // 2
        # What is merged stays one clump, so no two clumps of a group touch, and those that are
        # clear of the other group can wait.
        near = _meets_other_group(shapely.bounds(clumps), group, 2 * groups)
        sides = _gathered(clumps[near], group[near], 2 * groups)
        left, right = sides[::2], sides[1::2]
        doubled += _faults(shapely.intersection(left, right, grid_size=_GRID))
        merged = shapely.union(left, right, grid_size=_GRID)
        made = np.flatnonzero(~shapely.is_empty(merged))
        clumps, group = np.r_[clumps[~near], merged[made]], np.r_[group[~near] // 2, made]
    # Most overlaps touch no other, and merging them all would be half of the work.
    twice = shapely.disjoint_subset_union_all(doubled) if doubled else Polygon()
    return _gathered(clumps, group, 1)[0], twice


def _meets_other_group(
    boxes: NDArray[np.float64], group: Indexes, groups: int
) -> NDArray[np.bool_]:
    """Whether each box meets the bounds of the group that its own is paired with."""
    low, high = np.full((groups, 2), np.inf), np.full((groups, 2), -np.inf)
    np.minimum.at(low, group, boxes[:, :2] - MIN_FAULT_WIDTH)
    np.maximum.at(high, group, boxes[:, 2:] + MIN_FAULT_WIDTH)
    other = group ^ 1
    return np.asarray(((boxes[:, :2] <= high[other]) & (boxes[:, 2:] >= low[other])).all(axis=1))


def _gathered(clumps: Geometries, group: Indexes, groups: int) -> Geometries:
    """Each group as one geometry, less the lines that slivers become: overlay refuses those."""
    order = np.argsort(group)
    parts, source = shapely.get_parts(clumps[order], return_index=True)
    solid = shapely.area(parts) > 0
    gathered = np.full(groups, shapely.MultiPolygon())
    if solid.any():
        shapely.multipolygons(parts[solid], indices=group[order][source[solid]], out=gathered)
    return gathered


def _nearby_order(points: NDArray[np.float64]) -> Indexes:
    """The order of a k-d tree's leaves: each pair, pair of pairs and so on has a box of its own."""
    order = places = np.arange(len(points))
    for level in range((len(points) - 1).bit_length(), 0, -1):
        order = order[np.lexsort((points[order, level % 2], places >> level))]
    return order


def _faults(geometry: Any) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    areas = shapely.area(parts)
    real = np.flatnonzero(2 * areas > MIN_FAULT_WIDTH * shapely.length(parts))
    return list(parts[real[np.argsort(-areas[real], kind="stable")]])


def _region(polygon: Polygon, whole: float) -> FaultRegion:
    inside = polygon.representative_point()
    rings = shapely.get_rings(polygon)
    return {
        "rings": [shapely.get_coordinates(ring)[:-1].round(3).tolist() for ring in rings],
        "at": (inside.x, inside.y),
        "share": polygon.area / whole,
        "width": 2 * polygon.area / polygon.length,
    }
