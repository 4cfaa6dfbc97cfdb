"""How much of the queue of jobs one address, or one teacher's key, may take up."""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from waterbug.classroom.registry import ClassRegistry
from waterbug.core.i18n import _
from waterbug.jobs.waiter import JobProgress, Waiter
from waterbug.play.errors import LimitError, StorageError

from .senders import Sender
from .shares import Shares

MOST_OF_AN_ADDRESS, MOST_OF_A_KEY = 60, 120
"""Half of what those in no lesson may queue between them, and as much as one class may."""


class JobLimits:
    def __init__(self, classes: ClassRegistry, shares: Shares) -> None:
        self.classes, self._shares = classes, shares
        self.queued: dict[str, Counter[object]] = defaultdict(Counter)
        """For each address or key, how many are waiting for each job."""

    async def allowance(self, sender: Sender) -> tuple[str, int] | None:
        """What a sender's jobs count for, and how many that may have."""
        if not (lesson := sender.lesson(self.classes)):
            return sender.address, MOST_OF_AN_ADDRESS
        with suppress(StorageError):  # A hint needs no database.
            if key := await self._shares.key_of(lesson.code):
                return f"key {key.label}", MOST_OF_A_KEY
        return None


class LimitedWaiter(Waiter):
    """Its jobs run in its lesson's turn, whether it is a pupil there or a teacher."""

    def __init__(
        self,
        limits: JobLimits,
        sender: Sender,
        gone: Callable[[], Awaitable[object]] = asyncio.Future,
    ) -> None:
        super().__init__(lambda: it.code if (it := sender.lesson(limits.classes)) else "", gone)
        self._limits, self._sender = limits, sender

    async def wait(self, result: asyncio.Future[Any], progress: Callable[[], JobProgress]) -> None:
        if not (progress().place and (allowance := await self._limits.allowance(self._sender))):
            await super().wait(result, progress)
            return
        name, most = allowance
        jobs = self._limits.queued[name]
        try:
            jobs[result] += 1
            if len(jobs) > most:
                message = _("The line is full, with {most} waiting. Try again in a minute.")
                raise LimitError(message.format(most=most))
            await super().wait(result, progress)
        finally:
            jobs -= Counter([result])
            if not jobs:
                del self._limits.queued[name]
