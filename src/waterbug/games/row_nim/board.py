"""Nim in a row: numbered pennies along a winding stream, counting down to the last."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, sqrt

from waterbug.art import geometry, markers, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.pieces import penny
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View, board_of
from waterbug.core.errors import OptionError
from waterbug.core.i18n import _, ngettext
from waterbug.core.position import Ending, Result, Step
from waterbug.core.scene import Box, Group, Path, Point, Scene, Shape, Target, Text
from waterbug.games.families.last_move_causes import moved_last, took_last
from waterbug.games.families.take_away import MOST_ON_SCREEN, amounts
from waterbug.games.families.taking_board import amounts_tip, fewer, take_buttons

from .rules import Position, RowNim

_STEP, _ROW_STRETCH, _MARGIN = 100, 1.3, 86


@cached_part
def _counter(number: int, at: Point, chosen: bool, can_touch: bool) -> Group:
    drawing = penny(Text(0, 0, str(number), 32 if number < 100 else 26, fill="#5c2b08"))
    if chosen:
        drawing = [markers.selection((0, 0), 45), *drawing, markers.tick((30, -30))]
    elif can_touch:
        drawing = [markers.touchable((0, 0), 46), *drawing]
    return Group(drawing, *at, key=f"counter{number}")


class RowNimBoard(Board[Position]):
    game: RowNim

    def check_fits(self) -> None:
        if self.game.counters > MOST_ON_SCREEN:
            message = _("A board has room for up to {most} counters.")
            raise OptionError(message.format(most=MOST_ON_SCREEN))

    def scene(self, view: View[Position]) -> Scene:
        allowed = tuple(amounts(self.game.take, view.position.left)) if view.active else ()
        taking = next((amount for amount in allowed if str(amount) == view.picked), 0)
        across, places, empty = self._stream(view.tall)
        shapes, left = [*empty.shapes], view.position.left
        if view.last:
            colour = view.badge(view.last.before.seat).dark
            shapes += [
                markers.last_place(places[left + n + 1], 34, colour)
                for n in range(int(view.last.move))
            ]
        shapes += [
            _counter(number, places[number], depth <= taking, depth in allowed)
            for depth, number in enumerate(range(left, 0, -1), 1)
        ]
        targets = self._targets(view.position, view.tall, allowed, taking)
        targets += take_buttons("", taking, allowed, stepper=across > 8)
        prompt = _("Press Take when you are sure.") if taking else _("Choose how many to take.")
        return Scene(empty.width, empty.height, shapes, targets, prompt)

    @cached_part
    def _stream(self, tall: bool) -> tuple[int, Mapping[int, Point], Scene]:
        """How many counters lie across, where each lies, and the board without them."""
        total = self.game.counters
        across = min(total, 5 if total <= 20 else ceil(sqrt(total * (1.2 if tall else 1.7))))
        path = [
            (x, _MARGIN + y * _ROW_STRETCH)
            for x, y in geometry.snake(total, across, _STEP, (_MARGIN, 0))
        ]
        places = dict(zip(range(total, 0, -1), path, strict=True))
        width, height = (across - 1) * _STEP + 2 * _MARGIN, path[-1][1] + _MARGIN
        stream = geometry.line([path[0], *path])
        shapes: list[Shape] = [
            scenery.ground(width, height, palette.GRASS, palette.LEAF),
            Path(stream, stroke=palette.SAND, width=116),
            Path(stream, stroke=palette.WATER, width=102),
            Path(stream, stroke=palette.FOAM, width=4, dash=16),
            self._finish(places[1]),
        ]
        return across, places, Scene(width, height, shapes)

    @cached_drawing
    def _targets(
        self, position: Position, tall: bool, allowed: tuple[int, ...], taking: int
    ) -> Iterator[Target]:
        _across, places, _empty = self._stream(tall)
        for depth, number in enumerate(range(position.left, 0, -1), 1):
            yield Target(
                str(number),
                _("Counter {number}: take {count}").format(number=number, count=depth),
                Box.around(places[number], _STEP),
                pick=str((fewer(allowed, depth) if depth == taking else depth) or ""),
                why="" if depth in allowed else self.refusal(position, str(depth)),
                selected=depth <= taking,
            )

    def _finish(self, at: tuple[float, float]) -> Group:
        """Behind the last counter: a star to reach, or a spiky thing to keep away from."""
        if self.game.last == "wins":
            return Group(
                [Path(geometry.star(74), fill=palette.GOLD, stroke=palette.BARK, width=3)], *at
            )
        spikes = geometry.polygon(
            geometry.polar((0, 0), 48 if i % 2 else 66, 15 * i) for i in range(24)
        )
        return Group([Path(spikes, fill=palette.INK)], *at)

    def cause(self, view: View[Position], result: Result) -> Cause:
        if result.ending is Ending.BLOCKED:
            return moved_last(view, _("Too few counters are left for a turn."))
        chosen = _("You took the last counter"), _("{name} took the last counter")
        forced = _("You had to take the last counter"), _("{name} had to take the last counter")
        return took_last(self.game, view, result, chosen, forced)

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        return _("{name} took {count}, leaving {left}.").format(
            name=badges[step.before.seat - 1].name, count=step.move, left=step.after.left
        )

    def tips(self) -> list[Tip]:
        game = self.game
        some = min(2 if 2 in game.take else min(game.take, default=2), MOST_ON_SCREEN)
        small = board_of(game.changed({"counters": max(10, some), "take": sorted({1, some})}))
        if game.take[:1] in ((), (1,)):
            endings = (
                _("Whoever picks up the last counter wins."),
                _("Whoever picks up the last counter loses."),
            )
        else:
            endings = (
                _("If nobody can move, whoever moved last wins."),
                _("If nobody can move, whoever moved last loses."),
            )
        return [
            Tip(
                _("Take turns to pick up counters from the front of the row."),
                small.picture(picked=""),
            ),
            Tip(amounts_tip(game.take), small.picture(picked=str(some))),
            Tip(endings[game.last == "loses"], small.picture("1")),
        ]

    def diagram(self, view: View[Position]) -> str:
        left = view.position.left
        count = ngettext("{count} counter", "{count} counters", left).format(count=left)
        return f"{'o ' * left if left <= MOST_ON_SCREEN else ''}({count})"
