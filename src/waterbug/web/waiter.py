"""A request, as the jobs that it waits for see it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple

from starlette.requests import ClientDisconnect


class JobProgress(NamedTuple):
    place: int = 0
    """In the queue, from 1. It is 0 once the job has begun."""
    done: int = 0
    total: int = 0
    """The steps in all, or 0 if they cannot be counted."""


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
            raise ClientDisconnect


current_waiter: ContextVar[Waiter | None] = ContextVar("current_waiter", default=None)
