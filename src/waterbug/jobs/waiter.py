"""A request, as the jobs that it waits for see it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple

from waterbug.core.i18n import _, ngettext


class AbandonedError(Exception):
    """Nobody wants the answer any more."""


class JobProgress(NamedTuple):
    place: int = 0
    """In the queue, from 1. It is 0 once the job has begun."""
    done: int = 0
    total: int = 0
    """The steps in all, or 0 if they cannot be counted."""

    @property
    def share(self) -> float | None:
        return self.done / self.total if self.done else None

    def in_words(self, seconds_waited: float) -> str:
        if self.place == 1:
            return _("You are next in line.")
        if self.place:
            return _("You are number {place} in line.").format(place=self.place)
        if self.done:
            return _("{percent}% done").format(percent=100 * self.done // self.total)
        count = max(1, round(seconds_waited))
        words = ngettext("{count} second so far", "{count} seconds so far", count)
        return words.format(count=count)


@dataclass
class Waiter:
    """By default it is in no class, and never goes."""

    group: Callable[[], str] = str
    """Gives the code of the class in whose turn its jobs run."""
    gone: Callable[[], Awaitable[object]] = asyncio.Future
    """Returns once nobody wants the answer."""
    progress: Callable[[], JobProgress] | None = None
    """Of its latest job, if it has had one."""

    async def wait(self, result: asyncio.Future[Any], progress: Callable[[], JobProgress]) -> None:
        """Until there is a result. A request is broken off only here, so never in mid-change."""
        self.progress, gone = progress, asyncio.ensure_future(self.gone())
        try:
            await asyncio.wait([result, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            gone.cancel()
        if not result.done():
            raise AbandonedError


current_waiter: ContextVar[Waiter | None] = ContextVar("current_waiter", default=None)
