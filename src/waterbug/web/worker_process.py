"""One low-priority process, which runs a job at a time, says how far it is, and can be stopped."""

from __future__ import annotations

import asyncio
import multiprocessing
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError
from waterbug.play.ports import Lane

from . import in_worker

_SPAWN = multiprocessing.get_context("spawn")


class WorkerProcess:
    """A `Worker`. The process starts with its first job."""

    def __init__(self, lanes: Sequence[Lane], niceness: int) -> None:
        self.lanes = lanes
        # The process ends when this pipe is closed, as it also is if the server is killed.
        reading_end, self._pipe = _SPAWN.Pipe(duplex=False)
        self._status = _SPAWN.RawValue(in_worker.Status)
        self._set_up = reading_end, self._status, niceness
        self._pool: ProcessPoolExecutor | None = None

    @property
    def steps(self) -> tuple[int, int]:
        done, total = self._status.done, self._status.total
        # A job that goes on after its last step has more to do than it counted.
        return (done, total) if done < total else (0, 0)

    def reset(self) -> None:
        self._status.done, self._status.total, self._status.stop = 0, 0, False

    async def run(self, call: bytes) -> Any:
        """What a pickled call returns or raises. If the process dies, tries once more."""
        try:
            return await self._submit(call)
        except BrokenProcessPool:
            self._pool = None
            return await self._submit(call)

    def stop_job(self) -> None:
        """Have the job raise when it next reports. Killing would lose the engine and tables."""
        self._status.stop = True

    def close(self) -> None:
        """End the process. It holds nothing to lose, and may be compiling for a minute."""
        self._pipe.close()
        if pool := self._pool:
            pool.shutdown()

    def _submit(self, call: bytes) -> asyncio.Future[Any]:
        if self._pipe.closed:
            raise HaltedError(_("Waterbug is stopping. Try again when it is back."))
        with _hang_ups_blocked():
            self._pool = self._pool or ProcessPoolExecutor(
                1, _SPAWN, in_worker.set_up, self._set_up
            )
            return asyncio.wrap_future(self._pool.submit(in_worker.run, call))


@contextmanager
def _hang_ups_blocked() -> Iterator[None]:
    """Processes started here, even Python's resource tracker, leave SIGHUP to the server."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
