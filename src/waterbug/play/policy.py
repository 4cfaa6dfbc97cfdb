"""What is allowed in a match: by its own terms, and by its class's."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class MatchPolicy:
    """The terms on which one match is played."""

    undo: bool | None = None
    hints: bool | None = None
    """For both, None leaves it to the match's class. Outside a class, that means yes."""
    shared: bool = False
    """It is played by link, between browsers."""
    aloud: bool = False
    """The children speak and the teacher taps. Its clock is the class's timer."""
    practice: bool = False
    """A pupil counts on their own while waiting for a game. It goes on no chart."""
    loaded: bool = False
    """Its first moves were pasted in."""
    hinted: bool = False
    """Somebody has been given a hint."""


@dataclass(frozen=True)
class ClassPolicy:
    """What a class lays down for its matches just now. The default closes them all."""

    round: int | None = None
    """The round that is being played. The matches of any other are closed."""
    undo: bool = False
    hints: bool = False
    paused: bool = False


BETWEEN_FRIENDS = MatchPolicy(shared=True, undo=False)
"""An undo would take back the friend's move too."""
