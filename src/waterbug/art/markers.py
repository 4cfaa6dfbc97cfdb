"""What every board draws to show what can be touched, is selected, or has just happened."""

from __future__ import annotations

from functools import lru_cache
from math import pi

from waterbug.core.scene import Ellipse, Group, Path, Point

from .palette import ACCENT, BLUSH, SOFT_INK, WHITE


@lru_cache(maxsize=512)
def touchable(at: Point, radius: float) -> Group:
    """A dashed ring round something that can be touched, on white so that it shows anywhere."""
    dashes = Ellipse(0, 0, radius, stroke=ACCENT, width=5, dash=radius * pi / 12)
    return Group([Ellipse(0, 0, radius, stroke=WHITE, width=10), dashes], *at)


@lru_cache(maxsize=512)
def selection(at: Point, radius: float) -> Ellipse:
    """A solid ring round what has been touched."""
    return Ellipse(*at, radius, fill=BLUSH, stroke=ACCENT, width=8)


@lru_cache(maxsize=512)
def last_place(at: Point, radius: float, colour: str = SOFT_INK) -> Ellipse:
    """Where something was until the last move."""
    return Ellipse(*at, radius, stroke=colour, width=3.5, dash=8, opacity=0.7)


@lru_cache(maxsize=512)
def tick(at: Point, colour: str = ACCENT) -> Group:
    """A tick on a small disc."""
    disc = Ellipse(0, 0, 17, fill=colour, stroke=WHITE, width=3)
    return Group([disc, Path("M-8 0L-2 7L8 -6", stroke=WHITE, width=4.5)], *at)


@lru_cache(maxsize=512)
def cross(at: Point, size: float, colour: str = ACCENT) -> Group:
    """A cross, with a pale edge so that it shows on anything."""
    d = f"M{-size} {-size}L{size} {size}M{size} {-size}L{-size} {size}"
    strokes = (WHITE, size * 0.6), (colour, size * 0.36)
    return Group([Path(d, stroke=stroke, width=width) for stroke, width in strokes], *at)
