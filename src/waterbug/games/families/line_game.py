"""Rules shared by games in which pieces are placed on points, and slide, to fill a line."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags
from waterbug.core.position import Ending, Result, other

MARKS = ".xo"
"""How a point is written when it is empty, seat 1's and seat 2's."""

Line = tuple[int, ...]


class Position(NamedTuple):
    points: str
    """One of `MARKS` for each point."""
    seat: int


class LineGame(Game[Position]):
    """A side with pieces still in hand places one; otherwise it slides one, or loses."""

    can_repeat = True

    names: tuple[str, ...]
    """The name of each point."""
    links: frozenset[frozenset[int]]
    """The pairs of points that are next to each other."""
    lines: tuple[Line, ...]
    """Filling one of these ends the game."""
    line_wins = True
    pieces = 3
    """Of each side."""

    why_won: str
    why_place_first = N_("Place all three of your pieces before you slide one.")
    why_too_far = N_("A piece slides along one line, to the very next spot.")
    why_over_already = N_("The player to move already has three in a line.")

    @abstractmethod
    def read_point(self, text: str) -> int:
        """The index of a typed point."""

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """Where a piece may slide from each point."""
        points = range(len(self.names))
        return tuple(tuple(b for b in points if frozenset((a, b)) in self.links) for a in points)

    def along(self, line: Line) -> Sequence[int]:
        """A line's points in the order in which a pen would pass through them."""
        return line

    def names_along(self, line: Line) -> list[str]:
        return [self.names[point] for point in self.along(line)]

    def in_hand(self, position: Position, seat: int) -> int:
        """How many pieces a seat has yet to place."""
        return self.pieces - position.points.count(MARKS[seat])

    def line_of(self, position: Position, seat: int) -> Line | None:
        """A line that a seat has filled."""
        points, mark = position.points, MARKS[seat]
        for line in self.lines:
            for point in line:
                if points[point] != mark:
                    break
            else:
                return line
        return None

    def moves(self, position: Position) -> Iterator[str]:
        names, points = self.names, position.points
        if self.in_hand(position, position.seat):
            yield from (name for name, mark in zip(names, points, strict=True) if mark == ".")
            return
        for start, mark in enumerate(points):
            if mark == MARKS[position.seat]:
                for end in self.neighbours[start]:
                    if points[end] == ".":
                        yield f"{names[start]}-{names[end]}"

    def after(self, position: Position, move: str) -> Position:
        points = list(position.points)
        *start, end = map(self.names.index, move.split("-"))
        if start:
            points[start[0]] = "."
        points[end] = MARKS[position.seat]
        return Position("".join(points), other(position.seat))

    def result(self, position: Position) -> Result | None:
        last = other(position.seat)
        if self.line_of(position, last):
            return Result(last if self.line_wins else position.seat, Ending.LINE, self.why_won)
        if not any(self.moves(position)):
            return Result(last, Ending.BLOCKED, N_("The player whose turn it is cannot move."))
        return None

    def read_move(self, position: Position, text: str) -> str:
        if text.count("-") > 1:
            raise self.unreadable_move(text, next(self.moves(position)))
        *start, end = path = [self.read_point(part) for part in text.split("-")]
        if self.in_hand(position, position.seat):
            if start:
                raise IllegalMoveError(_(self.why_place_first))
        elif not start:
            raise IllegalMoveError(
                _("Your pieces are all on the board. Slide one, like this: {move}").format(
                    move=next(self.moves(position))
                )
            )
        elif position.points[start[0]] != MARKS[position.seat]:
            raise IllegalMoveError(
                _("You have no piece on {point}.").format(point=self.names[start[0]])
            )
        if position.points[end] != ".":
            raise IllegalMoveError(_("That spot is taken. Choose an empty one."))
        if start and frozenset(path) not in self.links:
            raise IllegalMoveError(_(self.why_too_far))
        return "-".join(self.names[index] for index in path)

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        marks = text.replace("/", "").replace(" ", "")
        points, side = marks[: len(self.names)], marks[len(self.names) :]
        if len(points) < len(self.names) or set(points) - set(MARKS) or len(side) > 1:
            raise self.unreadable_position(text)
        # Without this, a board one point short would swallow the letter of who moves.
        if not side and text[-2:] in (" x", " o") and text.count(" ") == 1:
            raise self.unreadable_position(text)
        position = Position(points, flags.side(side))
        self.check_counts(position)
        if self.line_of(position, position.seat):
            raise PositionError(_(self.why_over_already))
        return position

    @abstractmethod
    def check_counts(self, position: Position) -> None:
        """Raise `PositionError` unless play could leave each side with this many pieces."""

    def write_position(self, position: Position) -> str:
        return f"{position.points} {MARKS[position.seat]}"

    def position_flags(self, position: Position, full: bool) -> list[str]:
        return []
