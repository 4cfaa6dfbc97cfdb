"""Every position of a game, with its value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.position import P
from waterbug.core.values import OutOfReachError, Solver

from .exact import analyse, checked_solver, unchecked_value
from .graph import MAX_MOVES, explore
from .progress import report

MAX_ROWS = 100_000_000


class Listing(NamedTuple):
    columns: tuple[str, ...]
    rows: Iterator[list[Any]]
    """Made one at a time, so that a table need not fit in memory."""


def listing(game: Game[P], position: P, *, best: bool = False) -> Listing:
    """The table that goes with a position. With `best`, it has a column of best moves."""
    solver = checked_solver(game, position)
    own_list = None if game.result(position) else solver.positions(position)
    count, positions = own_list or _reachable(game, position)
    if count > MAX_ROWS:
        raise OutOfReachError(
            _("That table would have {count:,} rows, and the limit is {limit:,}.").format(
                count=count, limit=MAX_ROWS
            )
        )
    fields = tuple(dict.fromkeys(solver.fields + ("best",) * best))
    # Valuing the first position builds the table that all the others are read from.
    unchecked_value(solver, position)
    return Listing(("position", *fields), _rows(solver, fields, count, positions))


def _reachable(game: Game[P], root: P) -> tuple[int, list[P]]:
    positions = explore(game, root, MAX_MOVES).positions
    # Where the written form does not say who moves, two positions may be one row.
    distinct = {game.text(position): position for position in positions}
    return len(distinct), list(distinct.values())


def _rows(
    solver: Solver[P], fields: tuple[str, ...], count: int, positions: Iterable[P]
) -> Iterator[list[Any]]:
    game, with_moves = solver.game, "best" in fields
    for number, position in enumerate(positions):
        if not number % 256:
            report(number, count)
        found = analyse(game, position) if with_moves else unchecked_value(solver, position)
        yield [game.text(position), *(getattr(found, field) for field in fields)]
