"""Counters, bugs, pennies and pebbles. Each is drawn about the origin, with a radius near 40."""

from __future__ import annotations

from waterbug.core.badges import Badge
from waterbug.core.scene import Ellipse, Group, Path, Scene, Shape, Text

from .caching import cached_drawing
from .geometry import polygon, ring, star
from .palette import INK, WHITE

# A shape for each colour, so that colour is never the only cue.
_EMBLEMS = (
    polygon(ring(16, 12)),
    star(18),
    polygon(ring(3, 17)),
    polygon(ring(4, 17, 45)),
    polygon(ring(4, 17)),
    "M-5 -15L5 -15L5 -5L15 -5L15 5L5 5L5 15L-5 15L-5 5L-15 5L-15 -5L-5 -5Z",
    "M0 15C-26 -2 -12 -22 0 -7C12 -22 26 -2 0 15Z",
    "M6 -16C-20 -16 -20 16 6 16C-6 8 -6 -8 6 -16Z",
)
_PEBBLES = (
    "M-44 6C-46 -18 -22 -31 2 -30C28 -30 46 -14 44 8C42 26 20 31 -2 31C-24 31 -42 24 -44 6Z",
    "M-43 10C-44 -10 -30 -30 -6 -31C18 -32 44 -20 45 2C46 24 24 31 0 31C-20 31 -42 28 -43 10Z",
    "M-45 0C-42 -22 -16 -28 8 -31C32 -32 44 -10 43 10C42 28 16 31 -6 31C-30 31 -47 20 -45 0Z",
)
_STONE_COLOURS = (("#9fb0bd", "#566a79"), ("#c2ad98", "#7b6450"), ("#8fa8a3", "#4d6964"))


def _shadow(rx: float, ry: float) -> Ellipse:
    return Ellipse(1, 6, rx, ry, fill=INK, opacity=0.22)


def emblem(badge: Badge) -> Shape:
    """The mark of a badge: its shape, or its number when there are more players than shapes."""
    if badge.players > len(_EMBLEMS):
        return Text(0, 0, str(badge.number), 34, fill=badge.ink)
    return Path(_EMBLEMS[badge.number - 1], fill=badge.ink, opacity=0.9)


def counter(badge: Badge) -> list[Shape]:
    """A plastic counter."""
    return _counter(badge.unnamed)


@cached_drawing
def _counter(badge: Badge) -> list[Shape]:
    return [
        _shadow(40, 39),
        Ellipse(0, 0, 39, fill=badge.colour, stroke=badge.dark, width=3.5),
        Ellipse(0, 0, 28, stroke=badge.dark, width=2, opacity=0.35),
        emblem(badge),
    ]


def token(badge: Badge) -> Scene:
    """A player's counter as a picture by itself."""
    return Scene(90, 90, [Group(counter(badge), 45, 43)])


def bug(badge: Badge) -> list[Shape]:
    """A water bug, head up."""
    return _bug(badge.unnamed)


@cached_drawing
def _bug(badge: Badge) -> list[Shape]:
    limbs = "M14 -10L33 -20L37 -37M18 4L41 3L52 14M15 19L33 30L35 49M5 -39Q8 -52 18 -55"
    side: list[Shape] = [Path(limbs, stroke=INK, width=3.8)]
    eye = [Ellipse(8, -32, 7, fill=WHITE), Ellipse(7.5, -34, 3.2, fill=INK)]
    return [
        *side,
        Group(side, mirror=True),
        Ellipse(0, -26, 17, 15, fill=INK),
        Ellipse(0, 9, 27, 32, fill=badge.colour, stroke=INK, width=4),
        Path("M-16 -2Q-14 -12 -6 -15", stroke=WHITE, width=3.5, opacity=0.6),
        Group([emblem(badge)], 0, 11, scale=0.85),
        *eye,
        Group(eye, mirror=True),
    ]


@cached_drawing
def penny(face: Shape | None = None) -> list[Shape]:
    """A copper coin, with a 1 on it unless it is given another face."""
    return [
        _shadow(39, 38),
        Ellipse(0, 0, 38, fill="#e19a5b", stroke="#8a4a1c", width=3.5),
        Ellipse(0, 0, 30, stroke="#a85f27", width=2.5, dash=4.7),
        Path("M-24 -12Q-19 -23 -8 -26", stroke="#ffe0bd", width=3.5),
        face or Text(0, 0, "1¢", 28, fill="#7a3d13"),
    ]


@cached_drawing
def pebble(variety: int) -> list[Shape]:
    """A river stone. Its shape and colour depend on `variety` alone."""
    fill, edge = _STONE_COLOURS[variety * 7 // 2 % 3]
    return [
        Path(_PEBBLES[variety % 3], fill=fill, stroke=edge, width=3.5),
        Path("M-28 -6Q-20 -19 -4 -20", stroke=WHITE, width=5, opacity=0.55),
        Path("M18 12L19 12M27 3L28 3M8 19L9 19", stroke=edge, width=3.5, opacity=0.6),
    ]
