"""Refusals that a route answers with a status of their own."""

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _


class NoSuchMatchError(WaterbugError):
    """No match has that id."""


class NotFoundError(WaterbugError):
    """There is no such class, or no such thing in it."""


class NotYourSeatError(WaterbugError):
    """The seat is somebody else's."""


class NotAllowedError(WaterbugError):
    """That is for somebody else to do."""


class SwitchedOffError(WaterbugError):
    """Undo or hints are not allowed here."""


class HaltedError(WaterbugError):
    """The class is paused, or has gone on to something else."""


class LimitError(WaterbugError):
    """A stated limit has been reached."""


class StorageError(WaterbugError):
    """The saved data could not be opened or written. What was there is unchanged."""


class StaleVersionError(WaterbugError):
    """The match has changed since the player last saw it."""

    def __init__(self) -> None:
        super().__init__(_("The game has moved on since you last looked. Try again."))


def not_in_class() -> NotAllowedError:
    """The refusal of a browser that has not joined."""
    return NotAllowedError(_("You are not in this class. Join it first."))
