"""Refusals. The message of each is fit to show to the person who caused it."""

from typing import Self


class WaterbugError(ValueError):
    """Input was refused, and nothing was changed."""

    has_example = False
    """The message shows what to write instead."""

    def with_example(self, sentence: str = "") -> Self:
        """This refusal, ended by a sentence that shows what to write, unless it has one."""
        if sentence and not self.has_example:
            self.args = (f"{self} {sentence}",)
        self.has_example = True
        return self


class UnknownGameError(WaterbugError):
    """No game has that id."""


class OptionError(WaterbugError):
    """An option is unknown, or its value is not allowed."""


class PositionError(WaterbugError):
    """A position cannot be read, or could never happen."""


class MoveError(WaterbugError):
    """A move was refused."""


class InvalidMoveError(MoveError):
    """The text is no move of this game."""


class AmbiguousMoveError(MoveError):
    """The text could mean more than one move."""


class IllegalMoveError(MoveError):
    """The rules do not allow this move now."""
