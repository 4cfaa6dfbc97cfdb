"""The table that names a game's parts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from .board import Board
from .game import Game
from .ladder import Ladder
from .lesson import GameLesson
from .patterns import Sheets
from .position import P
from .records import RecordFormat
from .result_limits import ResultLimits
from .strategy import Strategy
from .tutor import Tutor
from .values import Solver
from .workshop import Workshop


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[P]):
    """A whole game. The `__init__.py` of its folder holds one, called `SPEC`.

    The rules are told of the other parts here, so that they need import none of them.
    """

    rules: type[Game[P]]
    board: type[Board[P]]
    strategy: type[Strategy[P]] = Strategy
    solver: Callable[[Any], Solver[P]] | None = None
    """Makes the game's own, where that goes further than the one for its strategy's `kind`."""
    tutor: type[Tutor[P]] = Tutor
    patterns: type[Sheets[P]] = Sheets
    ladder: type[Ladder[P]] = Ladder
    lesson: type[GameLesson[P]] = GameLesson
    result_limits: type[ResultLimits[P]] = ResultLimits
    records: type[RecordFormat[P]] = RecordFormat
    workshop: type[Workshop[P]] | None = None
    """For an `Invention`."""

    def __post_init__(self) -> None:
        classes: dict[type, type] = {
            Board: self.board,
            Strategy: self.strategy,
            Tutor: self.tutor,
            Sheets: self.patterns,
            Ladder: self.ladder,
            GameLesson: self.lesson,
            ResultLimits: self.result_limits,
            RecordFormat: self.records,
        }
        if self.workshop:
            classes[Workshop] = self.workshop
        for base, part in {Game: self.rules, **classes}.items():
            if not issubclass(part, base):
                raise TypeError(f"{part.__name__} is not a subclass of {base.__name__}")
        self.rules.parts = {**classes, Solver: self.solver} if self.solver else classes
