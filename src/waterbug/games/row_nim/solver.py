"""Exact values for a row of any length."""

from __future__ import annotations

from collections.abc import Iterable

from waterbug.core.values import Solver, Value
from waterbug.games.families.bouton import bouton, winning_takes
from waterbug.games.families.subtraction import Subtraction
from waterbug.solvers.impartial import impartial_fields

from .rules import Position, RowNim


class RowNimSolver(Solver[Position]):
    """A row is one pile: of a subtraction game, or with `take=any` of Bouton's Nim."""

    def __init__(self, game: RowNim) -> None:
        super().__init__(game)
        self._misere = game.last == "loses"
        self._pile = Subtraction(game.take, self._misere) if game.take else None
        self.fields = impartial_fields(self._misere)

    def quick(self, position: Position) -> bool:
        return self._pile is None or self._pile.quick(position.left)

    def value(self, position: Position) -> Value:
        if self._pile is None:
            return bouton([position.left], self._misere)
        return self._pile.value(position.left)

    def shortlist(self, position: Position, count: int) -> list[str] | None:
        if self._pile is not None:
            return None
        wins = winning_takes([position.left], self._misere)
        return [str(amount) for _pile, amount in wins] or None

    def positions(self, position: Position) -> tuple[int, Iterable[Position]]:
        return position.left + 1, (Position(left, 1) for left in range(position.left, -1, -1))
