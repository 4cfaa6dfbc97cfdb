"""Rules shared by games of three pieces a side that slide along lines to make three in a line."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.notation import PositionFlags
from waterbug.core.position import Ending, Result, other

PIECES = 3
MARKS = ".xo"
"""How a point is written when it is empty, seat 1's and seat 2's."""


class Position(NamedTuple):
    points: str
    """One of `MARKS` for each point."""
    seat: int


class ThreeInLine(Game[Position]):
    """A side that has pieces still in hand places one; otherwise it slides one."""

    can_repeat = True

    names: ClassVar[tuple[str, ...]]
    """The name of each point."""
    links: ClassVar[frozenset[frozenset[int]]]
    """The pairs of points that are next to each other."""
    lines: ClassVar[tuple[tuple[int, int, int], ...]]
    """The lines that win."""
    why_won: ClassVar[str]

    @abstractmethod
    def read_point(self, text: str) -> int:
        """The index of a typed point."""

    def in_hand(self, position: Position, seat: int) -> int:
        """How many pieces a seat has yet to place."""
        return PIECES - position.points.count(MARKS[seat])

    def line_of(self, position: Position, seat: int) -> tuple[int, int, int] | None:
        """A winning line that a seat holds."""
        points, mark = position.points, MARKS[seat]
        for a, b, c in self.lines:
            if points[a] == points[b] == points[c] == mark:
                return a, b, c
        return None

    def moves(self, position: Position) -> Iterator[str]:
        empty = [index for index, mark in enumerate(position.points) if mark == "."]
        if self.in_hand(position, position.seat):
            yield from (self.names[end] for end in empty)
            return
        for start, mark in enumerate(position.points):
            if mark == MARKS[position.seat]:
                for end in empty:
                    if frozenset((start, end)) in self.links:
                        yield f"{self.names[start]}-{self.names[end]}"

    def after(self, position: Position, move: str) -> Position:
        points = list(position.points)
        *start, end = map(self.names.index, move.split("-"))
        if start:
            points[start[0]] = "."
        points[end] = MARKS[position.seat]
        return Position("".join(points), other(position.seat))

    def result(self, position: Position) -> Result | None:
        # Nobody is ever stuck: to wall in three pieces, the other three must be in a line.
        last = other(position.seat)
        return Result(last, Ending.LINE, self.why_won) if self.line_of(position, last) else None

    def read_move(self, position: Position, text: str) -> str:
        if text.count("-") > 1:
            raise self.unreadable_move(text, next(self.moves(position)))
        *start, end = path = [self.read_point(part) for part in text.split("-")]
        if self.in_hand(position, position.seat):
            if start:
                raise IllegalMoveError(_("Place all three of your pieces before you slide one."))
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
            raise IllegalMoveError(_("A piece slides along one line, to the very next spot."))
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
            raise PositionError(_("The player to move already has three in a line."))
        return position

    @abstractmethod
    def check_counts(self, position: Position) -> None:
        """Raise `PositionError` unless play could leave each side with this many pieces."""

    def position_flags(self, position: Position, full: bool) -> list[str]:
        return []
