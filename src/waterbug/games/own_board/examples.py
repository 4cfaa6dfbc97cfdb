"""What can happen on a board, however badly it is played, and short games that show it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from waterbug.core.position import other
from waterbug.games.families.line_game import Line, Position
from waterbug.games.families.line_sets import SEATS, BoardSets, bit_of, following

from .rules import OwnBoard


class Examples(NamedTuple):
    """Each is the moves from the start, and is empty where the thing cannot happen."""

    placing: str
    """A piece or two are placed."""
    sliding: str
    """The last move is the first slide."""
    filled: str
    """The last move fills a line."""
    stuck: str
    """The next player has no move."""
    idle_lines: tuple[Line, ...]
    """Those that nobody can ever fill."""


@lru_cache(maxsize=64)
def examples(game: OwnBoard) -> Examples:
    sets = BoardSets(game.neighbours, game.pieces)
    levels = [*following(game, sets, game.start())]
    over = {seat: sets.filling(other(seat), game.lines) for seat in SEATS}

    def shortest_to(wanted: dict[int, int]) -> Iterator[str]:
        last = next((n for n, (seat, boards) in enumerate(levels) if boards & wanted[seat]), 0)
        goals = [levels[last][1] & wanted[levels[last][0]]]
        for seat, boards in reversed(levels[:last]):
            goals.append(boards & sets.before(seat, goals[-1]) & ~over[seat])
        position = game.start()
        for goal in reversed(goals[:-1]):
            move = next(it for it in game.moves(position) if _is_in(game.after(position, it), goal))
            position = game.after(position, move)
            yield move

    stuck = {seat: sets.stuck(seat) & ~over[seat] for seat in SEATS}
    can_slide = {seat: sets.sliding[seat] & ~sets.stuck(seat) & ~over[seat] for seat in SEATS}
    to_slide, position = [*shortest_to(can_slide)], game.start()
    for move in to_slide:
        position = game.after(position, move)
    slides = _is_in(position, can_slide[position.seat])
    reached = dict.fromkeys(SEATS, 0)
    for seat, boards in levels:
        reached[other(seat)] |= boards & over[seat]
    to_fill, to_stick = [*shortest_to(over)], [*shortest_to(stuck)]
    opening = to_slide or to_fill[:-1] or to_stick[:-1]
    return Examples(
        " ".join(takewhile(str.isdigit, opening[:2])),
        " ".join([*to_slide, next(game.moves(position))]) if slides else "",
        " ".join(to_fill),
        " ".join(to_stick),
        tuple(
            line
            for line in game.lines
            if not any(reached[seat] & sets.filling(seat, [line]) for seat in SEATS)
        ),
    )


def _is_in(position: Position, boards: int) -> bool:
    return bool(boards >> bit_of(position.points) & 1)
