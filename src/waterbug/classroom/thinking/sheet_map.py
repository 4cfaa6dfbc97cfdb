"""A sheet's cells on a grid, and the short SVG paths that colour them.

A cell is `SIDE` units square. A run of colour is one stroke as thick as a cell, so that thirty
sheets which change all the time cost little to draw and to send.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from waterbug.coach import patterns
from waterbug.coach.conjectures.conjecture import numbers_on
from waterbug.core.game import Game
from waterbug.core.i18n import language
from waterbug.core.scene import Scene

from .positions import on_small_board, picture_of, request_for

SIDE = 100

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
        runs: list[list[int]] = []
        for (x, y), choice in zip(self.corners, colours, strict=True):
            if choice is None:
                continue
            if runs and runs[-1][0] == choice and runs[-1][2:] == [y, x]:
                runs[-1][3] += SIDE
            else:
                runs.append([choice, x, y, x + SIDE])
        return _paths((choice, f"M{x} {y + SIDE // 2}H{end}") for choice, x, y, end in runs)

    def shares(self, counts: Sequence[Sequence[int]], total: int, middle: int) -> Strokes:
        """Each cell divided by how many of `total` chose what, along a line `middle` down it."""
        pieces = []
        for (x, y), chosen in zip(self.corners, counts, strict=True):
            so_far = 0
            for choice, count in enumerate(chosen):
                if count:
                    left, so_far = x + SIDE * so_far // total, so_far + count
                    pieces.append((choice, f"M{left} {y + middle}H{x + SIDE * so_far // total}"))
        return _paths(pieces)

    def dots(self, cells: Iterable[int]) -> str:
        """A point in a corner of each, for a stroke with round ends."""
        corners = map(self.corners.__getitem__, cells)
        return "".join(f"M{x + 83} {y + 17}h0" for x, y in corners)


def map_of(game: Game[Any], number: int) -> SheetMap:
    return _map(game, number, language())


@lru_cache(maxsize=32)
def _map(game: Game[Any], number: int, _language: str) -> SheetMap:
    return SheetMap(game, number)


def _paths(pieces: Iterable[tuple[int, str]]) -> Strokes:
    by_choice = defaultdict(list)
    for choice, piece in pieces:
        by_choice[choice].append(piece)
    return {choice: "".join(each) for choice, each in by_choice.items()}
