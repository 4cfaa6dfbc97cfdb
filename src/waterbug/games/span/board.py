"""Span: a grid of little pools, with a penny to take from each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from waterbug.art import markers, palette, scenery
from waterbug.art.caching import cached_drawing
from waterbug.art.pieces import penny
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.i18n import _
from waterbug.core.notation import square_index
from waterbug.core.position import Result, Step, other
from waterbug.core.scene import Group, Scene, Shape, Target
from waterbug.games.families.grid import bits
from waterbug.games.families.grid_board import Grid, lettered, tile

from .rules import Position, Span


@cached_drawing
def _scenery(grid: Grid, counters: int) -> list[Shape]:
    """Ripples on the pools that have been emptied, and reeds at the corners."""
    foot = grid.height - 9
    return [
        *(scenery.ripple(grid.centre(n), 0.7) for n in grid.squares if not counters >> n & 1),
        scenery.reeds((19, foot), 0.5),
        scenery.reeds((grid.width - 19, foot), 0.5, mirror=True),
    ]


@cached_drawing
def _squares(grid: Grid, stamp: str) -> Iterator[tuple[Group, Target, Target]]:
    """For each square: its counter, and its target with that and without."""
    for name, at, box in grid.cells():
        yield (
            Group(penny(), *at, key=name, motion="cheer", stamp=stamp),
            Target(name, _("{point}: counter").format(point=name), box, move=name),
            Target(name, _("{point}: empty").format(point=name), box, move=name),
        )


class SpanBoard(Board[Position]):
    game: Span

    def scene(self, view: View[Position]) -> Scene:
        grid, counters = Grid(self.game.rows, self.game.cols, 30), view.position.counters
        shapes = grid.garden(palette.SAND, (palette.WATER, "#8ad0ea"))
        shapes += _scenery(grid, counters)
        bare = self.game.bare_lines(counters)
        for line in bare:
            shapes += [
                tile(grid.centre(square), palette.BLUSH, palette.ACCENT) for square in bits(line)
            ]
        if view.result and not bare:
            shapes += [tile(grid.centre(square), palette.GOLD) for square in bits(counters)]
        if view.last:
            at = grid.centre(square_index(view.last.move, grid.cols))
            shapes.append(markers.last_place(at, 34, view.badge(view.last.before.seat).dark))
            shapes += [markers.cross(at, 16)] if bare else []
        targets, stamp = [], "needed" * bool(view.result and not bare)
        for square, (penny_there, full, empty) in enumerate(_squares(grid, stamp)):
            if counters >> square & 1:
                shapes.append(penny_there)
                targets.append(full)
            else:
                targets.append(empty)
        return Scene(grid.width, grid.height, shapes, targets, _("Take away one counter."))

    def cause(self, view: View[Position], result: Result) -> Cause:
        mover, game = other(view.position.seat), self.game
        if not (bare := game.bare_lines(view.position.counters)):
            return Cause(
                mover, _("You took the last spare counter"), _("{name} took the last spare counter")
            )
        if bare[0] in game.lines[: game.rows]:
            return Cause(mover, _("You emptied a row"), _("{name} emptied a row"))
        return Cause(mover, _("You emptied a column"), _("{name} emptied a column"))

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        name = badges[step.before.seat - 1].name
        return _("{name} took the counter on {point}.").format(name=name, point=step.move)

    def tips(self) -> list[Tip]:
        return [
            Tip(_("Take turns to take away one counter."), self.picture("ooo/ooo/ooo", "b2")),
            Tip(
                _("Every row and column must keep a counter. Empty one and you lose!"),
                self.picture("ooo/.o./ooo", "b2"),
            ),
            Tip(_("The last player to take one safely wins."), self.picture("o../..o/.o.")),
        ]

    def cover(self) -> Scene:
        return self.picture("o.o/oo./.oo")

    def diagram(self, view: View[Position]) -> str:
        return lettered(self.game.write_position(view.position).split("/"))
