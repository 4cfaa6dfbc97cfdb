"""A few low-priority processes for slow work, so that it never runs on the event loop."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar
from weakref import WeakValueDictionary

from waterbug.core.i18n import with_current_language

T = TypeVar("T")

asker: ContextVar[str] = ContextVar("asker", default="")
"""For whom work is being done. Nobody gets every process at once, however much they ask."""

_PROCESSES = min(4, max(3, os.cpu_count() or 1))
"""With three, one can compile and one can think, and the next bot still need not wait."""
_BELOW_NORMAL_PRIORITY = 0x4000
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")


class Workers:
    """Runs importable functions of picklable arguments. Processes start as they are needed."""

    def __init__(self) -> None:
        self._pool = _new_pool()
        self._closed = False
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._unwatched: set[asyncio.Task[None]] = set()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """What `function(*arguments)` returns or raises. If a process dies, tries once more."""
        share = self._shares.setdefault(asker.get(), asyncio.Semaphore(_PROCESSES - 1))
        async with share:
            return await self._run(with_current_language(function), *arguments)

    async def _run(self, function: Callable[..., T], *arguments: object) -> T:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenProcessPool:
            if self._closed:
                raise
            if pool is self._pool:
                self._pool = _new_pool()
            return await asyncio.wrap_future(self._pool.submit(function, *arguments))

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Begin something whose answer nobody waits for, such as warming up."""

        async def unwatched() -> None:
            asker.set("nobody")  # So that all such work together leaves a process free.
            # Whoever needs the answer later will meet the same failure, and be told of it.
            with suppress(Exception):
                await self.run(function, *arguments)

        task = asyncio.create_task(unwatched())
        self._unwatched.add(task)
        task.add_done_callback(self._unwatched.discard)

    async def finish(self) -> None:
        """Wait for all that `start` has begun."""
        await asyncio.gather(*self._unwatched)

    def close(self) -> None:
        """End the processes. They hold nothing to lose, and one may be compiling for a minute."""
        self._closed = True
        # The pool has `terminate_workers` only from Python 3.14.
        for process in list((self._pool._processes or {}).values()):
            process.terminate()
        self._pool.shutdown(wait=True, cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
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
