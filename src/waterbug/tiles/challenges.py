"""Things to try with the envelope, and whether a design has done them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from waterbug.core.i18n import N_, _
from waterbug.core.scene import Point

from .corners import Wedge, corners
from .coverage_report import MAX_SHOWN, ChallengeResult
from .design import Design
from .geometry import contains, distance, nearest, sides
from .shapes import REGULAR

Family = Literal["first", "regular", "semiregular"]


@dataclass(frozen=True)
class Challenge:
    """Cover the surface with all of `shapes` and no others.

    If there is a `corner`, it lists the regular polygons, by their numbers of sides, that must
    go round every corner. A challenge that is not `possible` is met by building that corner once.
    """

    name: str
    family: Family
    shapes: tuple[str, ...]
    corner: tuple[int, ...] = ()
    size: float = 30
    possible: bool = True

    @property
    def angles(self) -> list[int]:
        """The corner in degrees."""
        return [round(180 - 360 / count) for count in self.corner]

    @property
    def task(self) -> str:
        if not self.possible:
            return _("Can pentagons cover it? Fit three round one corner.")
        if self.corner:
            return _("Cover it so that every corner looks like the picture.")
        return _("Cover it, using every shape in the envelope.")


def _uniform(name: str, *corner: int, size: float = 30) -> tuple[str, Challenge]:
    shapes = tuple(REGULAR[count] for count in sorted(set(corner)))
    family: Family = "regular" if len(shapes) == 1 else "semiregular"
    return ".".join(map(str, corner)), Challenge(name, family, shapes, corner, size)


CHALLENGES = {
    "diamonds": Challenge(N_("Only diamonds"), "first", ("diamond",)),
    "trapezoids": Challenge(N_("Only trapezoids"), "first", ("trapezoid",)),
    "handful": Challenge(N_("Three kinds at once"), "first", ("square", "triangle", "diamond")),
    "pentagons": Challenge(
        N_("The pentagon puzzle"), "first", ("pentagon",), (5, 5, 5), possible=False
    ),
} | dict(
    [
        _uniform(N_("Checkerboard"), 4, 4, 4, 4),
        _uniform(N_("Mountains"), 3, 3, 3, 3, 3, 3),
        _uniform(N_("Honeycomb"), 6, 6, 6, size=24),
        _uniform(N_("Kitchen floor"), 4, 8, 8, size=20),
        _uniform(N_("Stars"), 3, 6, 3, 6, size=24),
        _uniform(N_("Little houses"), 3, 3, 3, 4, 4),
        _uniform(N_("Dancing squares"), 3, 3, 4, 3, 4),
        _uniform(N_("Ferris wheels"), 3, 4, 6, 4, size=24),
        _uniform(N_("Pinwheels"), 3, 3, 3, 3, 6, size=24),
        _uniform(N_("Sunshine"), 3, 12, 12, size=18),
        _uniform(N_("Rose window"), 4, 6, 12, size=18),
    ]
)


def check_challenge(design: Design, covered: bool) -> ChallengeResult:
    """How a design stands with its challenge, given whether it truly covers its surface."""
    challenge = CHALLENGES[design.challenge or ""]
    if {piece.shape for piece in design.pieces} != set(challenge.shapes):
        return {"met": False, "wrong": []}
    if not challenge.corner:
        return {"met": covered, "wrong": []}
    wanted = challenge.angles
    found = list(_inner_corners(design))
    if not challenge.possible:
        met = any(_has_angles(wanted, wedges) and _do_not_overlap(wedges) for _, wedges in found)
        return {"met": met, "wrong": []}
    # Until the surface is covered, a corner that is short of 360° may simply be unfinished.
    wrong = [
        point
        for point, wedges in found
        if (covered or round(sum(w.angle for w in wedges)) == 360)
        and not _has_angles(wanted, wedges)
    ]
    return {"met": covered and bool(found) and not wrong, "wrong": wrong[:MAX_SHOWN]}


def _inner_corners(design: Design) -> Iterator[tuple[Point, list[Wedge]]]:
    surface = design.surface_ring
    edges = list(sides(surface))
    rings = (one.matrix.apply(design.ring(one.shape)) for one in design.placed_shapes())
    for point, wedges in corners(rings):
        # A corner on the very edge of the surface needs no shapes beyond it.
        short = round(sum(w.angle for w in wedges)) != 360
        if contains(surface, point) and not (
            short and any(distance(point, nearest(point, p, q)) < 0.01 for p, q in edges)
        ):
            yield point, wedges


def _has_angles(wanted: list[int], wedges: list[Wedge]) -> bool:
    """Whether the angles are the wanted ones, starting anywhere and going either way round."""
    angles = [round(wedge.angle) for wedge in wedges]
    return any(
        way[start:] + way[:start] == wanted
        for way in (angles, angles[::-1])
        for start in range(len(angles))
    )


def _do_not_overlap(wedges: list[Wedge]) -> bool:
    following = [*wedges[1:], wedges[0]]
    return all(
        (after.start - wedge.start) % 360 > wedge.angle - 0.01
        for wedge, after in zip(wedges, following, strict=True)
    )
