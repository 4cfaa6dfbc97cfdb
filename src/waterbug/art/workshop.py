"""The workshop's picture on the home page: a board half drawn, a rule card and a pencil."""

from __future__ import annotations

from waterbug.core.badges import Badge
from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Shape

from .palette import ACCENT, BARK, BLUSH, EDGE, FOAM, GOLD, INK, SAND, SOFT_INK, WATER, WHITE
from .pieces import counter
from .scenery import ground


def workshop_picture() -> Scene:
    points = [(60, 215), (150, 215), (240, 215), (105, 140), (195, 140), (150, 65)]
    board: list[Shape] = [
        Path("M195 140L240 215L60 215L150 65M195 140L105 140L150 215Z", stroke=BARK, width=7),
        Path("M195 140L150 65", stroke=ACCENT, width=6, dash=9),
        *(Ellipse(x, y, 14, fill=SAND, stroke=BARK, width=5) for x, y in points),
        Group(counter(Badge(1)), *points[0], scale=0.6),
        Group(counter(Badge(2)), *points[4], scale=0.6),
    ]
    card: list[Shape] = [
        Rect(0, 0, 86, 62, 10, fill=WHITE, stroke=EDGE, width=4),
        Path("M14 18L70 18M14 42L28 42", stroke=SOFT_INK, width=6),
        Rect(40, 31, 32, 22, 8, fill=BLUSH, stroke=ACCENT, width=3),
    ]
    pencil: list[Shape] = [
        Rect(90, -12, 26, 24, 7, fill=ACCENT, stroke=INK, width=3),
        Rect(26, -12, 74, 24, fill=GOLD, stroke=INK, width=3),
        Path("M0 0L26 -12L26 12Z", fill=SAND, stroke=INK, width=3),
        Path("M0 0L10 -4L10 4Z", fill=INK),
    ]
    shapes = [
        ground(300, 270, FOAM, WATER),
        *board,
        Group(card, 18, 42, angle=-12),
        Group(pencil, 172, 88, angle=-32),
    ]
    return Scene(300, 270, shapes)
