"""A board while it is being drawn. Each edit gives a new one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import dist
from typing import NamedTuple, Self

from waterbug.core.workshop import Changes

from .layout import on_lattice
from .options import MOST_POINTS, Groups, Place, in_order, too_many_points
from .routes import gap
from .rules import OwnBoard

_TOUCHING = 1e-6


class Sketch(NamedTuple):
    places: tuple[Place, ...]
    joins: Groups
    lines: Groups
    set_out: Groups

    @classmethod
    def of(cls, game: OwnBoard) -> Self:
        return cls(on_lattice(game.layout), game.joins, game.lines, game.set_out)

    def options(self) -> Changes:
        """All four, since what is left out of a board is taken to be empty."""
        table = OwnBoard.option_table()
        keys = "places", "joins", "lines", "start"
        return {key: table[key].write(value) for key, value in zip(keys, self, strict=True)}

    def with_point(self, place: Place) -> Sketch:
        """A point that is put on a path becomes a stop on it."""
        if (new := len(self.places)) == MOST_POINTS:
            raise too_many_points()
        grown = self._replace(places=(*self.places, place))
        split = [it for it in self.joins if grown.stops(*it) == [it[0], new, it[1]]]
        halves = ((end, new) for join in split for end in join)
        return grown._replace(joins=in_order([*{*self.joins} - {*split}, *halves]))

    def without_point(self, gone: int) -> Sketch:
        """Its paths, lines and piece go with it, and later points move down a number."""

        def renumbered(group: Iterable[int]) -> tuple[int, ...]:
            return tuple(point - (point > gone) for point in group if point != gone)

        return Sketch(
            self.places[:gone] + self.places[gone + 1 :],
            in_order(renumbered(join) for join in self.joins if gone not in join),
            in_order(renumbered(line) for line in self.lines if gone not in line),
            tuple(map(renumbered, self.set_out)),
        )

    def moved(self, point: int, place: Place) -> Sketch:
        return self._replace(places=(*self.places[:point], place, *self.places[point + 1 :]))

    def stops(self, start: int, end: int) -> list[int]:
        """The points on the straight way from one to another."""
        a, b = self.places[start], self.places[end]
        on_the_way = (point for point, at in enumerate(self.places) if gap(at, a, b) < _TOUCHING)
        return sorted(on_the_way, key=lambda point: dist(a, self.places[point]))

    def join_toggled(self, start: int, end: int) -> Sketch:
        """A path stops at each point on its way, as one drawn with a ruler would."""
        joins, direct = {*self.joins}, {*in_order([(start, end)])}
        steps = direct if direct <= joins else {*in_order(pairwise(self.stops(start, end)))}
        return self._replace(joins=in_order(joins - steps if steps <= joins else joins | steps))

    def line_toggled(self, points: Sequence[int]) -> Sketch:
        return self._replace(lines=in_order({*self.lines} ^ {*in_order([points])}))

    def straight_lines(self, length: int) -> Groups:
        """Every straight run of so many points along the paths."""
        runs = (self.stops(*ends) for ends in combinations(range(len(self.places)), 2))
        return in_order(
            run
            for run in runs
            if len(run) == length and {*in_order(pairwise(run))} <= {*self.joins}
        )

    def owner(self, point: int) -> int:
        """The seat whose piece starts on a point, or 0."""
        return next((seat for seat, side in enumerate(self.set_out, 1) if point in side), 0)

    def piece_turned(self, point: int, pieces: int) -> Sketch:
        """Empty, then each side that has a piece to spare, then empty again."""
        sides = [{*side} - {point} for side in self.set_out]
        if spare := [side for side in sides[self.owner(point) :] if len(side) < pieces]:
            spare[0].add(point)
        return self._replace(set_out=tuple(tuple(sorted(side)) for side in sides))
