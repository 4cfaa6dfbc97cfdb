"""The `JobRunner` port on a server: four processes, so that slow work holds up nothing else."""

from __future__ import annotations

from waterbug.jobs.scheduler import Scheduler
from waterbug.play.ports import Lane

from .worker_process import WorkerProcess

_PROCESSES = (
    ((Lane.BOT,), 2),
    ((Lane.QUICK, Lane.BOT), 2),
    ((Lane.SLOW,), 7),
    ((Lane.SLOW,), 7),
)
"""The lanes that each serves, and its niceness. Memory limits their number: each may load Numba."""


class Workers(Scheduler):
    def __init__(self) -> None:
        self._processes = [WorkerProcess(lanes, niceness) for lanes, niceness in _PROCESSES]
        super().__init__(self._processes)

    def close(self) -> None:
        """End the processes. Whatever is queued or running fails."""
        for process in self._processes:
            process.close()
