"""What a player may ask of a match: each gives the entry for the log, or a refusal."""

from __future__ import annotations

from waterbug.core.errors import IllegalMoveError
from waterbug.core.game import TIMEOUT
from waterbug.core.i18n import _

from .errors import HaltedError, NotYourSeatError, StaleVersionError, SwitchedOffError
from .live import LiveMatch
from .record import LogEntry


def move(live: LiveMatch, player: str, text: str) -> LogEntry:
    """A move, as it was typed."""
    if live.mover and live.mover.player != player:
        raise NotYourSeatError(_("It is not your turn."))
    game = live.match.game
    if live.mover and game.time_limit() and game.check(live.match.state, text) == TIMEOUT:
        raise IllegalMoveError(_("Only the clock can say that time has run out."))
    return LogEntry("move", text)


def undo(live: LiveMatch, player: str) -> LogEntry:
    """Back to the player's last choice."""
    _check_undo(live)
    return LogEntry("undo", str(live.undo_length(player)))


def redo(live: LiveMatch, player: str) -> LogEntry:
    """Forward again to the player's next choice."""
    _check_undo(live)
    return LogEntry("redo", str(live.redo_length(player)))


def check_hint(live: LiveMatch, player: str) -> None:
    """Refuse a hint to anybody but the mover, and wherever hints are off."""
    _check_running(live)
    if not live.mover or live.mover.player != player:
        raise NotYourSeatError(_("It is not your turn."))
    if not live.allows("hints"):
        raise SwitchedOffError(_("Your teacher has switched hints off for now."))


def check_seated(live: LiveMatch, player: str) -> None:
    """Refuse an onlooker."""
    if not live.seats_of(player):
        raise NotYourSeatError(_("You are watching this game, so you cannot move in it."))


def check_current(live: LiveMatch, version: int) -> None:
    """Refuse a change to a match that is halted, or has moved on from a version."""
    _check_running(live)
    if version != live.version:
        raise StaleVersionError


def _check_running(live: LiveMatch) -> None:
    if live.closed:
        raise HaltedError(_("This round is over."))
    if live.halted:
        raise HaltedError(_("The class is paused. Look at your teacher!"))


def _check_undo(live: LiveMatch) -> None:
    if not live.allows("undo"):
        raise SwitchedOffError(_("Moves cannot be taken back in this game."))
