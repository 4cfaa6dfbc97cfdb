"""The colours of the pond, a little geometry, and the marks that every board uses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, wraps
from math import cos, pi, radians, sin
from typing import ParamSpec

from waterbug.core.scene import Ellipse, Group, Path, Point, Rect, Scene, Shape

INK = "#17394d"
SOFT_INK = "#466275"
WHITE = "#ffffff"
PAPER = "#fffaf0"
EDGE = "#dcc9a3"
SAND = "#f6e5bb"
WOOD = "#e2b676"
BARK = "#9a6a35"
WATER = "#6cc3e3"
DEEP = "#2f93c2"
FOAM = "#d5f1fa"
GRASS = "#b6dd8f"
LEAF = "#74bd62"
REED = "#2f7d45"
ACCENT = "#c9256f"
"""Kept for "your move": what can be touched, and what is selected."""
BLUSH = "#fde3ee"
GOLD = "#ffd95a"


Arguments = ParamSpec("Arguments")


def drawn_once(draw: Callable[Arguments, list[Shape]]) -> Callable[Arguments, list[Shape]]:
    """Keep a drawing that has no translated words. A school asks for it many times a second."""
    kept: Callable[..., list[Shape]] = lru_cache(maxsize=512)(draw)

    @wraps(draw)
    def again(*arguments: Arguments.args, **named: Arguments.kwargs) -> list[Shape]:
        return list(kept(*arguments, **named))

    return again


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at an angle clockwise from straight up."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def ring(count: int, radius: float, turn: float = 0, centre: Point = (0, 0)) -> list[Point]:
    """The corners of a regular polygon, clockwise from the top."""
    return [polar(centre, radius, turn + 360 * corner / count) for corner in range(count)]


def line(points: Iterable[Point]) -> str:
    """Path data through some points."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    """Path data round some points."""
    return line(points) + "Z"


def star(radius: float) -> str:
    """Path data for a five-pointed star about the origin."""
    return polygon(polar((0, 0), radius * (0.48 if i % 2 else 1), 36 * i) for i in range(10))


def snake(count: int, across: int, step: float, corner: Point) -> list[Point]:
    """Places along one long row that winds to and fro, so that it fits a small screen."""
    cells = (divmod(index, across) for index in range(count))
    return [
        (corner[0] + step * (across - 1 - col if row % 2 else col), corner[1] + step * row)
        for row, col in cells
    ]


def mat(width: float, height: float, fill: str, edge: str) -> Rect:
    """The ground that a board stands on."""
    return Rect(4, 4, width - 8, height - 8, 34, fill=fill, stroke=edge, width=8)


@lru_cache(maxsize=512)
def invitation(at: Point, radius: float) -> Group:
    """A dashed ring round something that can be touched, on white so that it shows anywhere."""
    dashes = Ellipse(0, 0, radius, stroke=ACCENT, width=5, dash=radius * pi / 12)
    return Group([Ellipse(0, 0, radius, stroke=WHITE, width=10), dashes], *at)


def selection(at: Point, radius: float) -> Ellipse:
    """A solid ring round what has been touched."""
    return Ellipse(*at, radius, fill=BLUSH, stroke=ACCENT, width=8)


def ghost(at: Point, radius: float, colour: str = SOFT_INK) -> Ellipse:
    """Where something was until the last move."""
    return Ellipse(*at, radius, stroke=colour, width=3.5, dash=8, opacity=0.7)


def tick(at: Point, colour: str = ACCENT) -> Group:
    """A tick on a small disc."""
    disc = Ellipse(0, 0, 17, fill=colour, stroke=WHITE, width=3)
    return Group([disc, Path("M-8 0L-2 7L8 -6", stroke=WHITE, width=4.5)], *at)


def cross(at: Point, size: float, colour: str = ACCENT) -> Group:
    """A cross, with a pale edge so that it shows on anything."""
    d = f"M{-size} {-size}L{size} {size}M{size} {-size}L{-size} {size}"
    strokes = (WHITE, size * 0.6), (colour, size * 0.36)
    return Group([Path(d, stroke=stroke, width=width) for stroke, width in strokes], *at)


@lru_cache(maxsize=512)
def lily_pad(at: Point, radius: float, angle: float = 0) -> Group:
    """A leaf with its notch at the top before it is turned."""
    leaf = "M0 -12L11 -38C48 -26 52 38 0 40C-52 38 -48 -26 -11 -38Z"
    veins = "M0 -8L0 26M0 -8L22 14M0 -8L-22 14"
    shapes = [
        Path(leaf, fill="#ddf3c4", stroke=LEAF, width=2.5),
        Path(veins, stroke=GRASS, width=2),
    ]
    return Group(shapes, *at, angle=angle, scale=radius / 40)


@lru_cache(maxsize=512)
def reeds(at: Point, scale: float = 1, mirror: bool = False) -> Group:
    """A clump of bulrushes growing up from a point."""
    blades = "M-6 0Q-10 -40 -34 -62Q-2 -44 2 0ZM4 0Q10 -44 36 -56Q16 -34 12 0Z"
    return Group(
        [
            Path("M0 0Q2 -50 -4 -92M6 0Q8 -40 16 -76", stroke=REED, width=3.5),
            Path("M-3 -82L-1 -62M14 -68L11 -52", stroke=BARK, width=11),
            Path(blades, fill=LEAF, stroke=REED, width=2),
        ],
        *at,
        scale=scale,
        mirror=mirror,
    )


@lru_cache(maxsize=512)
def cloud(at: Point, scale: float = 1) -> Group:
    """A small cloud, flat underneath."""
    puffs = "M-34 14C-58 14 -56 -14 -32 -11C-28 -36 8 -38 14 -16C40 -28 62 14 34 14Z"
    return Group([Path(puffs, fill=WHITE)], *at, scale=scale)


@lru_cache(maxsize=512)
def ripple(at: Point, scale: float = 1) -> Group:
    """A wavelet on the water."""
    wave = Path("M-24 0Q-16 -8 -8 0Q0 8 8 0Q16 -8 24 0", stroke=WHITE, width=4, opacity=0.7)
    return Group([wave], *at, scale=scale)


@drawn_once
def pool(left: float, top: float, width: float, height: float) -> list[Shape]:
    """A strip of water with a sandy edge, and reeds at each end. It is only scenery."""
    middle, scale = top + height / 2, height / 80
    return [
        Rect(left, top, width, height, height / 2, fill=WATER, stroke=SAND, width=9 * scale),
        *(ripple((left + width * share, middle), scale * 0.8) for share in (0.2, 0.52, 0.8)),
        lily_pad((left + width * 0.35, middle), height * 0.33, 50),
        lily_pad((left + width * 0.66, middle), height * 0.25, -110),
        reeds((left + 18 * scale, top + height), scale * 0.95),
        reeds((left + width - 18 * scale, top + height), scale * 0.8, mirror=True),
    ]


def vignette(shapes: Sequence[Shape], width: float = 240, fill: str = FOAM) -> Scene:
    """A small picture of shapes drawn about the origin."""
    ground = Rect(0, 0, width, 200, 30, fill=fill)
    return Scene(width, 200, [ground, Group(shapes, width / 2, 100)])
