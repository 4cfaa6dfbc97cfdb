"""The `JobRunner` port in a browser: quick jobs on the spot, and the rest in a Web Worker."""

from __future__ import annotations

import asyncio
import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any

from waterbug.core.i18n import _
from waterbug.jobs.scheduler import Scheduler
from waterbug.play.errors import HaltedError
from waterbug.play.ports import Lane
from waterbug.solvers.progress import watching

_REPORT_SECONDS = 0.2
_BACKGROUND_SECONDS = 30
"""There is one worker for slow jobs, so one that nobody waits for must not keep it for long."""
_BOT_DELAY = 0.05
"""Time for the move that a bot is answering to reach the page."""


class OnTheSpot:
    """A `Worker` that holds up other requests, though never the page, while it works."""

    steps = (0, 0)

    def __init__(self, lanes: Sequence[Lane], delay: float = 0) -> None:
        self.lanes, self._delay = lanes, delay

    async def run(self, call: bytes) -> Any:
        await asyncio.sleep(self._delay)
        return pickle.loads(call)()

    def reset(self) -> None:
        """It keeps nothing of a job."""

    def stop_job(self) -> None:
        """Nothing else runs until its job is done."""


class WebWorker:
    """A `Worker`, by way of `static/site/job-runner.js`."""

    def __init__(self, worker: Any) -> None:
        self._worker = worker

    @property
    def lanes(self) -> Sequence[Lane]:
        """A bot does not wait for it to start."""
        return (Lane.BOT, Lane.SLOW) if self._worker.ready else (Lane.SLOW,)

    @property
    def steps(self) -> tuple[int, int]:
        done, total = self._worker.steps
        return (done, total) if done < total else (0, 0)

    async def run(self, call: bytes) -> Any:
        if not (answer := await self._worker.run(call)):
            message = _(
                "That could not be worked out. Check the connection, or try a smaller game."
            )
            raise HaltedError(message)
        value, error = pickle.loads(answer.to_bytes())
        if error:
            raise error
        return value

    def reset(self) -> None:
        self._worker.reset()

    def stop_job(self) -> None:
        self._worker.stop()


class BrowserJobs(Scheduler):
    def __init__(self, worker: WebWorker) -> None:
        super().__init__([worker, OnTheSpot([Lane.QUICK]), OnTheSpot([Lane.BOT], _BOT_DELAY)])

    async def _unwatched(self, call: bytes) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_BACKGROUND_SECONDS):
                await super()._unwatched(call)


def do_job(call: Any, tell: Callable[[int, int], object]) -> bytes:
    """In the second Web Worker: a pickled call's value and error, pickled."""
    due = 0.0

    def note(done: int, total: int | None) -> None:
        nonlocal due
        if monotonic() > due:
            due = monotonic() + _REPORT_SECONDS
            tell(done, total or 0)

    try:
        with watching(note):
            return pickle.dumps((pickle.loads(call.to_bytes())(), None))
    except Exception as error:
        return pickle.dumps((None, error))
