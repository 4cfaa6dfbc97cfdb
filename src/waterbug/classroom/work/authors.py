"""Which of a match's moves the people who now hold its seats chose for themselves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from waterbug.core.game import AWAY, DICE, PASS, TIMEOUT
from waterbug.core.position import Step
from waterbug.play.record import LogEntry, MatchRecord, Seat


def chosen_by_people(record: MatchRecord, steps: Sequence[Step[Any]]) -> list[int]:
    """The indexes of those steps. Where the log leaves a doubt, a move is nobody's."""
    spans = [_surely_theirs(seat, record.log) for seat in record.seats]
    return [
        ply
        for ply, (step, line) in enumerate(zip(steps, _lines(record.log), strict=True))
        if line in spans[step.before.seat - 1]
        and step.move not in (PASS, TIMEOUT, AWAY)
        and not step.move.startswith(DICE)
    ]


def _surely_theirs(seat: Seat, log: Sequence[LogEntry]) -> range:
    """The lines of the log during which a seat was played by its present holder.

    The log says when a seat changed hands, and whether a bot gave one up, but not which seat.
    """
    changes = [line for line, entry in enumerate(log) if entry.kind == "seats"]
    from_a_bot = [line for line in changes if log[line].value]
    if seat.level is None:
        return range(max(from_a_bot, default=0), len(log))
    taken_over = seat.pupil and changes and not from_a_bot
    return range(changes[0] if taken_over else 0)


def _lines(log: Sequence[LogEntry]) -> list[int]:
    """The line at which each move that has not been taken back was first made."""
    standing: list[int] = []
    undone: list[int] = []
    for line, (kind, value) in enumerate(log):
        if kind == "move":
            standing.append(line)
        elif kind in ("undo", "redo"):
            source, target = (standing, undone) if kind == "undo" else (undone, standing)
            target += [source.pop() for _move in range(int(value))]
    return standing
