"""A countdown that a whole class sees. Its deadline is stored, so that any server can act on it."""

from __future__ import annotations

from dataclasses import dataclass
from time import time

from typing_extensions import TypedDict


class TimerReply(TypedDict):
    ends: float | None
    left: float | None


@dataclass(frozen=True)
class Timer:
    """It is either running or held."""

    ends: float | None = None
    """While it runs, when it will run out, in Unix time."""
    left: float | None = None
    """While it is held, the seconds on it."""

    @classmethod
    def started(cls, seconds: float) -> Timer:
        return cls(ends=time() + seconds)

    @property
    def expired(self) -> bool:
        return self.ends is not None and time() >= self.ends

    def paused(self, paused: bool) -> Timer:
        """Held where it stands, or running on from there."""
        if paused:
            return self if self.ends is None else Timer(left=max(0.0, self.ends - time()))
        return self if self.left is None else self.started(self.left)

    def describe(self) -> TimerReply:
        return {"ends": self.ends, "left": self.left}
