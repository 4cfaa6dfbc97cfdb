"""Slow work for a view, which shows what it can until the result is there."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextvars import Context
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, language, use_language

T = TypeVar("T")

_KEPT = 16
_RETRY_SECONDS = 60

_log = logging.getLogger(__name__)

_begun: WeakKeyDictionary[OpenClass, LRUCache[Hashable, tuple[asyncio.Task[Any], float]]]
_begun = WeakKeyDictionary()


class SoFar(NamedTuple, Generic[T]):
    """Both are empty while the work goes on."""

    result: T | None = None
    problem: str = ""


def so_far(
    classroom: OpenClass, work: Callable[..., Awaitable[T]], *arguments: Hashable
) -> SoFar[T]:
    """What `work(jobs, *arguments)` has given. The first call begins it."""
    tasks, key = _begun.setdefault(classroom, LRUCache(_KEPT)), (work, language(), *arguments)

    async def attempt() -> SoFar[T]:
        try:
            return SoFar(await work(classroom.service.jobs, *arguments))
        except WaterbugError as error:
            return SoFar(problem=str(error))
        except Exception:  # The rest of the teacher's page must go on working.
            _log.exception("Work for a class's view failed.")
            return SoFar(problem=_("That could not be worked out just now."))

    if key not in tasks:
        tasks[key] = detached(attempt()), monotonic()
    task, begun = tasks[key]
    if not task.done():
        return SoFar()
    if task.result().problem and monotonic() - begun > _RETRY_SECONDS:
        del tasks[key]
    found: SoFar[T] = task.result()
    return found


def detached(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task in the caller's language, whose jobs are not dropped when the request ends."""

    async def speaking(code: str) -> T:
        with use_language(code):
            return await work

    return asyncio.create_task(speaking(language()), context=Context())
