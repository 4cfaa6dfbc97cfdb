"""Two-Dimensional Nim: pennies put on a grid of paving stones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from waterbug.art import geometry, markers, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.pieces import emblem, penny
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.i18n import _, ngettext
from waterbug.core.position import Result, Step
from waterbug.core.scene import Box, Group, Path, Point, Scene, Shape, Target, Text
from waterbug.games.families.grid_board import CELL, Grid, lettered, tile
from waterbug.games.families.last_move_causes import took_last

from .rules import GridNim, Position

_LONGEST_LINE = 8
_POOL = 92


@cached_part
def _penny(square: int, at: Point, owner: Badge | None) -> Group:
    return Group(penny(emblem(owner) if owner else None), *at, scale=0.88, key=f"penny{square}")


class GridNimBoard(Board[Position]):
    game: GridNim

    @cached_part
    def _paper(self, tall: bool) -> tuple[float, float, Sequence[Shape], Sequence[Point]]:
        """The size of the empty board, its drawing, and the middle of each square."""
        grid = Grid(self.game.rows, self.game.cols, 38)
        if min(grid.rows, grid.cols) > 1 or len(grid.squares) <= _LONGEST_LINE:
            # A wide grid leaves room for scenery at no cost to the size of its squares.
            roomy = grid.width > (grid.height + _POOL) * (1 if tall else 1.35)
            below = _POOL if roomy and grid.cols > 4 else 0
            places = [grid.centre(square) for square in grid.squares]
            return (
                grid.width,
                grid.height + below,
                grid.garden(palette.WOOD, (palette.PAPER,), below),
                places,
            )
        # One long line winds to and fro, or its squares would be too small to touch.
        across = ceil(len(grid.squares) / ceil(len(grid.squares) / 7))
        places = [
            (x, 80 + y * 1.4) for x, y in geometry.snake(len(grid.squares), across, CELL, (80, 0))
        ]
        width, height = (across - 1) * CELL + 160, places[-1][1] + 80
        backdrop: list[Shape] = [
            scenery.ground(width, height, palette.GRASS, palette.LEAF),
            Path(geometry.line(places), stroke=palette.SAND, width=CELL + 24),
        ]
        for square, at in enumerate(places):
            backdrop += [
                tile(at, palette.PAPER),
                Text(*at, grid.name(square), 22, fill=palette.SOFT_INK),
            ]
        return width, height, backdrop, places

    def scene(self, view: View[Position]) -> Scene:
        game, position = self.game, view.position
        width, height, paper, places = self._paper(view.tall)
        picked: list[int] = []
        if view.active and view.picked and not self.refusal(position, view.picked):
            picked = game.squares(game.check(position, view.picked))
        shapes = [*paper, *self._pennies(view, places)]
        targets = []
        for square, (covered, empty) in enumerate(self._squares(view.tall)):
            if not position.empty >> square & 1:
                targets.append(covered)
                continue
            if not picked:
                targets.append(empty)
                continue
            at = places[square]
            partner = [other for other in picked if game.touching(square, other)]
            rule = ""
            if square in picked:
                pick = [other for other in picked if other != square]
                shapes += [tile(at, palette.BLUSH, palette.ACCENT), markers.tick(at)]
            else:
                pick = [square, *partner[:1]]
                if len(picked) == 2:
                    rule = _("A turn covers two squares at most.")
                elif not partner:
                    rule = _("The two squares must share a side.")
                elif partner:
                    shapes.append(markers.touchable(at, 26))
            move, selected = game.write_move(pick), square in picked
            targets.append(empty._replace(pick=move, rule=rule, selected=selected))
        if picked:
            label = ngettext("Cover {count} square", "Cover {count} squares", len(picked))
            targets.append(
                Target("cover", label.format(count=len(picked)), move=game.write_move(picked))
            )
        else:
            targets.append(Target("cover", _("Cover"), why=_("First choose a square.")))
        prompts = (
            _("Choose one or two squares."),
            _("Add a neighbour, or press Cover."),
            _("Press Cover when you are sure."),
        )
        return Scene(width, height, shapes, targets, prompts[len(picked)])

    @cached_drawing
    def _squares(self, tall: bool) -> Iterator[tuple[Target, Target]]:
        """Each square's target when it is covered, and when it is empty with nothing chosen."""
        for square, at in enumerate(self._paper(tall)[-1]):
            name, box = self.game.write_move([square]), Box.around(at, CELL)
            yield (
                Target(name, _("{point}: covered").format(point=name), box, name),
                Target(name, _("{point}: empty").format(point=name), box, pick=name, drag=""),
            )

    @cached_part
    def _patch(self, move: str, tall: bool, colour: str) -> tuple[Sequence[int], Path, Path]:
        """A move's squares, the edge that marks it as the last, and the colour under it."""
        squares, places = self.game.squares(move), self._paper(tall)[-1]
        d = geometry.line([places[squares[0]], places[squares[-1]]])
        return squares, Path(d, stroke=palette.INK, width=98), Path(d, stroke=colour, width=88)

    def _pennies(self, view: View[Position], places: Sequence[Point]) -> Iterator[Shape]:
        """Each move on a patch of its player's colour, and plain pennies where there was none."""
        owners: dict[int, Badge] = {}
        badges, last = [badge.unnamed for badge in view.badges], view.last
        for step in view.steps:
            badge = badges[step.before.seat - 1]
            squares, edge, patch = self._patch(step.move, view.tall, badge.colour)
            if step is last:
                yield edge
            yield patch
            owners |= dict.fromkeys(squares, badge)
        for square, at in enumerate(places):
            if not view.position.empty >> square & 1:
                yield _penny(square, at, owners.get(square))

    def cause(self, view: View[Position], result: Result) -> Cause:
        chosen = _("You covered the last square"), _("{name} covered the last square")
        forced = _("You had to cover the last square"), _("{name} had to cover the last square")
        return took_last(self.game, view, result, chosen, forced)

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        first, _dash, second = step.move.partition("-")
        message = (
            _("{name} covered {first} and {second}.") if second else _("{name} covered {first}.")
        )
        return message.format(name=badges[step.before.seat - 1].name, first=first, second=second)

    def tips(self) -> list[Tip]:
        wins = self.game.last == "wins"
        return [
            Tip(_("On your turn, cover one empty square."), self.picture(".../...", "b1")),
            Tip(_("Or cover two squares that share a side."), self.picture(".../...", "b1 a2-b2")),
            Tip(
                _("Whoever covers the last square wins.")
                if wins
                else _("Whoever covers the last square loses."),
                self.picture(".../...", "b1 a2-b2 c1-c2", picked="a1"),
            ),
        ]

    def cover(self) -> Scene:
        return self.picture("..../..../....", "a1-b1 c2-c3 a3 d1")

    def diagram(self, view: View[Position]) -> str:
        return lettered(self.game.write_position(view.position).split("/"))
