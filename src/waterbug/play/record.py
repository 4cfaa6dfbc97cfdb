"""What is stored of a match. The log is the truth: positions are replayed from it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .policy import MatchPolicy


class Seat(NamedTuple):
    """Who sits in a seat: a player, or a bot of some level. With neither, it awaits a friend."""

    player: str | None
    level: int | None
    badge: int
    pupil: int | None = None
    """In a class, whose seat it is, whichever browser or bot is playing it now."""
    name: str = ""


class LogEntry(NamedTuple):
    """A line of the log, which is only added to.

    The value is a move; or how many moves an undo or redo covered; or, when seats changed
    hands, `bot` if a bot has taken part by that. A skip passes over an absent child, or
    with `back` returns to them.
    """

    kind: Literal["move", "undo", "redo", "seats", "skip"]
    value: str


SKIP, UNSKIP = LogEntry("skip", ""), LogEntry("skip", "back")


@dataclass(frozen=True)
class MatchEnding:
    """How a game ended, on screen or on paper. It is stored so that charts replay nothing."""

    winner: int | None
    length: int | None
    """In moves. A result from paper may not say."""
    statistics: Mapping[str, int]
    players: Sequence[str] = ()
    """By seat, such as `human` or `bot:2`, where that is known."""
    bot: bool = False
    hint: bool = False
    undo: bool = False
    loaded: bool = False

    @property
    def helped(self) -> bool:
        """Whether a bot, a hint or an undo had a part in it."""
        return self.bot or self.hint or self.undo


@dataclass(frozen=True)
class MatchRecord:
    """All that is stored of a match."""

    id: str
    owner: str
    game: str
    options: Mapping[str, str]
    start: str
    policy: MatchPolicy
    seats: tuple[Seat, ...]
    log: tuple[LogEntry, ...] = ()
    round: int | None = None
    """Only in a class, whose code is then the owner."""
    ending: MatchEnding | None = None
    revision: int = 0
    """Rises with every change, even a hint, which adds nothing to the log."""
    seconds_used: float = 0
    """Of the mover's time, when the clock was last saved."""
