"""A server whose slow lane is taken up by other children, until a test lets them finish."""

import asyncio
import time
from contextvars import Context

from waterbug.jobs.waiter import current_waiter
from waterbug.play.ports import Lane, job_owner
from waterbug.solvers.progress import report
from waterbug.web.workers import Workers


def until(gate, _name=None):
    """A job that stays at step 1 of 4 until a file exists."""
    while not gate.exists():
        report(1, 4)
        time.sleep(0.01)
    return gate.name


def ask(workers, owner, *job, **how):
    """A task in which somebody waits for a job."""
    context = Context()
    context.run(job_owner.set, owner)
    return asyncio.create_task(workers.run(*job, **how), context=context)


class BusyLane:
    """The first request for slow work finds two jobs running and two queued."""

    def __init__(self, monkeypatch, gate):
        self._gate, others, run = gate, [], Workers.run
        self.waiting = 0
        """How many requests are waiting for slow work."""

        async def run_behind_others(workers, *job, lane=Lane.SLOW, **how):
            slow = lane is Lane.SLOW and current_waiter.get() is not None
            if slow and not others:
                others.extend(ask(workers, f"{gate} {n}", until, gate, n) for n in range(4))
                asyncio.gather(*others, return_exceptions=True)  # The server may stop first.
                await asyncio.sleep(0)
            self.waiting += slow
            try:
                return await run(workers, *job, lane=lane, **how)
            finally:
                self.waiting -= slow

        monkeypatch.setattr(Workers, "run", run_behind_others)

    def finish(self):
        self._gate.touch()
