"""A vote, drawn on its board: each move's count, or the letter that it goes by."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, starmap
from math import dist, inf
from typing import Any

from waterbug.art import geometry, palette
from waterbug.core.board import View, board_of
from waterbug.core.lesson import lesson_of
from waterbug.core.match import Match
from waterbug.core.scene import Ellipse, Group, Path, Point, Scene, Shape, Text
from waterbug.core.strategy import GameKind, strategy_of

MovePlaces = Mapping[str, list[list[float]]]
"""The points on a board that are touched to make each move."""

_LARGEST, _SMALLEST = 1 / 26, 1 / 44
"""A bubble's radius, as a share of the board's size."""
_ALONG = (2 / 3, 1 / 2, 0.4)
"""How far along a move from one place to another its bubble may go."""


def votes_on_board(
    match: Match[Any],
    places: MovePlaces,
    totals: Mapping[str, int | str],
    best: Sequence[str],
    largest: float = _LARGEST,
) -> Scene:
    """A poll's position with the votes where each move is made, and a tick on each best one."""
    # A choice of dice, or an answer, is made in no one place. Its votes are only listed.
    if strategy_of(match.game).kind is GameKind.QUIZ:
        return lesson_of(match.game).picture(match)
    scene = board_of(match.game).scene(View.of(match))
    if strategy_of(match.game).kind is GameKind.DICE:
        return scene
    return replace(scene, shapes=[*scene.shapes, *_marks(scene, places, totals, best, largest)])


def _marks(
    scene: Scene,
    places: MovePlaces,
    totals: Mapping[str, int | str],
    best: Sequence[str],
    largest: float,
) -> list[Shape]:
    """A bubble just where each voted or best move is made. In a crowd, only the best get one."""
    size, labels = max(scene.width, scene.height), list(_labels(scene.shapes))
    for moves in (dict.fromkeys([*totals, *best]), best):
        ways = {move: way for move in moves if (way := places.get(move))}
        spreads = (
            [_clear_of(labels, _part_way(way, along), largest * size) for way in ways.values()]
            for along in _ALONG
        )
        centres = max(spreads, key=lambda centres: _largest_radius(centres, largest * size))
        if (radius := _largest_radius(centres, largest * size)) >= _SMALLEST * size:
            lines = [_stroke(way, radius) for way in ways.values() if way[0] != way[-1]]
            bubbles = [
                _bubble(centre, radius, str(totals.get(move, 0)), move in best)
                for move, centre in zip(ways, centres, strict=True)
            ]
            return [*lines, *bubbles]
    return []


def _labels(shapes: Sequence[Shape]) -> Iterator[Point]:
    """Where a board has its own numbers and words."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.x, shape.y
        elif isinstance(shape, Group) and not shape.angle:
            for x, y in _labels(shape.shapes):
                yield shape.x + shape.scale * x, shape.y + shape.scale * y


def _clear_of(labels: Sequence[Point], centre: Point, radius: float) -> Point:
    """A bubble that would hide a number sits on its shoulder instead."""
    hides = any(dist(centre, label) < radius / 2 for label in labels)
    return (centre[0] - 0.6 * radius, centre[1] - 1.6 * radius) if hides else centre


def _part_way(way: Sequence[Sequence[float]], along: float) -> Point:
    (x0, y0), (x1, y1) = way[0], way[-1]
    return x0 + along * (x1 - x0), y0 + along * (y1 - y0)


def _largest_radius(centres: Sequence[Point], most: float) -> float:
    """The radius at which no two bubbles overlap."""
    return min(most, min(starmap(dist, combinations(centres, 2)), default=inf) / 2)


def _stroke(way: Sequence[Sequence[float]], radius: float) -> Path:
    """It stops short of both ends, which would otherwise be hidden."""
    line = geometry.line([_part_way(way, 0.2), _part_way(way, 0.85)])
    return Path(line, stroke=palette.INK, width=radius / 3, opacity=0.55)


def _bubble(centre: Point, radius: float, label: str, best: bool) -> Group:
    shapes: list[Shape] = [
        Ellipse(
            0, 0, 24, fill=palette.REED if best else palette.INK, stroke=palette.WHITE, width=3
        ),
        Text(0, 0, label, 28 if len(label) < 3 else 21, fill=palette.WHITE),
    ]
    if best:
        shapes.append(Ellipse(21, -21, 12, fill=palette.WHITE, stroke=palette.INK, width=2))
        shapes.append(Path("M15 -21L19.5 -16L27 -26", stroke=palette.REED, width=3.5))
    return Group(shapes, *centre, scale=radius / 24)
