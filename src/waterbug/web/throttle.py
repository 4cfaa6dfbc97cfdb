"""Slowing down whoever asks too often, without holding up anybody else."""

from __future__ import annotations

import asyncio
from time import monotonic

from waterbug.core.i18n import _
from waterbug.play.errors import LimitError

_MOST_REMEMBERED = 20_000


class RateLimiter:
    """For each key, a `burst` of things at once and then `rate` a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._step, self._credit = 1 / rate, (burst - 1) / rate
        self._busy_until: dict[str, float] = {}

    def wait(self, key: str) -> float:
        """The seconds until one more is allowed."""
        now = monotonic()
        return max(0.0, self._busy_until.get(key, now) - self._credit - now)

    def spend(self, key: str) -> None:
        """Count one."""
        now = monotonic()
        self._busy_until[key] = max(now, self._busy_until.pop(key, now)) + self._step
        if len(self._busy_until) > _MOST_REMEMBERED:
            del self._busy_until[next(iter(self._busy_until))]


class GuessThrottle:
    """Wrong codes, links and keys.

    A browser that keeps guessing is refused. So is an address, but a school is one address, so
    there each try is only made to wait, right or wrong, and a class can still get in.
    """

    TRIES_A_MINUTE = 10
    DELAY_SECONDS = 2.0
    MOST_WAITING = 400

    def __init__(self) -> None:
        self._browsers = RateLimiter(burst=self.TRIES_A_MINUTE, rate=self.TRIES_A_MINUTE / 60)
        self._addresses = RateLimiter(burst=100, rate=1)
        self._waiting: dict[str, int] = {}

    async def before_trying(self, player: str, address: str) -> None:
        """Wait or refuse, before it is known whether the guess is right."""
        waiting = self._waiting.get(address, 0)
        if self._browsers.wait(player):
            message = _("Too many wrong tries: the limit is {most} a minute. Wait a moment.")
            raise LimitError(message.format(most=self.TRIES_A_MINUTE))
        if waiting >= self.MOST_WAITING:
            message = _("The line is full, with {most} waiting. Try again in a minute.")
            raise LimitError(message.format(most=self.MOST_WAITING))
        if self._addresses.wait(address):
            self._waiting[address] = waiting + 1
            try:
                await asyncio.sleep(self.DELAY_SECONDS)
            finally:
                self._waiting[address] -= 1
                if not self._waiting[address]:
                    del self._waiting[address]

    def missed(self, player: str, address: str) -> None:
        """Count a wrong guess."""
        self._browsers.spend(player)
        # With a bound, so that an address is forgiven within a minute of the guessing stopping.
        if self._addresses.wait(address) < 60:
            self._addresses.spend(address)
