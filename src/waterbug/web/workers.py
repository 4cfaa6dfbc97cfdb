"""The `JobRunner` port: a few low-priority processes, so that slow work holds up no request."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import TypeVar
from weakref import WeakValueDictionary

from waterbug.core.i18n import with_current_language
from waterbug.play.ports import job_owner

T = TypeVar("T")

_PROCESSES = min(4, max(3, os.cpu_count() or 1))
"""With three, one can compile and one can think, and the next bot still need not wait."""
_BELOW_NORMAL_PRIORITY = 0x4000
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")


class Workers:
    """Processes start as jobs need them. No `job_owner` gets them all at once."""

    def __init__(self, processes: int = _PROCESSES) -> None:
        spawn = multiprocessing.get_context("spawn")
        # The processes end when this pipe is closed, as it also is if the server is killed.
        reading_end, self._pipe = spawn.Pipe(duplex=False)
        self._new_pool = partial(
            ProcessPoolExecutor, processes, spawn, _set_up_process, (reading_end,)
        )
        self._pool = self._new_pool()
        self._share = max(1, processes - 1)
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._unwatched: set[asyncio.Task[None]] = set()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """What `function(*arguments)` returns or raises. If a process dies, tries once more."""
        job = with_current_language(function)
        async with self._shares.setdefault(job_owner.get(), asyncio.Semaphore(self._share)):
            pool = self._pool
            try:
                return await asyncio.wrap_future(pool.submit(job, *arguments))
            except BrokenProcessPool:
                if self._pipe.closed:
                    raise
                if pool is self._pool:
                    self._pool = self._new_pool()
                return await asyncio.wrap_future(self._pool.submit(job, *arguments))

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
        self._pipe.close()
        self._pool.shutdown(cancel_futures=True)


def _set_up_process(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    os.environ.update(dict.fromkeys(_ONE_THREAD, "1"))
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
    threading.Thread(target=_exit_when_closed, args=(pipe,), daemon=True).start()


def _exit_when_closed(pipe: Connection) -> None:
    wait([pipe])
    os._exit(0)
