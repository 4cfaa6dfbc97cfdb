"""Regions in a browser, as cross-sections of the Manifold library.

`waterbug_polygons` is the object that `static/site/polygons.js` makes.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import waterbug_polygons as library

from waterbug.core.scene import Point

from ..geometry import Matrix, Ring, sides

_HAIR = 1e-7


class Region:
    def __init__(self, section: Any) -> None:
        self._section = section

    def __del__(self) -> None:
        self._section.delete()  # It is in Manifold's own memory, which nothing else frees.

    @classmethod
    def enclosed(cls, ring: Ring) -> Region:
        return cls(library.enclosed(json.dumps(ring)))

    inside = enclosed

    @classmethod
    def stroke(cls, path: Sequence[Point], radius: float) -> Region:
        return cls(library.stroke(json.dumps(path), radius))

    @classmethod
    def union(cls, regions: Sequence[Region]) -> Region:
        return cls(library.union([one._section for one in regions]))

    @classmethod
    def gathered(cls, regions: Sequence[Region]) -> Region:
        return regions[0] if len(regions) == 1 else cls.union(regions)

    def __or__(self, other: Region) -> Region:
        return Region(self._section.add(other._section))

    def __and__(self, other: Region) -> Region:
        return Region(self._section.intersect(other._section))

    def __sub__(self, other: Region) -> Region:
        return Region(self._section.subtract(other._section))

    cut = __and__

    def meets(self, other: Region) -> bool:
        return (self & other).corner_count() > 0

    def contains(self, other: Region) -> bool:
        return (other - self).corner_count() == 0

    def transformed(self, matrix: Matrix) -> Region:
        return Region(library.transformed(self._section, *matrix))

    def shrunk(self, distance: float) -> Region:
        return Region(self._section.offset(-distance, "Miter"))

    def simplified(self, tolerance: float) -> Region:
        return Region(self._section.simplify(tolerance))

    def parts(self) -> list[Region]:
        if not self.corner_count():
            return []
        # Manifold has no grid, so cracks far thinner than one would join the parts together.
        apart = self.shrunk(_HAIR)
        return [Region(part) for part in apart._section.decompose()]

    def rings(self) -> list[list[Point]]:
        rings: list[list[Point]] = json.loads(library.rings(self._section))
        return rings

    def inner_point(self) -> Point:
        """The middle of the widest stretch along a level line that is halfway down."""
        rings = self.rings()
        levels = {y for ring in rings for _x, y in ring}
        half = (min(levels) + max(levels)) / 2
        y = (max(y for y in levels if y <= half) + min(y for y in levels if y > half)) / 2
        xs = sorted(
            p[0] + (q[0] - p[0]) * (y - p[1]) / (q[1] - p[1])
            for ring in rings
            for p, q in sides(ring)
            if (p[1] > y) != (q[1] > y)
        )
        left, right = max(zip(xs[::2], xs[1::2], strict=True), key=lambda ends: ends[1] - ends[0])
        return (left + right) / 2, y

    def extent(self) -> tuple[float, float, float, float]:
        box = self._section.bounds()
        (left, top), (right, bottom) = box.min, box.max
        return left, top, right, bottom

    def area(self) -> float:
        return float(self._section.area())

    def perimeter(self) -> float:
        return float(library.perimeter(self._section))

    def corner_count(self) -> int:
        return int(self._section.numVert())
