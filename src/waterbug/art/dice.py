"""Dice of the right shapes, drawn about the origin with a radius near 50."""

from __future__ import annotations

from waterbug.core.scene import Ellipse, Path, Point, Rect, Shape, Text

from .caching import cached_drawing
from .geometry import line, polygon, ring
from .palette import INK

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8)}
_PIPS[6] = (0, 2, 3, 5, 6, 8)
# The colours of the top face and of the sides.
_COLOURS = {
    4: ("#ffe9a8", "#f2c654"),
    6: ("#ffffff", "#d5dde3"),
    8: ("#cdeffc", "#79c5e4"),
    10: ("#ffd9c2", "#f5a878"),
    12: ("#e7d9fb", "#b596e8"),
    20: ("#d6f2c6", "#8fce73"),
}


@cached_drawing
def die(sides: int, face: int) -> list[Shape]:
    """A die showing a face, or a question mark for face 0."""
    top, side = _COLOURS.get(sides, ("#fde3ee", "#f0a6c6"))
    number = Text(0, 0, str(face or "?"), 36 if face > 9 else 42, fill=INK)
    if sides == 6:
        pips: list[Shape] = [
            Ellipse((spot % 3 - 1) * 21, (spot // 3 - 1) * 21 - 3, 8, fill=INK)
            for spot in _PIPS.get(face, ())
        ]
        return [
            Rect(-43, -44, 86, 90, 17, fill=side, stroke=INK, width=4),
            Rect(-40, -41, 80, 77, 14, fill=top),
            *(pips or [number]),
        ]
    outline, front, edges = _solid(sides)
    return [
        Path(polygon(outline), fill=side, stroke=INK, width=4),
        Path(polygon(front), fill=top, stroke=INK, width=2),
        *([Path("".join(map(line, edges)), stroke=INK, width=2)] if edges else []),
        number,
    ]


def _solid(sides: int) -> tuple[list[Point], list[Point], list[tuple[Point, Point]]]:
    """A die seen from above its top face: the outline, that face, and the other edges."""
    if sides == 4:
        return ring(3, 62, centre=(0, 8)), ring(3, 52, centre=(0, 8)), []
    if sides == 8:
        return ring(6, 55), ring(3, 55), []
    if sides == 10:
        outline: list[Point] = [(0, -55), (52, -10), (52, 16), (0, 53), (-52, 16), (-52, -10)]
        kite: list[Point] = [(0, -55), (34, 16), (0, 35), (-34, 16)]
        return outline, kite, list(zip(kite[1:], outline[2:5], strict=True))
    if sides == 12:
        outline, front = ring(10, 54), ring(5, 37)
        return outline, front, list(zip(front, outline[::2], strict=True))
    if sides == 20:
        outline, front = ring(6, 56), ring(3, 44)
        return (
            outline,
            front,
            [(front[i], outline[2 * i + j - 2]) for i in range(3) for j in (1, 2, 3)],
        )
    # No regular solid has this many faces, so it is a spinning top with that many edges, or a coin.
    corners = sides if sides > 4 else 24
    return ring(corners, 52), ring(corners, 40), []
