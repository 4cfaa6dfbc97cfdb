"""The end of a game as one person is told it: who won, and why."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from waterbug.core.board import Board, Cause, View
from waterbug.core.i18n import _
from waterbug.core.position import Result

EndingKind = Literal["won", "lost", "drawn", "watched", "stopped"]
"""Anybody at the screen may have `won`. An onlooker has `watched`. A game for one is `stopped`."""


class Told(NamedTuple):
    kind: EndingKind
    headline: str
    why: str
    """It ends on the result."""


def tell(board: Board[Any], view: View[Any], result: Result, mine: Sequence[int]) -> Told:
    """For whoever holds the seats `mine`. Only a person with one seat is called "you"."""
    you = mine[0] if len(mine) == 1 else 0
    cause = board.cause(view, result) or Cause(None, "", result.reason.rstrip("."))
    clause = cause.to_them if cause.seat == you else cause.to_others
    if cause.seat or cause.numbers:
        name = view.badge(cause.seat).name if cause.seat else ""
        clause = clause.format(name=name, **cause.numbers)
    kind, headline, sentence = _wording(result.winner, len(view.badges), mine)
    winner = view.badge(result.winner).name if result.winner else ""
    why = f"{cause.before} {sentence.format(cause=clause, name=winner)}".strip()
    return Told(kind, headline.format(name=winner), why)


def _wording(winner: int | None, seats: int, mine: Sequence[int]) -> Told:
    if seats == 1 and winner:
        return Told("won", _("You win!"), _("{cause}, so you win!"))
    if seats == 1:
        return Told("stopped", _("Game over!"), _("{cause}, so the game ends here."))
    if winner is None:
        return Told("drawn", _("It’s a draw."), _("{cause}, so it’s a draw."))
    if [*mine] == [winner]:
        # Translators: {cause} is a clause such as “Heron had to take the last counter”.
        return Told("won", _("You win!"), _("{cause}, so you win!"))
    if mine and winner not in mine:
        return Told("lost", _("{name} wins this time."), _("{cause}, so {name} wins."))
    return Told("won" if mine else "watched", _("{name} wins!"), _("{cause}, so {name} wins!"))
