"""The ground, water and plants behind the pieces."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from waterbug.core.scene import Group, Path, Point, Rect, Scene, Shape

from .caching import cached_drawing
from .palette import BARK, FOAM, GRASS, LEAF, REED, SAND, WATER, WHITE


@lru_cache(maxsize=512)
def ground(width: float, height: float, fill: str, edge: str) -> Rect:
    """The ground that a board stands on."""
    return Rect(4, 4, width - 8, height - 8, 34, fill=fill, stroke=edge, width=8)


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


@cached_drawing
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
    back = Rect(0, 0, width, 200, 30, fill=fill)
    return Scene(width, 200, [back, Group(shapes, width / 2, 100)])
