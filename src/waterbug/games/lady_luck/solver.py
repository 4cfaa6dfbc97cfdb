"""Exact chances in Lady Luck's Dice, when both players play to win.

What is still to come depends only on which dice are loose, the throws left, and the total kept:
or for the second player, that total less the score to beat.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod

from waterbug.core.i18n import _
from waterbug.core.values import OutOfReachError, Solver, Value
from waterbug.solvers.device import IN_BROWSER
from waterbug.solvers.tables import TableSpec

from .rules import LadyLuck, Position

MAX_THROWS = 100_000 if IN_BROWSER else 300_000
"""Ways for all the dice to fall."""
_QUICK_THROWS = 150_000


@cache
def average(sides: int, throws: int) -> float:
    """What one die averages in some throws, if it is kept whenever it beats going on."""
    value = 0.0
    for _throw in range(throws):
        value = sum(max(face, value) for face in range(1, sides + 1)) / sides
    return value


def above_average(game: LadyLuck, position: Position) -> list[int]:
    """The loose dice that show at least what they would average if thrown again."""
    dice, throws = game.dice, position.throws
    return [i for i in position.loose if position.faces[i] >= average(dice[i], throws)]


@dataclass(frozen=True)
class GoTable(TableSpec):
    """The chance to win with dice due: by go, throws left, loose dice as bits, and standing.

    The first player's standing is the total kept. The second's is that, less the score to beat,
    plus the highest possible total.
    """

    dice: tuple[int, ...]
    rolls: int

    @property
    def typecode(self) -> str:
        return "d"

    def build(self) -> memoryview:
        from .kernel import tabulate

        return tabulate(self.dice, self.rolls).data

    def chances(self, position: Position, choices: Iterable[tuple[int, int]]) -> list[float]:
        """The entries at a position's stage, for some pairs of loose dice and total kept."""
        highest, target, table = sum(self.dice), position.target, self.table()
        go, offset = (0, 0) if target is None else (1, highest - target)
        first = go * (self.rolls + 1) + position.throws << len(self.dice)
        return [
            table[(first + loose) * (2 * highest + 1) + offset + kept] for loose, kept in choices
        ]


class LadyLuckSolver(Solver[Position]):
    game: LadyLuck
    fields = ("win_probability",)

    def __init__(self, game: LadyLuck) -> None:
        super().__init__(game)
        self._goes = GoTable(game.dice, game.rolls)

    def check(self, position: Position) -> None:
        if (count := prod(self.game.dice)) > MAX_THROWS:
            raise OutOfReachError(
                _(
                    "These dice can fall in {count:,} ways, and the limit is {limit:,}. "
                    "Choose fewer dice, or dice with fewer sides."
                ).format(count=count, limit=MAX_THROWS)
            )

    def quick(self, position: Position) -> bool:
        return prod(self.game.dice) * self.game.rolls <= _QUICK_THROWS or self._goes.ready()

    def value(self, position: Position) -> Value:
        return Value(win_probability=max(self._chances(position)))

    def shortlist(self, position: Position, count: int) -> list[str] | None:
        if count > 1:
            return None
        chances = self._chances(position)
        best = chances.index(max(chances))
        kept = [die for bit, die in enumerate(position.loose) if best >> bit & 1]
        return [self.game.write_keep(position, kept)]

    def _chances(self, position: Position) -> list[float]:
        """Of each way to keep dice, whose index has a bit set for each loose die that it keeps."""
        choices = [(sum(1 << die for die in position.loose), position.total)]
        if not self.game.dice_due(position):
            for die in position.loose:
                face = position.faces[die]
                choices += [(loose ^ 1 << die, kept + face) for loose, kept in choices]
        return self._goes.chances(position, choices)

    def expected_score(self, position: Position) -> float | None:
        if position._replace(seat=1) != self.game.start():
            return None
        return sum(average(sides, self.game.rolls) for sides in self.game.dice)

    def positions(self, position: Position) -> tuple[int, Iterable[Position]]:
        dice, rolls = self.game.dice, self.game.rolls
        targets = [None, *range(len(dice), sum(dice) + 1)]
        # A die is first kept after the first throw, and some die is always loose.
        keeps = list(product((False, True), repeat=len(dice)))[:-1]
        stages = [
            (kept, throws)
            for throws in range(rolls - 1, 0, -1)
            for kept in (keeps if throws < rolls - 1 else keeps[:1])
        ]

        def rows() -> Iterator[Position]:
            for target in targets:
                yield self.game.start()._replace(target=target)
                for kept, throws in stages:
                    for faces in product(*(range(1, sides + 1) for sides in dice)):
                        yield Position(faces, kept, throws, target, 1)

        return len(targets) * (1 + len(stages) * prod(dice)), rows()
