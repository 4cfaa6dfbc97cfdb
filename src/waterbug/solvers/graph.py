"""Solving by listing every position that play can reach, from the rules alone."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.position import P
from waterbug.core.values import Outcome, OutOfReachError, Solver, Value, final_outcome

from .progress import report
from .tables import TableSpec

MAX_MOVES = 1_000_000
"""Moves and throws, over all the positions that can be reached."""
QUICK_MOVES = 50_000
_MAX_KNOWN = 50_000


class Graph(NamedTuple, Generic[P]):
    """Positions by number, from 0 for the first, and what joins them."""

    positions: list[P]
    children: list[list[int]]
    chances: dict[int, list[float]]
    """Where dice are due, the chance of each child."""
    endings: dict[int, Outcome]


def explore(game: Game[P], root: P, limit: int) -> Graph[P]:
    """Every position that can follow `root`, nearest first."""
    graph = Graph([root], [], {}, {})
    numbers, followed = {root: 0}, 0
    for number, position in enumerate(graph.positions):
        children: list[int] = []
        graph.children.append(children)
        if outcome := final_outcome(game, position):
            graph.endings[number] = outcome
            continue
        if game.dice_due(position):
            throws = dict(game.chances(position))
            graph.chances[number] = list(throws.values())
            moves: Iterable[str] = throws
        else:
            moves = game.moves(position)
        for move in moves:
            child = game.after(position, move)
            children.append(numbers.setdefault(child, len(numbers)))
            if len(numbers) > len(graph.positions):
                graph.positions.append(child)
            followed += 1
            if followed > limit:
                raise OutOfReachError(
                    _("More than {limit:,} moves lie ahead, which is the limit.").format(
                        limit=limit
                    )
                )
            if not followed % 1024:
                report(number)
    return graph


Method = Callable[[Graph[Any]], list[Value]]
"""Gives each position of a graph its value."""


@dataclass(frozen=True)
class GraphTable(TableSpec):
    """JSON, from the text of each position that can follow `root` to its value."""

    game: Game[Any]
    text: str
    root: Any = field(repr=False)
    method: Method = field(repr=False)
    limit: int = field(repr=False, compare=False)

    def sources(self) -> Iterable[type]:
        return TableSpec, *(rules for rules in type(self.game).__mro__ if issubclass(rules, Game))

    def build(self) -> memoryview:
        graph = explore(self.game, self.root, self.limit)
        texts = (self.game.text(position, full=True) for position in graph.positions)
        return memoryview(json.dumps(dict(zip(texts, self.method(graph), strict=True))).encode())


class GraphSolver(Solver[P]):
    """Solves all that can follow a position in one go, and remembers it."""

    def __init__(self, game: Game[P], method: Method, fields: tuple[str, ...]) -> None:
        super().__init__(game)
        self.method, self.fields = method, fields
        self._known: dict[str, list[Any]] = {}

    def value(self, position: P) -> Value:
        return self._value(position, MAX_MOVES)

    def quick(self, position: P) -> bool:
        # The rules do not say how large a game is, so the only way to tell is to try.
        try:
            self._value(position, QUICK_MOVES)
        except OutOfReachError:
            return False
        return True

    def _value(self, position: P, limit: int) -> Value:
        if not self._known and (start := self._table_spec(self.game.start(), limit)).ready():
            self._learn(start)
        text = self.game.text(position, full=True)
        if text not in self._known:
            self._learn(self._table_spec(position, limit))
        return Value(*self._known[text])

    def _table_spec(self, root: P, limit: int) -> GraphTable:
        return GraphTable(self.game, self.game.text(root, full=True), root, self.method, limit)

    def _learn(self, spec: GraphTable) -> None:
        values = json.loads(bytes(spec.table()))
        self._known = values | self._known if len(self._known) < _MAX_KNOWN else values
