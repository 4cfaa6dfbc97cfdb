"""Reversi, on bitboards of the board's own size."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from math import isqrt
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import PASS, About, Game, Statistic
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, read_square, square_index, square_name
from waterbug.core.options import ChoiceOption, Preset
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.grid import bits, mask_of

from .notation import split_board, split_transcript, without_comment


class Position(NamedTuple):
    mine: int
    """The mover's counters."""
    theirs: int
    seat: int

    def counters(self, seat: int) -> int:
        """The squares that a seat holds."""
        return self.mine if seat == self.seat else self.theirs


class Reversi(Game[Position]):
    about = About(
        "reversi",
        N_("Reversi"),
        N_("Trap counters to flip them to your colour."),
        youngest=8,
        minutes=15,
        order=3,
    )
    size = ChoiceOption(N_("Board"), {8: N_("8 × 8"), 6: N_("6 × 6"), 4: N_("4 × 4")})
    presets = (
        Preset(N_("8 × 8")),
        Preset(N_("6 × 6"), {"size": 6}),
        Preset(N_("4 × 4"), {"size": 4}),
    )
    statistics = (Statistic("margin", N_("Won by")),)
    passes_go_unwritten = True

    @cached_property
    def _directions(self) -> tuple[tuple[int, int], ...]:
        """Each step between squares, with the squares that a run that way can pass through."""
        size = self.size
        everything = (1 << size * size) - 1
        inner = sum(1 << i for i in range(size * size) if 0 < i % size < size - 1)
        return (1, inner), (size - 1, inner), (size, everything), (size + 1, inner)

    def placements(self, mine: int, theirs: int) -> int:
        """The squares where the side with `mine` closes a run."""
        found = 0
        for step, allowed in self._directions:
            through = theirs & allowed
            up, down = mine << step & through, mine >> step & through
            while up or down:
                up, down = up << step, down >> step
                found |= up | down
                up, down = up & through, down & through
        return found & ~(mine | theirs) & (1 << self.size**2) - 1

    def flips(self, position: Position, square: int) -> int:
        """The counters that turn over when the mover plays on a square."""
        flipped = 0
        for step, allowed in self._directions:
            through = position.theirs & allowed
            for shift in (int.__lshift__, int.__rshift__):
                run, probe = 0, shift(1 << square, step)
                while probe & through:
                    run, probe = run | probe, shift(probe, step)
                if probe & position.mine:
                    flipped |= run
        return flipped

    def start(self) -> Position:
        top_left = (self.size // 2 - 1) * (self.size + 1)
        return Position((2 | 1 << self.size) << top_left, (1 | 2 << self.size) << top_left, 1)

    def moves(self, position: Position) -> list[str]:
        squares = self.placements(position.mine, position.theirs)
        return [square_name(square, self.size) for square in bits(squares)] or [PASS]

    def after(self, position: Position, move: str) -> Position:
        mine, theirs, seat = position
        if move != PASS:
            square = square_index(move, self.size)
            flipped = self.flips(position, square)
            mine, theirs = mine | flipped | 1 << square, theirs ^ flipped
        return Position(theirs, mine, other(seat))

    def result(self, position: Position) -> Result | None:
        mine, theirs, _seat = position
        if self.placements(mine, theirs) or self.placements(theirs, mine):
            return None
        first, second = self.scores(position)
        ending = Ending.BLOCKED if self.empties(position) else Ending.NOTHING_LEFT
        if first == second:
            return Result(None, ending, N_("Nobody can move, and the counters are equal."))
        if ending is Ending.NOTHING_LEFT:
            why = N_("The board is full, and more counters wins.")
        else:
            why = N_("Nobody can move, and more counters wins.")
        return Result(1 if first > second else 2, ending, why)

    def scores(self, position: Position) -> tuple[int, int]:
        return position.counters(1).bit_count(), position.counters(2).bit_count()

    def empties(self, position: Position) -> int:
        """How many squares have no counter."""
        return self.size**2 - (position.mine | position.theirs).bit_count()

    def measure(self, position: Position) -> Mapping[str, int]:
        return {"margin": abs(position.mine.bit_count() - position.theirs.bit_count())}

    def read_move(self, position: Position, text: str) -> str:
        can_place = self.placements(position.mine, position.theirs)
        if text == PASS:
            if can_place:
                raise IllegalMoveError(_("You may pass only when you have nowhere to play."))
            return PASS
        square = read_square(text, self.size, self.size)
        if not can_place:
            raise IllegalMoveError(_("You have nowhere to play, so you must pass."))
        if (position.mine | position.theirs) >> square & 1:
            raise IllegalMoveError(_("That square is taken. Choose an empty one."))
        if not can_place >> square & 1:
            raise IllegalMoveError(
                _("A counter there traps nothing. Trap the other colour between two of yours.")
            )
        return text

    def split_moves(self, text: str) -> list[str]:
        return split_transcript(text)

    def without_comment(self, text: str) -> str:
        return without_comment(text)

    def options_for(self, text: str) -> Mapping[str, object]:
        return {"size": isqrt(len(split_board(text)[0]))}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        squares, side = split_board(text)
        seat = flags.side(side)
        first, second = mask_of(squares, "x"), mask_of(squares, "o")
        if not first | second:
            raise PositionError(_("The board has no counters on it."))
        return Position(first, second, 1) if seat == 1 else Position(second, first, 2)

    def write_position(self, position: Position) -> str:
        first, second = position.counters(1), position.counters(2)
        squares = ("-XO"[(first >> i & 1) + 2 * (second >> i & 1)] for i in range(self.size**2))
        return f"{''.join(squares)} {'XO'[position.seat - 1]}"

    def position_flags(self, position: Position, full: bool) -> list[str]:
        return []
