"""Drawings for the teacher and the projector: QR codes, votes on a board, and bar charts."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, starmap
from math import ceil, dist, inf

import segno

from waterbug.art import geometry, palette
from waterbug.classroom.state import Activity
from waterbug.core.board import View, board_of
from waterbug.core.lesson import lesson_of
from waterbug.core.scene import Ellipse, Group, Path, Point, Rect, Scene, Shape, Text
from waterbug.core.strategy import GameKind, strategy_of

_QUIET_MODULES = 4
_MOST_BARS = 16
_LARGEST, _SMALLEST = 1 / 26, 1 / 44
"""A bubble's radius, as a share of the board's size."""
_ALONG = (2 / 3, 1 / 2, 0.4)
"""How far along a move from one place to another its bubble may go."""
# By place in the order of play, from a draw. They differ in lightness too, not in hue alone.
_PLACES = (palette.WHITE, "#14597a", palette.GOLD, palette.LEAF, "#8e5ad0", "#f48fc0", palette.BARK)


@lru_cache(maxsize=256)
def qr_code(link: str) -> Scene:
    """A link for a camera."""
    rows = segno.make_qr(link, error="m").matrix
    side = len(rows) + 2 * _QUIET_MODULES
    dark = "".join(
        geometry.polygon([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]).replace(".0", "")
        for y, row in enumerate(rows, _QUIET_MODULES)
        for x, module in enumerate(row, _QUIET_MODULES)
        if module
    )
    return Scene(
        side, side, [Rect(0, 0, side, side, 2, fill=palette.WHITE), Path(dark, fill="#000000")]
    )


def votes_on_board(activity: Activity, totals: Counter[str]) -> Scene:
    """A poll's position with the votes where each move is made, and a tick on each best one."""
    match = activity.match()
    # A choice of dice, or an answer, is made in no one place. Its votes are only listed.
    if strategy_of(match.game).kind is GameKind.QUIZ:
        return lesson_of(match.game).picture(match)
    scene = board_of(match.game).scene(View.of(match))
    if strategy_of(match.game).kind is GameKind.DICE:
        return scene
    return replace(scene, shapes=[*scene.shapes, *_marks(activity, totals, scene)])


def _marks(activity: Activity, totals: Counter[str], scene: Scene) -> list[Shape]:
    """A bubble just where each voted or best move is made. In a crowd, only the best get one."""
    best = [move for move, value in activity.values.items() if value["best"]]
    size, labels = max(scene.width, scene.height), list(_labels(scene.shapes))
    for moves in (dict.fromkeys([*totals, *best]), best):
        ways = {move: places for move in moves if (places := activity.places.get(move))}
        spreads = (
            [_clear_of(labels, _part_way(way, along), _LARGEST * size) for way in ways.values()]
            for along in _ALONG
        )
        centres = max(spreads, key=lambda centres: _room(centres, size))
        if (radius := _room(centres, size)) >= _SMALLEST * size:
            lines = [_stroke(way, radius) for way in ways.values() if way[0] != way[-1]]
            bubbles = [
                _bubble(centre, radius, totals[move], move in best)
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


def _room(centres: Sequence[Point], size: float) -> float:
    """The radius at which no two bubbles overlap."""
    return min(_LARGEST * size, min(starmap(dist, combinations(centres, 2)), default=inf) / 2)


def _stroke(way: Sequence[Sequence[float]], radius: float) -> Path:
    """It stops short of both ends, which would otherwise be hidden."""
    line = geometry.line([_part_way(way, 0.2), _part_way(way, 0.85)])
    return Path(line, stroke=palette.INK, width=radius / 3, opacity=0.55)


def _bubble(centre: Point, radius: float, count: int, best: bool) -> Group:
    shapes: list[Shape] = [
        Ellipse(
            0, 0, 24, fill=palette.REED if best else palette.INK, stroke=palette.WHITE, width=3
        ),
        Text(0, 0, str(count), 28 if count < 100 else 21, fill=palette.WHITE),
    ]
    if best:
        shapes.append(Ellipse(21, -21, 12, fill=palette.WHITE, stroke=palette.INK, width=2))
        shapes.append(Path("M15 -21L19.5 -16L27 -26", stroke=palette.REED, width=3.5))
    return Group(shapes, *centre, scale=radius / 24)


def swatch(place: int) -> Scene:
    """The key to a place's colour."""
    return Scene(20, 20, [_block(1, 1, 18, 18, place)])


def shares(wins: Counter[int], places: list[int]) -> Scene:
    """One bar, divided among the places that won."""
    x, blocks = 1.0, []
    for place in places:
        if width := 298 * wins[place] / max(1, wins.total()):
            blocks.append(_block(x, 1, width, 26, place))
        x += width
    return Scene(300, 28, blocks)


def bins(spread: Mapping[int, Counter[int]]) -> dict[str, Counter[int]]:
    """Values from the least to the most with none left out, in ranges if they are many."""
    least, most = min(spread), max(spread)
    step = ceil((most - least + 1) / _MOST_BARS)
    step = step if step <= 2 else 5 * ceil(step / 5)
    grouped: dict[int, Counter[int]] = defaultdict(Counter)
    for value, wins in spread.items():
        grouped[value // step] += wins
    return {
        f"{n * step}–{n * step + step - 1}" if step > 1 else str(n): grouped[n]
        for n in range(least // step, most // step + 1)
    }


def histogram(columns: Mapping[str, Counter[int]]) -> Scene:
    """A bar for each label, with its count above it, stacked by who won."""
    width, floor, top = 480, 170, 26
    pitch = min(80, width / len(columns))
    unit = (floor - top) / max(wins.total() for wins in columns.values())
    size = min(20, pitch * 1.55 / max(map(len, columns)))

    def bars() -> Iterator[Shape]:
        left = (width - pitch * len(columns)) / 2
        for index, (label, wins) in enumerate(columns.items()):
            x, y = left + pitch * (index + 0.5), float(floor)
            for place in sorted(wins):
                y -= unit * wins[place]
                yield _block(x - pitch * 0.4, y, pitch * 0.8, unit * wins[place], place)
            if wins:
                yield Text(x, y - 12, str(wins.total()), 16, fill=palette.SOFT_INK)
            yield Text(x, floor + 17, label, size, fill=palette.INK)

    return Scene(
        width, 200, [*bars(), Path(f"M2 {floor}L478 {floor}", stroke=palette.INK, width=2)]
    )


def _block(x: float, y: float, width: float, height: float, place: int) -> Rect:
    fill = _PLACES[(place - 1) % (len(_PLACES) - 1) + 1 if place else 0]
    return Rect(x, y, width, height, 3, fill=fill, stroke=palette.INK, width=1.5)
