"""The board of any game of filling a line: pieces on points, picked up and put down."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.geometry import line
from waterbug.art.markers import last_place, selection, touchable
from waterbug.art.palette import GOLD, INK
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, View
from waterbug.core.i18n import _
from waterbug.core.position import Result, Step, other
from waterbug.core.scene import Box, Group, Path, Point, Scene, Shape, Target

from .line_game import MARKS, LineGame, Position

RADIUS = 58
"""Of the ring round a point, on a board with room to spare."""
_HAND = "hand"


class LineLayout(NamedTuple):
    width: float
    height: float
    backdrop: Sequence[Shape]
    points: Sequence[Point]
    hands: Sequence[Sequence[Point]] = ()
    """By seat, where each piece waits until it is placed."""
    radius: float = RADIUS


class LineBoard(Board[Position]):
    game: LineGame

    @abstractmethod
    def layout(self, tall: bool) -> LineLayout:
        """The empty board."""

    @abstractmethod
    def piece(self, badge: Badge, point: int | None) -> Group:
        """A piece as it looks on a point, or in hand. Its place and key are set afterwards."""

    @abstractmethod
    def point_name(self, point: int) -> str:
        """A point as it is spoken."""

    def scene(self, view: View[Position]) -> Scene:
        layout, position = self.layout(view.tall), view.position
        placing = self.game.in_hand(position, position.seat) > 0
        moves = [move.split("-") for move in self.game.moves(position)] if view.active else []
        picked = view.picked if not placing and any(m[0] == view.picked for m in moves) else ""
        open_ends = {move[-1] if picked else move[0] for move in moves if picked in ("", move[0])}
        shapes = [*layout.backdrop, *self._history(view, layout)]
        for name, at in zip(self.game.names, layout.points, strict=True):
            if name == picked:
                shapes.append(selection(at, layout.radius))
            elif name in open_ends:
                shapes.append(touchable(at, layout.radius - (14 if picked or placing else 0)))
        places = self._places(view)
        shapes += self._pieces(view, layout, places)
        targets = [*self._targets(view, layout, places, picked, open_ends)]
        if placing:
            prompt = _("Put a piece on an empty spot.")
        else:
            prompt = _("Now choose where it slides.") if picked else _("Choose a piece to slide.")
        return Scene(layout.width, layout.height, shapes, targets, prompt)

    def _places(self, view: View[Position]) -> dict[int, tuple[int, int]]:
        """The seat and number of the piece on each point, followed through the moves."""
        places: dict[int, tuple[int, int]] = {}

        def place(point: int, seat: int) -> None:
            places[point] = seat, sum(owner == seat for owner, _number in places.values())

        for point, mark in enumerate(
            (view.steps[0].before if view.steps else view.position).points
        ):
            if mark != ".":
                place(point, MARKS.index(mark))
        for step in view.steps:
            *start, end = map(self.game.names.index, step.move.split("-"))
            if start:
                places[end] = places.pop(start[0])
            else:
                place(end, step.before.seat)
        return places

    def _history(self, view: View[Position], layout: LineLayout) -> Iterator[Shape]:
        if view.last:
            names = view.last.move.split("-")
            path = [layout.points[self.game.names.index(name)] for name in names]
            if len(path) > 1:
                yield _trail(*path)
            yield last_place(path[0], 24 if len(path) > 1 else layout.radius - 4, INK)
        if filled := self._filled_line(view):
            through = line(layout.points[point] for point in filled)
            yield Path(through, stroke=INK, width=2 * layout.radius + 8, opacity=0.5)
            yield Path(through, stroke=GOLD, width=2 * layout.radius - 2)

    def _filled_line(self, view: View[Position]) -> Sequence[int]:
        filled = view.result and self.game.line_of(view.position, other(view.position.seat))
        return self.game.along(filled) if filled else ()

    def _pieces(
        self, view: View[Position], layout: LineLayout, places: dict[int, tuple[int, int]]
    ) -> Iterator[Group]:
        points = {piece: point for point, piece in places.items()}
        won = self._filled_line(view) if self.game.line_wins else ()
        waiting = {
            (seat, number): at
            for seat, hand in enumerate(layout.hands, 1)
            for number, at in enumerate(hand)
        }
        badges = [badge.unnamed for badge in view.badges]
        for seat, number in sorted({*waiting, *points}):
            point = points.get((seat, number))
            at = waiting[seat, number] if point is None else layout.points[point]
            yield self._placed(badges[seat - 1], point, at, _key(seat, number), point in won)

    @cached_part
    def _placed(self, badge: Badge, point: int | None, at: Point, key: str, won: bool) -> Group:
        look, stamp = self.piece(badge, point), "won" * won
        return Group(look.shapes, *at, look.angle, look.scale, key=key, motion="cheer", stamp=stamp)

    @cached_drawing
    def _spots(self, tall: bool) -> Iterator[tuple[str, str, Box]]:
        """Each point as it is written and as it is spoken, and where it is touched."""
        layout = self.layout(tall)
        for point, (name, at) in enumerate(zip(self.game.names, layout.points, strict=True)):
            yield name, self.point_name(point), Box.around(at, 2 * layout.radius + 10)

    def _targets(
        self,
        view: View[Position],
        layout: LineLayout,
        places: dict[int, tuple[int, int]],
        picked: str,
        open_ends: set[str],
    ) -> Iterator[Target]:
        seat = view.position.seat
        in_hand = self.game.in_hand(view.position, seat)
        held, empty = _("{point}: {name}"), _("{point}: empty")
        points, neighbours = view.position.points, self.game.neighbours
        for point, (name, spoken, box) in enumerate(self._spots(view.tall)):
            if piece := places.get(point):
                label = held.format(point=spoken, name=view.badge(piece[0]).name)
            else:
                label = empty.format(point=spoken)
            if in_hand:
                yield Target(name, label, box, move=name, next=name in open_ends)
            elif piece and piece[0] == seat:
                free = any(points[end] == "." for end in neighbours[point])
                yield Target(
                    name,
                    label,
                    box,
                    pick="" if name == picked else name,
                    why="" if free else _("That piece has nowhere to go. Try another."),
                    selected=name == picked,
                    drag=_key(*piece),
                )
            elif picked:
                yield Target(name, label, box, move=f"{picked}-{name}", next=name in open_ends)
            else:
                yield Target(name, label, box, why=_("First choose one of your own pieces."))
        if in_hand > 0 and layout.hands:
            number = self.game.pieces - in_hand
            box = Box.around(layout.hands[seat - 1][number], 100)
            yield Target(_HAND, _("Your next piece"), box, pick=_HAND, drag=_key(seat, number))

    def cause(self, view: View[Position], result: Result) -> Cause | None:
        if not result.winner:
            return None
        return Cause(result.winner, _("You made three in a line"), _("{name} made three in a line"))

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        *start, end = step.move.split("-")
        name = badges[step.before.seat - 1].name
        if start:
            return _("{name} slid from {start} to {end}.").format(
                name=name, start=start[0], end=end
            )
        return _("{name} placed a piece on {end}.").format(name=name, end=end)


@cached_part
def _trail(*path: Point) -> Path:
    return Path(line(path), stroke=INK, width=7, dash=13, opacity=0.55)


def _key(seat: int, number: int) -> str:
    return f"piece{seat}{number}"
