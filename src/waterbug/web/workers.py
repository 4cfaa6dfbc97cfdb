"""The `JobRunner` port: a few low-priority processes, so that slow work holds up no request."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from pebble import ProcessExpired, ProcessPool

from waterbug.core.i18n import with_current_language
from waterbug.play.ports import job_owner

T = TypeVar("T")

_PROCESSES = min(4, max(3, os.cpu_count() or 1))
"""With three, one can compile and one can think, and the next bot still need not wait."""
_BELOW_NORMAL_PRIORITY = 0x4000
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")


class Workers:
    """The processes start with the first job. No `job_owner` gets them all at once."""

    def __init__(self, processes: int = _PROCESSES) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPool(processes, initializer=_set_up_process, context=spawn)
        self._share = max(1, processes - 1)
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._unwatched: set[asyncio.Task[None]] = set()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """What `function(*arguments)` returns or raises. If its process dies, tries once more."""
        job = with_current_language(function)
        async with self._shares.setdefault(job_owner.get(), asyncio.Semaphore(self._share)):
            with suppress(ProcessExpired):
                return await self._run(job, arguments)
            return await self._run(job, arguments)

    async def _run(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        future = self._pool.schedule(job, arguments)
        answer = asyncio.wrap_future(future)
        answer.add_done_callback(lambda it: it.cancelled() or it.exception())  # If nobody waits.
        try:
            return await asyncio.shield(answer)
        finally:
            # Cancelling a job that has begun would end its process, and the tables in it.
            if not future.running():
                future.cancel()

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Begin something whose answer nobody waits for."""

        async def unwatched() -> None:
            job_owner.set("nobody")  # So that all such work together leaves a process free.
            # Whoever needs the answer later will meet the same failure, and be told of it.
            with suppress(Exception):
                await self.run(function, *arguments)

        task = asyncio.create_task(unwatched())
        self._unwatched.add(task)
        task.add_done_callback(self._unwatched.discard)

    def close(self) -> None:
        """End the processes. They hold nothing to lose, and one may be compiling for a minute."""
        self._pool.stop()
        self._pool.join()


def _set_up_process() -> None:
    os.environ.update(dict.fromkeys(_ONE_THREAD, "1"))
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed outright cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
