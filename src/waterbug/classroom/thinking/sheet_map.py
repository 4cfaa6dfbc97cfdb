"""A sheet's cells on a grid, and the short SVG paths that colour them.

A cell is `SIDE` units square. A run of colour is one stroke as thick as a cell, so that thirty
sheets which change all the time cost little to draw and to send.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any

from waterbug.coach import patterns
from waterbug.coach.conjectures.conjecture import numbers_on
from waterbug.core.game import Game
from waterbug.core.i18n import language
from waterbug.core.scene import Scene

from .positions import on_small_board, picture_of, request_for

SIDE = 100
_KEPT_STROKES = 2_048

Colours = tuple[int | None, ...]
"""For each cell in reading order, the index of a choice."""
Strokes = Mapping[int, str]
"""Path data, by choice."""


class SheetMap:
    """A cell is known by its place in reading order."""

    def __init__(self, game: Game[Any], number: int) -> None:
        self.game, self.number = game, number
        self.pattern = pattern = patterns.sheet(game, number)
        self.cells, self.choices = pattern.cases, patterns.choices(pattern)
        self.across, self.down = max(map(len, pattern.cells)), len(pattern.cells)
        self.corners = [
            (SIDE * x, SIDE * y)
            for y, row in enumerate(pattern.cells)
            for x, cell in enumerate(row)
            if cell
        ]
        self.keys = [*map(str, range(len(self.cells)))]
        """Each cell's entry in a child's progress."""
        self._stroke = lru_cache(maxsize=_KEPT_STROKES)(self._through)
        self._numbers = numbers_on(pattern) if pattern.topic else [() for _cell in self.cells]

    @cached_property
    def smallest_first(self) -> list[int]:
        """The cells in the order in which they are best talked about. Finished games come last."""
        sizes = zip(self.cells, self._numbers, strict=True)
        keys = [(cell.match.over, sum(numbers), numbers) for cell, numbers in sizes]
        return sorted(range(len(keys)), key=keys.__getitem__)

    def name(self, cell: int) -> str:
        """In a sentence."""
        topic = self.pattern.topic
        return topic.name(self._numbers[cell]) if topic else self.cells[cell].text

    def picture(self, cell: int) -> Scene:
        return self.cells[cell].picture or picture_of(on_small_board(self.cells[cell].match))

    def request(self, cell: int) -> Mapping[str, object] | None:
        return request_for(self.cells[cell].match)

    def strokes(self, colours: Sequence[int | None]) -> Strokes:
        """Each cell in one colour, or none."""
        paths: dict[int, str] = defaultdict(str)
        first = 0
        for choice, run in groupby(colours):
            end = first + len([*run])
            if choice is not None:
                paths[choice] += self._stroke(first, end)
            first = end
        return paths

    def shares(self, counts: Sequence[Sequence[int]], total: int, middle: int) -> Strokes:
        """Each cell divided by how many of `total` chose what, along a line `middle` down it."""
        paths: dict[int, str] = defaultdict(str)
        for (x, y), chosen in zip(self.corners, counts, strict=True):
            so_far = 0
            for choice, count in enumerate(chosen):
                if count:
                    left, so_far = x + SIDE * so_far // total, so_far + count
                    paths[choice] += f"M{left} {y + middle}H{x + SIDE * so_far // total}"
        return paths

    def dots(self, cells: Iterable[int]) -> str:
        """A point in a corner of each, for a stroke with round ends."""
        corners = map(self.corners.__getitem__, cells)
        return "".join(f"M{x + 83} {y + 17}h0" for x, y in corners)

    def _through(self, first: int, end: int) -> str:
        """A stroke through a run of cells, broken at each gap and at the end of each row."""
        pieces: list[list[int]] = []
        for x, y in self.corners[first:end]:
            if pieces and pieces[-1][1:] == [y, x]:
                pieces[-1][-1] += SIDE
            else:
                pieces.append([x, y, x + SIDE])
        return "".join(f"M{x} {y + SIDE // 2}H{right}" for x, y, right in pieces)


def map_of(game: Game[Any], number: int) -> SheetMap:
    return _map(game, number, language())


@lru_cache(maxsize=32)
def _map(game: Game[Any], number: int, _language: str) -> SheetMap:
    return SheetMap(game, number)
