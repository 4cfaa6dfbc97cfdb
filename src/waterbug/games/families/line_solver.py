"""Exact values for any game of filling a line: retrograde analysis of every board at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from math import comb

from waterbug.core.position import other
from waterbug.core.values import Outcome, Solver, Value
from waterbug.solvers.progress import report
from waterbug.solvers.tables import TableSpec

from .line_game import Line, LineGame, Position
from .line_sets import SEATS, BoardSets, bit_of, boards_in, following, union

_FEW_BOARDS = 5_000


def is_small(game: LineGame) -> bool:
    """Whether following every move, one position at a time, takes about a second at most."""
    size, pieces = len(game.names), game.pieces
    return size <= 8 or comb(size, pieces) * comb(size - pieces, pieces) <= _FEW_BOARDS


@dataclass(frozen=True)
class LineTable(TableSpec):
    """Sets of boards, each for seat 1 to move and then for seat 2.

    The first are won and the next are lost. Each later one is a binary digit of the remoteness.
    """

    neighbours: tuple[tuple[int, ...], ...]
    lines: tuple[Line, ...]
    pieces: int
    line_wins: bool
    drawn: frozenset[Position] = frozenset()

    @property
    def worth_saving(self) -> bool:
        return not self.drawn

    @property
    def worth_shipping(self) -> bool:
        return False

    @property
    def _set_bytes(self) -> int:
        boards: int = 3 ** len(self.neighbours)
        return boards // 8 + 1

    def build(self) -> memoryview:
        sets = BoardSets(self.neighbours, self.pieces)
        won, lost, unsettled = {}, {}, {}
        for seat in SEATS:
            filled = sets.filling(other(seat), self.lines)
            won[seat] = 0 if self.line_wins else filled
            lost[seat] = (filled | sets.stuck(seat)) ^ won[seat]
            drawn = union(1 << bit_of(it.points) for it in self.drawn if it.seat == seat)
            unsettled[seat] = sets.every & ~(won[seat] | lost[seat] | drawn)
        digits: list[dict[int, int]] = []
        just_won, just_lost = won, lost
        for remoteness in count(1):
            report(remoteness)
            wins, losses = dict.fromkeys(SEATS, 0), dict.fromkeys(SEATS, 0)
            for seat, rival in (1, 2), (2, 1):
                if just_lost[rival]:
                    wins[seat] = unsettled[seat] & sets.before(seat, just_lost[rival])
                if just_won[rival]:
                    escapes = sets.before(seat, sets.every ^ won[rival])
                    losses[seat] = unsettled[seat] & ~escapes
            just_won, just_lost = wins, losses
            if not any([*wins.values(), *losses.values()]):
                break
            if remoteness >> len(digits):
                digits.append(dict.fromkeys(SEATS, 0))
            for seat in SEATS:
                settled = wins[seat] | losses[seat]
                won[seat] |= wins[seat]
                lost[seat] |= losses[seat]
                unsettled[seat] ^= settled
                for place, digit in enumerate(digits):
                    if remoteness >> place & 1:
                        digit[seat] |= settled
        every_set = (by_seat[seat] for by_seat in (won, lost, *digits) for seat in SEATS)
        return memoryview(b"".join(it.to_bytes(self._set_bytes, "little") for it in every_set))

    def value(self, position: Position) -> Value:
        (byte, bit), size = divmod(bit_of(position.points), 8), self._set_bytes
        column = self.table()[(position.seat - 1) * size + byte :: 2 * size]
        won, lost, *digits = (it >> bit & 1 for it in column)
        if not (won or lost):
            return Value("draw")
        outcome: Outcome = "win" if won else "loss"
        return Value(outcome, sum(digit << place for place, digit in enumerate(digits)))


class LineSolver(Solver[Position]):
    game: LineGame

    def __init__(self, game: LineGame) -> None:
        super().__init__(game)
        self._spec = LineTable(game.neighbours, game.lines, game.pieces, game.line_wins)

    def value(self, position: Position) -> Value:
        if position.points.strip("."):
            return self._spec.value(position)
        # The table knows of no rule that bars a first move.
        after = (self.game.after(position, move) for move in self.game.moves(position))
        values = (self._spec.value(it).one_move_earlier(False) for it in after)
        return max(values, key=lambda value: value.rank)

    def with_draws(self, drawn: frozenset[Position]) -> Callable[[Position], Value]:
        return replace(self._spec, drawn=drawn).value

    def positions(self, position: Position) -> tuple[int, Iterable[Position]] | None:
        game = self.game
        if is_small(game):
            return None
        reached = [*following(game, BoardSets(game.neighbours, game.pieces), position)]
        rows = (
            Position(points, seat)
            for seat, boards in reached
            for points in boards_in(boards, len(game.names))
        )
        return sum(boards.bit_count() for _seat, boards in reached), rows
