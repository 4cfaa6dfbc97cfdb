"""Points and path data."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, radians, sin

from waterbug.core.scene import Point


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
