"""A game of filling a line, on any board of up to twelve points."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations

from waterbug.core.errors import InvalidMoveError, OptionError, PositionError
from waterbug.core.game import About
from waterbug.core.i18n import N_, _
from waterbug.core.invention import Invention
from waterbug.core.notation import quoted
from waterbug.core.options import ChoiceOption, NumberOption
from waterbug.core.scene import Point
from waterbug.games.families.line_game import MARKS, Line, LineGame, Position

from .layout import tidy_layout
from .options import (
    MOST_PIECES,
    JoinsOption,
    LinesOption,
    PlacesOption,
    StartOption,
    write_group,
)
from .routes import shortest_order

# Stored matches name this board only as `usual`, so it must never change.
_USUAL_JOINS = "1-2-5,1-3-6,1-4-7,2-3-4,5-6-7"
_USUAL_LINES = "1-2-5,1-3-6,1-4-7,2-3-4,5-6-7"


class OwnBoard(Invention[Position], LineGame):
    about = About(
        "own-board",
        N_("My Board Game"),
        N_("Draw spots and paths, and choose the lines that win."),
        youngest=7,
        minutes=5,
        order=203,
    )
    given_joins = JoinsOption(N_("Paths between spots"), "joins")
    given_lines = LinesOption(N_("Lines to fill"), "lines")
    given_pieces = NumberOption(N_("Pieces for each player"), 3, 2, MOST_PIECES, key="pieces")
    places = PlacesOption(N_("Where the spots are drawn"), ())
    set_out = StartOption(N_("Pieces set out at the start"), ((), ()), key="start")
    slide = ChoiceOption(
        N_("Where may a piece slide?"),
        {"path": N_("along a path"), "anywhere": N_("to any empty spot")},
    )
    fill = ChoiceOption(
        N_("What does filling a line do?"),
        {"wins": N_("wins the game"), "loses": N_("loses the game")},
    )

    why_won = N_("A line is filled.")
    why_place_first = N_("Place all of your pieces before you slide one.")
    why_too_far = N_("A piece slides along one path, to the very next spot.")
    why_over_already = N_("The player to move has already filled a line.")

    def _take_options(self, options: Mapping[str, object]) -> None:
        super()._take_options(options)
        joins, lines = self.given_joins, self.given_lines
        if joins is None and lines is None and not self.places:
            joins = OwnBoard.given_joins.read(_USUAL_JOINS)
            lines = OwnBoard.given_lines.read(_USUAL_LINES)
        else:
            # Nothing of the usual board carries over to another.
            left_out = (key for key in ("joins", "lines") if self.options[key] == "usual")
            self.options = {**self.options, **dict.fromkeys(left_out, "none")}
        self.joins, self.lines = joins or (), lines or ()
        named = (point for it in (*self.joins, *self.lines, *self.set_out) for point in it)
        points = range(max(len(self.places), max(named, default=-1) + 1))
        self.names = tuple(str(point + 1) for point in points)
        pairs = self.joins if self.slide == "path" else combinations(points, 2)
        self.links = frozenset(map(frozenset, pairs))
        self.pieces, self.line_wins = self.given_pieces, self.fill == "wins"

    def check_options(self) -> None:
        if 0 < len(self.places) < len(self.names):
            message = _("Spot {number} has no place. Give a place for every spot, or none at all.")
            raise OptionError(message.format(number=len(self.places) + 1))
        if len(self.names) < 2:
            raise OptionError(_("The board needs more spots. Add at least two."))
        if not self.joins and not self.lines:
            raise OptionError(_("The board has only spots. Join some, or mark a line."))
        if len(longest := max(self.lines, key=len, default=())) > self.pieces:
            message = _(
                "The line {line} needs {count} pieces, but each player has only {pieces}."
            ).format(line=write_group(longest), count=len(longest), pieces=self.pieces)
            raise OptionError(message)
        if max(map(len, self.set_out)) > self.pieces:
            message = _("Too many pieces are set out. Each player has only {pieces}.")
            raise OptionError(message.format(pieces=self.pieces))
        start = self.start()
        if self.line_of(start, 1) or self.line_of(start, 2):
            raise OptionError(_("A line is filled before the game begins. Move a piece off it."))
        if not any(self.moves(start)):
            raise OptionError(_("The first player has no move at the start. Give them some room."))

    @cached_property
    def layout(self) -> Sequence[Point]:
        """Where each point is drawn, in steps of the lattice."""
        if len(self.places) == len(self.names):
            return self.places
        return tidy_layout(len(self.names), self.joins, self.lines)

    def along(self, line: Line) -> Sequence[int]:
        return shortest_order(line, self.layout)

    def start(self) -> Position:
        marks = {point: MARKS[seat] for seat, it in enumerate(self.set_out, 1) for point in it}
        return Position("".join(marks.get(point, ".") for point in range(len(self.names))), 1)

    def read_point(self, text: str) -> int:
        if text not in self.names:
            message = _("{text} is not a spot. The spots are 1 to {last}.")
            raise InvalidMoveError(message.format(text=quoted(text), last=len(self.names)))
        return self.names.index(text)

    def check_counts(self, position: Position) -> None:
        left = [self.in_hand(position, seat) for seat in (1, 2)]
        if min(left) < 0:
            message = _("Each player has only {pieces} pieces in this game.")
            raise PositionError(message.format(pieces=self.pieces))
        first, second = (self.pieces - len(side) for side in self.set_out)
        hands = (
            [max(first - turns - (position.seat == 2), 0), max(second - turns, 0)]
            for turns in range(self.pieces + 1)
        )
        if left not in hands:
            raise PositionError(
                _("Counters are placed in turn, x first, so these do not fit who is to move.")
            )

    def unreadable_position(self, text: str) -> PositionError:
        message = _("{text} is not a position on this board. Positions look like this: {example}")
        example = self.write_position(self.start())
        return PositionError(message.format(text=quoted(text), example=example)).with_example()
