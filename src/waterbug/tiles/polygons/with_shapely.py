"""Regions under an ordinary Python."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Polygon

from waterbug.core.scene import Point

from ..geometry import Matrix, Ring

# Edges that should coincide differ in their last digits, which can upset floating-point overlay.
# On a fixed grid it is robust.
_GRID = 1e-7
_STEPS_PER_STROKE = 8
_NOTHING = Polygon()


class Region:
    """Any number of polygons, which may have holes. It never changes."""

    def __init__(self, geometry: Any) -> None:
        if not isinstance(geometry, Polygon | MultiPolygon):
            # Overlay turns slivers into lines, and then refuses them.
            geometry = MultiPolygon(_polygons_in(geometry)) if geometry.area else _NOTHING
        self._geometry = geometry

    @classmethod
    def inside(cls, ring: Ring) -> Region:
        """The inside of a ring that does not cross itself."""
        return cls(shapely.polygons(ring))

    @classmethod
    def enclosed(cls, ring: Ring) -> Region:
        """What any ring goes round an odd number of times."""
        # `make_valid` takes minutes over a tangle.
        steps = {(min(p, q), max(p, q)) for p, q in pairwise([*ring, ring[0]]) if p != q}
        noded = shapely.union_all([LineString(step) for step in sorted(steps)])
        faces, whole = _polygons_in(shapely.polygonize([noded])), Polygon(ring)
        shapely.prepare(whole)
        odd = [face for face in faces if whole.contains(face.representative_point())]
        return cls(shapely.union_all(odd))

    @classmethod
    def stroke(cls, path: Sequence[Point], radius: float) -> Region:
        """What a round pen covers along a path of two or more points, which may be the same."""
        # A few steps at a time: the rim of a whole scribble would cross itself millions of times.
        starts = range(0, len(path) - 1, _STEPS_PER_STROKE)
        lines = (LineString(path[first : first + _STEPS_PER_STROKE + 1]) for first in starts)
        return cls(shapely.union_all([line.buffer(radius) for line in lines]))

    @classmethod
    def union(cls, regions: Sequence[Region]) -> Region:
        """What is in any of the regions. It is quick if most of them touch no other."""
        return cls(shapely.disjoint_subset_union_all([one._geometry for one in regions] or [None]))

    @classmethod
    def gathered(cls, regions: Sequence[Region]) -> Region:
        """The union of regions that are known not to touch."""
        if len(regions) == 1:
            return regions[0]
        parts = shapely.get_parts([one._geometry for one in regions])
        return cls(shapely.multipolygons(parts) if len(parts) else _NOTHING)

    def __or__(self, other: Region) -> Region:
        return Region(shapely.union(self._geometry, other._geometry, grid_size=_GRID))

    def __and__(self, other: Region) -> Region:
        return Region(shapely.intersection(self._geometry, other._geometry, grid_size=_GRID))

    def __sub__(self, other: Region) -> Region:
        return Region(shapely.difference(self._geometry, other._geometry, grid_size=_GRID))

    def meets(self, other: Region) -> bool:
        """Whether they share any area. If they only touch, the answer may be either."""
        shapely.prepare(self._geometry)
        return bool(self._geometry.intersects(other._geometry))

    def contains(self, other: Region) -> bool:
        shapely.prepare(self._geometry)
        return bool(self._geometry.contains(other._geometry))

    def cut(self, edge: Region) -> Region:
        """As `&`, but quicker, for drawing: it may leave slivers."""
        if edge.contains(self):
            return self
        return Region(shapely.intersection(shapely.make_valid(self._geometry), edge._geometry))

    def transformed(self, matrix: Matrix) -> Region:
        turn, shift = np.array((matrix[:2], matrix[2:4])), matrix[4:]
        return Region(shapely.transform(self._geometry, lambda at: at @ turn + shift))

    def shrunk(self, distance: float) -> Region:
        return Region(self._geometry.buffer(-distance, join_style="mitre"))

    def simplified(self, tolerance: float) -> Region:
        return Region(self._geometry.simplify(tolerance))

    def parts(self) -> list[Region]:
        """Each polygon by itself. Two that meet only at a point are two."""
        if isinstance(self._geometry, Polygon):  # The usual case, and `get_parts` is slow.
            return [] if self._geometry.is_empty else [self]
        return [Region(part) for part in shapely.get_parts(self._geometry)]

    def rings(self) -> list[list[Point]]:
        """Every outline. Those of holes wind the other way, so that they are not filled."""
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(self._geometry)))
        return [shapely.get_coordinates(ring)[:-1].tolist() for ring in rings]

    def inner_point(self) -> Point:
        point = self._geometry.representative_point()
        return point.x, point.y

    def extent(self) -> tuple[float, float, float, float]:
        """The least x and y, then the greatest."""
        left, top, right, bottom = shapely.bounds(self._geometry).tolist()
        return left, top, right, bottom

    def area(self) -> float:
        return float(self._geometry.area)

    def perimeter(self) -> float:
        return float(self._geometry.length)

    def corner_count(self) -> int:
        return int(shapely.get_num_coordinates(self._geometry))


def _polygons_in(geometry: Any) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]
