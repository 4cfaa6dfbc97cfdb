"""A match in plain words, for the terminal."""

from __future__ import annotations

from typing import Any

from waterbug.core.board import View, board_of
from waterbug.core.i18n import _
from waterbug.core.match import Match

_MOVES_SHOWN = 40


def seat_name(view: View[Any], seat: int) -> str:
    """A player's name with the seat number that moves and JSON use."""
    return _("{name} (seat {seat})").format(name=view.badge(seat).name, seat=seat)


def board_and_state(match: Match[Any]) -> str:
    """The board, then how the game ended or whose turn it is."""
    view, result = View.of(match), match.result
    if result is None:
        due = match.game.dice_due(match.state)
        sentence = _("{name} is about to throw.") if due else _("{name} is to move.")
        state = sentence.format(name=seat_name(view, match.state.seat))
    elif result.winner:
        state = _("{name} wins.").format(name=seat_name(view, result.winner))
    else:
        state = _("It’s a draw.") if match.game.seats > 1 else _("The game is over.")
    diagram = board_of(match.game).diagram(view)
    return f"{diagram}\n\n{state} {result.reason if result else ''}".rstrip()


def legal_moves(match: Match[Any]) -> str:
    """The choices now, cut short if there are very many."""
    moves = match.legal_moves
    shown = " ".join(moves[:_MOVES_SHOWN] + ["…"] * (len(moves) > _MOVES_SHOWN))
    if match.game.free_entry:
        return _("Moves: {moves}, or an answer of your own").format(moves=shown)
    return _("Moves: {moves}").format(moves=shown)
