"""Slowing down whoever asks too often, without holding up anybody else."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

_MOST_REMEMBERED = 20_000


class RateLimiter:
    """For each key, a `burst` of things at once and then `rate` a second.

    All that it knows is in `busy_until`, which can be stored if the `clock` is a shared one.
    """

    def __init__(
        self,
        burst: int,
        rate: float,
        busy_until: dict[str, float] | None = None,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._step, self._credit, self._clock = 1 / rate, (burst - 1) / rate, clock
        self._busy_until = {} if busy_until is None else busy_until

    def wait(self, key: str) -> float:
        """The seconds until one more is allowed."""
        now = self._clock()
        return max(0.0, self._busy_until.get(key, now) - self._credit - now)

    def spend(self, key: str, count: float = 1) -> None:
        now = self._clock()
        self._busy_until[key] = max(now, self._busy_until.pop(key, now)) + self._step * count
        if len(self._busy_until) > _MOST_REMEMBERED:
            del self._busy_until[next(iter(self._busy_until))]
