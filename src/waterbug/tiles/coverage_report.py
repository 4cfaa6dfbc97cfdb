"""The coverage check's reply, which the server can name without loading `polygons`."""

from typing_extensions import TypedDict

from waterbug.core.scene import Point

MAX_SHOWN = 400
"""Of gaps, of overlaps, and of wrong corners."""


class FaultRegion(TypedDict):
    """A gap or an overlap, in millimetres. `at` lies inside it, and `width` is its mean width."""

    rings: list[list[Point]]
    at: Point
    share: float
    width: float


class ChallengeResult(TypedDict):
    """`wrong` holds corners that break the challenge's rule."""

    met: bool
    wrong: list[Point]


class CoverageReport(TypedDict):
    """`covered` and `overlapped` are shares of the surface."""

    complete: bool
    covered: float
    overlapped: float
    gaps: list[FaultRegion]
    overlaps: list[FaultRegion]
    challenge: ChallengeResult | None
