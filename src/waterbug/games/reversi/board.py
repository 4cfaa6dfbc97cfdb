"""Reversi's green board, with counters that flip."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.art import palette
from waterbug.art.caching import cached_part
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.game import PASS
from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import square_index
from waterbug.core.position import Ending, Result, Step
from waterbug.core.scene import Ellipse, Group, Motion, Point, Scene, Target
from waterbug.games.families.grid_board import Grid, lettered, tile

from .rules import Position, Reversi


@cached_part
def _counters(grid: Grid, badge: Badge, won: bool) -> tuple[Group, ...]:
    """A player's counter on each square."""
    motion: Motion = "cheer" if won else "flip"
    return tuple(
        Group(counter(badge), *at, key=name, motion=motion, stamp="won" * won)
        for name, at, _box in grid.cells()
    )


@cached_part
def _dot(at: Point) -> Ellipse:
    return Ellipse(*at, 15, fill=palette.ACCENT, stroke=palette.WHITE, width=5)


class ReversiBoard(Board[Position]):
    game: Reversi

    def scene(self, view: View[Position]) -> Scene:
        grid, position = Grid(self.game.size, self.game.size, 30), view.position
        shapes = grid.backdrop(palette.REED, palette.WHITE, ("#a5d98b", "#97d07f"), "#1f5434")
        placed = [step.move for step in view.steps[-2:] if step.move != PASS]
        if placed:
            shapes.append(
                tile(grid.centre(square_index(placed[-1], grid.cols)), "#eaf8d8", palette.INK)
            )
        legal = self.game.placements(position.mine, position.theirs) if view.active else 0
        winner = view.result and view.result.winner
        names = [badge.name for badge in view.badges]
        counters = [_counters(grid, view.badge(seat).unnamed, seat == winner) for seat in (1, 2)]
        first, second = position.counters(1), position.counters(2)
        held, empty = _("{point}: {name}"), _("{point}: empty")
        targets = []
        refusals: dict[bool, str] = {}  # One for all the full squares, and one for the empty.
        for square, (name, at, box) in enumerate(grid.cells()):
            if full := bool((first | second) >> square & 1):
                side = second >> square & 1
                shapes.append(counters[side][square])
                label = held.format(point=name, name=names[side])
            elif legal >> square & 1:
                shapes.append(_dot(at))
                count = self.game.flips(position, square).bit_count()
                label = ngettext(
                    "{point}: flips {count} counter", "{point}: flips {count} counters", count
                ).format(point=name, count=count)
            else:
                label = empty.format(point=name)
            why = ""
            if view.active and not legal >> square & 1:
                why = refusals[full] = refusals.get(full) or self.refusal(position, name)
            targets.append(Target(name, label, box, move=name, why=why))
        return Scene(grid.width, grid.height, shapes, targets, _("Put a counter on a dot."))

    def cause(self, view: View[Position], result: Result) -> Cause:
        fewer, more = sorted(self.game.scores(view.position))
        before = _("Nobody can move.") if result.ending is Ending.BLOCKED else ""
        if result.winner:
            clauses = (
                _("You have more counters, {more} to {fewer}"),
                _("{name} has more counters, {more} to {fewer}"),
            )
        else:
            clauses = "", _("The counters are equal, {more} to {fewer}")
        return Cause(result.winner, *clauses, {"more": more, "fewer": fewer}, before)

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        name = badges[step.before.seat - 1].name
        if step.move == PASS:
            return _("{name} has nowhere to play, and passes.").format(name=name)
        count = step.before.theirs.bit_count() - step.after.mine.bit_count()
        return ngettext(
            "{name} played {point} and flipped {count} counter.",
            "{name} played {point} and flipped {count} counters.",
            count,
        ).format(name=name, point=step.move, count=count)

    def tips(self) -> list[Tip]:
        trap = "----XOO--OX----- X"
        return [
            Tip(
                _("Place a counter so that it traps the other colour in a straight line."),
                self.picture(trap, picked=""),
            ),
            Tip(
                _("Trapped counters flip to your colour. If you can trap nothing, you pass."),
                self.picture(trap, "d2"),
            ),
            Tip(
                _("When nobody can move, the colour with more counters wins."),
                self.picture("XXXOXXOOXOXOXXXO X"),
            ),
        ]

    def cover(self) -> Scene:
        return self.picture("-O---OX-XXOX--O- X")

    def diagram(self, view: View[Position]) -> str:
        size, squares = self.game.size, self.game.write_position(view.position)
        board = lettered([squares[row * size : (row + 1) * size] for row in range(size)])
        return "{}\nX {}  O {}".format(board, *self.game.scores(view.position))
