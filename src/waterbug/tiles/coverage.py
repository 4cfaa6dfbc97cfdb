"""Whether shapes truly cover a surface, and where they fail to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from waterbug.core.i18n import _

from .challenges import check_challenge
from .coverage_report import MAX_SHOWN, CoverageReport, FaultRegion
from .design import Design, PlacedShape
from .errors import DesignError
from .geometry import Ring, area
from .polygons import Region

# Edges that should coincide differ in their last digits, and leave slivers far thinner than this.
MIN_FAULT_WIDTH = 1e-5
"""The least mean width, in millimetres, of a gap or overlap that counts."""
MAX_POINTS = 1_500_000
"""The most corners, over all tiles, that are checked or drawn."""


@dataclass(frozen=True)
class Coverage:
    """The faults in a cover, largest first, and each kind's share of the surface."""

    gaps: list[Region]
    overlaps: list[Region]
    gap_share: float
    overlap_share: float

    @property
    def complete(self) -> bool:
        return not self.gaps and not self.overlaps


class _Clump(NamedTuple):
    """Shapes that have been merged, and their bounds."""

    region: Region
    left: float
    top: float
    right: float
    bottom: float


def check(surface: Ring, shapes: Sequence[Region]) -> Coverage:
    """Compare shapes with a surface. What hangs over its edge is ignored."""
    paper = Region.inside(surface)
    doubled: list[Region] = []
    clumps = _merged([_clump(shape) for shape in shapes if paper.meets(shape)], doubled)
    gaps = _faults(paper - Region.gathered([clump.region for clump in clumps]))
    overlaps = _faults(paper & Region.union(doubled))
    gap, overlap = (sum(map(Region.area, parts)) / paper.area() for parts in (gaps, overlaps))
    return Coverage(gaps, overlaps, gap, overlap)


def outlines_of(design: Design, placed_shapes: Sequence[PlacedShape]) -> list[Region]:
    """The area of each shape, in millimetres."""
    rings = {shape: design.ring(shape) for shape in {one.shape for one in placed_shapes}}
    refuse_if_too_fine(sum(len(rings[one.shape]) for one in placed_shapes))
    regions = {shape: Region.inside(ring) for shape, ring in rings.items()}
    return [regions[one.shape].transformed(one.matrix) for one in placed_shapes]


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
        "gaps": [_described(gap, whole) for gap in found.gaps[:MAX_SHOWN]],
        "overlaps": [_described(overlap, whole) for overlap in found.overlaps[:MAX_SHOWN]],
        "challenge": check_challenge(design, found.complete) if design.challenge else None,
    }


def _merged(clumps: list[_Clump], doubled: list[Region], across: bool = True) -> list[_Clump]:
    """The same area, as clumps that do not touch. What is under two is added to `doubled`.

    Each half is merged, and then the halves. Unlike comparing every shape with those that it
    touches, this stays quick when a thousand are stacked in one place.
    """
    if len(clumps) < 2:
        return clumps
    clumps = sorted(clumps, key=attrgetter("left" if across else "top"))
    half = len(clumps) // 2
    first, second = (_merged(part, doubled, not across) for part in (clumps[:half], clumps[half:]))
    # Those that are clear of the other half can wait.
    (near, far), (other_near, other_far) = (
        _near_and_far(first, second),
        _near_and_far(second, first),
    )
    if not (near and other_near):
        return first + second
    one, other = Region.gathered(near), Region.gathered(other_near)
    doubled += _faults(one & other)
    return [*far, *other_far, _clump(one | other)]


def _clump(region: Region) -> _Clump:
    return _Clump(region, *region.extent())


def _near_and_far(clumps: list[_Clump], others: list[_Clump]) -> tuple[list[Region], list[_Clump]]:
    """The regions of the clumps that meet the bounds of the others, and the remaining clumps."""
    _regions, lefts, tops, rights, bottoms = zip(*others, strict=True)
    left, top = min(lefts) - MIN_FAULT_WIDTH, min(tops) - MIN_FAULT_WIDTH
    right, bottom = max(rights) + MIN_FAULT_WIDTH, max(bottoms) + MIN_FAULT_WIDTH
    near, far = [], []
    for one in clumps:
        if one.left <= right and one.right >= left and one.top <= bottom and one.bottom >= top:
            near.append(one.region)
        else:
            far.append(one)
    return near, far


def _faults(region: Region) -> list[Region]:
    real = (part for part in region.parts() if 2 * part.area() > MIN_FAULT_WIDTH * part.perimeter())
    return sorted(real, key=Region.area, reverse=True)


def _described(fault: Region, whole: float) -> FaultRegion:
    return {
        "rings": [[(round(x, 3), round(y, 3)) for x, y in ring] for ring in fault.rings()],
        "at": fault.inner_point(),
        "share": fault.area() / whole,
        "width": 2 * fault.area() / fault.perimeter(),
    }
