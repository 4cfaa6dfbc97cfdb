"""Exact values in the Nims: by theorem where there is one, and otherwise from a table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import product
from math import prod

from waterbug.core.i18n import _
from waterbug.core.values import OutOfReachError, Solver, Value
from waterbug.games.families import pile_kernel
from waterbug.games.families.bouton import bouton, nim_sum, winning_takes
from waterbug.games.families.piles import MAX_POSITIONS, PileTable
from waterbug.games.families.subtraction import Subtraction
from waterbug.games.families.take_away import amounts
from waterbug.solvers.impartial import appeal_after, appeal_value, impartial_fields, mex

from .rules import Nim, Position

_RULES = {
    "basic": pile_kernel.BASIC,
    "end": pile_kernel.END,
    "large": pile_kernel.LARGE,
    "small": pile_kernel.SMALL,
}


def _ways(position: Position) -> int:
    return prod(size + 1 for size in position.piles)


class NimSolver(Solver[Position]):
    """What the solvers of all the Nims share."""

    game: Nim

    def __init__(self, game: Nim) -> None:
        super().__init__(game)
        self.misere = game.last == "loses"
        self.fields = impartial_fields(self.misere)

    def positions(self, position: Position) -> tuple[int, Iterable[Position]]:
        marks: list[int | None] = [position.previous]
        if self.game.rule == "adjacent":
            marks += (i for i, size in enumerate(position.piles) if size and i != position.previous)

        def rows() -> Iterator[Position]:
            for piles in product(*(range(size, -1, -1) for size in position.piles)):
                yield from (Position(piles, mark, 1) for mark in marks)

        return _ways(position) * len(marks), rows()


class BoutonSolver(NimSolver):
    """Any amount from any pile, at any size."""

    def value(self, position: Position) -> Value:
        return bouton(position.piles, self.misere)

    def shortlist(self, position: Position, count: int) -> list[str] | None:
        piles = position.piles
        if sum(piles) < count:
            return None
        takes = winning_takes(piles, self.misere)
        # In a lost position every move is as good, and the longest defence takes one stone.
        amount, most = 0, max(piles)
        if not takes:
            while len(takes) < count and amount < most:
                amount += 1
                takes += ((pile, amount) for pile, size in enumerate(piles) if size >= amount)
        return [f"{pile + 1}:{amount}" for pile, amount in takes]


class TableSolver(NimSolver):
    """Any rule, while the table is not too large."""

    def __init__(self, game: Nim) -> None:
        super().__init__(game)
        adjacent = pile_kernel.BESIDE if game.gaps == "stay" else pile_kernel.NEAREST
        self._whole = PileTable(game.piles, game.take, self.misere, _RULES.get(game.rule, adjacent))

    def check(self, position: Position) -> None:
        if _ways(position) > MAX_POSITIONS:
            raise OutOfReachError(
                _(
                    "These piles are too large for these rules. Add 1 to each pile and multiply "
                    "them all: the limit is {limit:,}."
                ).format(limit=MAX_POSITIONS)
            )

    def quick(self, position: Position) -> bool:
        return self._table_spec(position).quick()

    def value(self, position: Position) -> Value:
        spec = self._table_spec(position)
        if self.game.rule != "adjacent" or position.previous in spec.strides:
            return spec.value(spec.entry(position.piles, position.previous))
        # The table has no entry for a free first move, or for one beside a pile it leaves out.
        appeals, grundies = spec.columns()
        entries = [entry for entry, _pile, _amount in self._options(spec, position)]
        best = max(map(appeals.__getitem__, entries))
        grundy = None if self.misere else mex(set(map(grundies.__getitem__, entries)))
        return appeal_value(appeal_after(best, spec.top, self.misere), spec.top, grundy)

    def shortlist(self, position: Position, count: int) -> list[str] | None:
        if sum(position.piles) < count:
            return None
        spec = self._table_spec(position)
        appeals, _grundies = spec.columns()
        best = nlargest(count, self._options(spec, position), lambda option: appeals[option[0]])
        return [f"{pile + 1}:{amount}" for _entry, pile, amount in best]

    def _options(self, spec: PileTable, position: Position) -> Iterator[tuple[int, int, int]]:
        """Each move's entry, pile and amount."""
        for pile in self.game.open_piles(position):
            same, stride = spec.entry(position.piles, pile), spec.strides[pile] * spec.slots
            for amount in amounts(spec.take, position.piles[pile]):
                yield same - amount * stride, pile, amount

    def _table_spec(self, position: Position) -> PileTable:
        whole = self._whole
        return PileTable(position.piles, whole.take, whole.misere, whole.rule).or_larger(whole)


class SumSolver(NimSolver):
    """Certain amounts from any pile, where the last move wins.

    The piles are then separate games, so at any size the Sprague-Grundy theorem gives the
    outcome. Only a table gives the remoteness.
    """

    def __init__(self, game: Nim) -> None:
        super().__init__(game)
        self.fields = ("outcome", "grundy")
        self._table, self._pile = TableSolver(game), Subtraction(game.take, misere=False)
        self._pile_value = lru_cache(maxsize=16_384)(self._pile.value)

    def at(self, position: Position) -> NimSolver:
        return self._table if _ways(position) <= MAX_POSITIONS else self

    def quick(self, position: Position) -> bool:
        return all(map(self._pile.quick, position.piles))

    def value(self, position: Position) -> Value:
        grundy = nim_sum([self._pile_value(size).grundy or 0 for size in position.piles])
        return Value("win" if grundy else "loss", None, grundy)


def nim_solver(game: Nim) -> NimSolver:
    """The solver that reaches furthest under a game's options."""
    if game.rule == "basic" and not game.take:
        return BoutonSolver(game)
    if game.rule == "basic" and game.last == "wins":
        return SumSolver(game)
    return TableSolver(game)
