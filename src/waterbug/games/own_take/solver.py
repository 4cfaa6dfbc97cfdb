"""Exact values under any cards: by search, or by a theorem where the cards allow one."""

from __future__ import annotations

from functools import cached_property

from waterbug.core.i18n import _
from waterbug.core.values import Outcome, OutOfReachError, Solver, Value
from waterbug.games import wythoff
from waterbug.games.families.bouton import bouton, nim_sum
from waterbug.solvers.device import IN_BROWSER
from waterbug.solvers.impartial import impartial_fields, mex
from waterbug.solvers.progress import report

from .effort import effort
from .rules import OwnTake, Position
from .search import SavedSearch, search_of

MOST_EFFORT = 2_000_000 if IN_BROWSER else 5_000_000
QUICK_EFFORT = 300_000


class OwnTakeSolver(Solver[Position]):
    game: OwnTake

    def __init__(self, game: OwnTake) -> None:
        super().__init__(game)
        self.fields = impartial_fields(game.last == "loses")


class SearchSolver(OwnTakeSolver):
    """Any cards, while there are not too many positions."""

    def check(self, position: Position) -> None:
        if effort(self.game, position.piles) > MOST_EFFORT:
            raise OutOfReachError(
                _(
                    "With these cards the piles are too large to solve. The limit is about "
                    "{limit:,} moves to look at. Try fewer stones, or fewer piles."
                ).format(limit=MOST_EFFORT)
            )

    def quick(self, position: Position) -> bool:
        search = search_of(self.game)
        if search.knows(position) or effort(self.game, position.piles) <= QUICK_EFFORT:
            return True
        if (saved := SavedSearch.of(self.game)).ready():
            search.read(saved)
        return search.knows(position)

    def value(self, position: Position) -> Value:
        search = search_of(self.game)
        if not self.quick(position) and position == self.game.start() and not IN_BROWSER:
            search.read(SavedSearch.of(self.game))
        return search.value(position)


class NimSolver(OwnTakeSolver):
    """No card limits the taking."""

    def value(self, position: Position) -> Value:
        return bouton(position.piles, self.game.last == "loses")


class WythoffSolver(SearchSolver):
    """The only card takes the same from two piles."""

    def check(self, position: Position) -> None:
        if len(position.piles) != 2:
            super().check(position)

    def quick(self, position: Position) -> bool:
        return len(position.piles) == 2 or super().quick(position)

    def value(self, position: Position) -> Value:
        if len(position.piles) != 2:
            return super().value(position)
        first, second = position.piles
        return self._theorem.value(wythoff.rules.Position((first, second), 1))

    @cached_property
    def _theorem(self) -> wythoff.solver.WythoffSolver:
        return wythoff.solver.WythoffSolver(wythoff.rules.Wythoff())


class SumSolver(OwnTakeSolver):
    """Each pile is a game by itself, and the last move wins.

    At any size the Sprague-Grundy theorem gives the outcome. Only a search gives the remoteness.
    """

    def __init__(self, game: OwnTake) -> None:
        super().__init__(game)
        self.fields = ("outcome", "grundy")
        self._by_size: list[int] = []
        self._searched = SearchedSumSolver(game, self)

    def at(self, position: Position) -> OwnTakeSolver:
        # Who wins is known at once, so nobody should wait long to hear how soon.
        brief = not any(position.piles) or effort(self.game, position.piles) <= QUICK_EFFORT
        return self._searched if brief else self

    def value(self, position: Position) -> Value:
        game, values = self.game, self._by_size
        for size in range(len(values), most := max(position.piles) + 1):
            report(size, most)
            taken = {values[size - amount] for amount in game.takes_from(Position((size,)), 0)}
            split = {values[size - part] ^ values[part] for part in game.splits_off(size)}
            values.append(mex(taken | split))
        grundy = nim_sum([values[size] for size in position.piles])
        return Value("win" if grundy else "loss", None, grundy)


class SearchedSumSolver(SearchSolver):
    """Such a game while it is small. Who wins still needs no search."""

    def __init__(self, game: OwnTake, sums: SumSolver) -> None:
        super().__init__(game)
        self._sums = sums

    def outcome(self, position: Position) -> Outcome | None:
        return self._sums.value(position).outcome


def own_take_solver(game: OwnTake) -> OwnTakeSolver:
    """The solver that reaches furthest under a game's cards."""
    if game.cards_in_use <= {"last"}:
        return NimSolver(game)
    if game.cards_in_use == {"pair"}:
        return WythoffSolver(game)
    return SumSolver(game) if game.piles_apart and game.last == "wins" else SearchSolver(game)
