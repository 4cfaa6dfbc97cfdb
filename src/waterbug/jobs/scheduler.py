"""The `JobRunner` port, over some workers that each serve some lanes."""

from __future__ import annotations

import asyncio
import pickle
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from operator import indexOf
from typing import Any, Protocol, TypeVar, cast

from cachetools import TTLCache

from waterbug.core.i18n import _, with_current_language
from waterbug.play.errors import LimitError
from waterbug.play.ports import Lane, job_owner

from .fair_queue import FairQueue, Owner
from .waiter import JobProgress, Waiter, current_waiter

T = TypeVar("T")

MOST_EACH = 50
"""Answers that one owner may be waiting for."""
MOST_IN_A_CLASS, MOST_IN_A_LANE = 120, 360
"""Jobs that may be queued."""

_REMEMBERED, _REMEMBERED_SECONDS = 200, 3600
_BACKGROUND = Owner("background", "")


class Worker(Protocol):
    """Runs one job at a time."""

    @property
    def lanes(self) -> Sequence[Lane]:
        """Those that it serves just now, the most urgent first."""

    @property
    def steps(self) -> tuple[int, int]:
        """The job's steps done, and its steps in all. Both are 0 if it cannot count them."""

    def reset(self) -> None:
        """Forget the last job's steps, and that it was told to stop."""

    async def run(self, call: bytes) -> Any:
        """What a pickled call returns or raises."""

    def stop_job(self) -> None:
        """Nobody wants the answer."""


@dataclass(eq=False)
class _Job:
    key: bytes
    call: bytes
    lane: Lane
    owner: Owner
    """Whoever asked first."""
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    waiters: int = 0
    worker: Worker | None = None


class Scheduler:
    """Queues the jobs, shares those that are the same, and drops those that nobody waits for."""

    def __init__(self, workers: Sequence[Worker]) -> None:
        self._workers = workers
        self._queues = {lane: FairQueue[_Job]() for lane in Lane}
        self._running: dict[Worker, _Job] = {}
        self._wanted: dict[bytes, _Job] = {}
        self._remembered: TTLCache[bytes, Any] = TTLCache(_REMEMBERED, _REMEMBERED_SECONDS)
        self._waiting: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        lane: Lane = Lane.SLOW,
        remember: bool = False,
    ) -> T:
        """As `JobRunner.run`. The request's `Waiter` is told the progress, and may give up."""
        call = _pickled(function, arguments)
        key = sha256(call).digest()
        if key in self._remembered:
            return cast(T, self._remembered[key])
        # A bot's turn outlives the request that led to it, and is never refused.
        asker = current_waiter.get()
        waiter = None if lane is Lane.BOT else asker
        owner = Owner(asker.group() if asker else "", job_owner.get())
        if lane is not Lane.BOT:
            self._check_room(key, lane, owner)
        result = await self._wait_for(self._job(key, call, lane, owner), owner, waiter)
        if remember:
            self._remembered[key] = result
        return cast(T, result)

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Begin something whose answer nobody waits for."""
        self._keep(asyncio.create_task(self._unwatched(_pickled(function, arguments))))

    def load(self, lane: Lane) -> tuple[int, int]:
        """How many of a lane's jobs are queued, and how many are running."""
        return len(self._queues[lane]), sum(job.lane is lane for job in self._running.values())

    async def _unwatched(self, call: bytes) -> None:
        job = self._job(sha256(call).digest(), call, Lane.SLOW, _BACKGROUND)
        # Whoever needs the answer later will meet the same failure, and be told of it.
        with suppress(Exception):
            await self._wait_for(job, _BACKGROUND, None)

    def _check_room(self, key: bytes, lane: Lane, owner: Owner) -> None:
        if self._waiting[owner.name] >= MOST_EACH:
            message = _("You are waiting for {most} things already. Let those finish first.")
            raise LimitError(message.format(most=MOST_EACH))
        queue = self._queues[lane]
        for count, most in (
            (len(queue), MOST_IN_A_LANE),
            (queue.count(owner.group), MOST_IN_A_CLASS),
        ):
            if count >= most and key not in self._wanted:
                message = _("The line is full, with {most} waiting. Try again in a minute.")
                raise LimitError(message.format(most=most))

    def _job(self, key: bytes, call: bytes, lane: Lane, owner: Owner) -> _Job:
        """The job for a call, which is new unless somebody is waiting for the same."""
        if key not in self._wanted:
            self._wanted[key] = _Job(key, call, lane, owner)
            self._queues[lane].add(owner, self._wanted[key])
            self._dispatch()
        return self._wanted[key]

    async def _wait_for(self, job: _Job, owner: Owner, waiter: Waiter | None) -> Any:
        job.waiters += 1
        self._waiting[owner.name] += 1
        try:
            await (waiter or Waiter()).wait(job.result, partial(self._progress, job))
            return job.result.result()
        finally:
            job.waiters -= 1
            self._waiting -= Counter([owner.name])
            if not job.waiters:
                self._drop(job)

    def _drop(self, job: _Job) -> None:
        del self._wanted[job.key]
        if not job.result.cancel():
            return
        if job.worker:
            job.worker.stop_job()
        else:
            self._queues[job.lane].remove(job.owner, job)

    def _progress(self, job: _Job) -> JobProgress:
        if job.result.done():
            return JobProgress()
        if job.worker:
            return JobProgress(0, *job.worker.steps)
        return JobProgress(place=indexOf(self._queues[job.lane], job) + 1)

    def _dispatch(self) -> None:
        for worker in self._workers:
            if worker not in self._running and (job := self._take(worker.lanes)):
                self._running[worker], job.worker = job, worker
                worker.reset()
                self._keep(asyncio.create_task(self._do(job, worker)))

    def _take(self, lanes: Sequence[Lane]) -> _Job | None:
        # Nobody has both of the slow lane's workers, since a job there may take many seconds.
        busy = [job.owner for job in self._running.values() if job.lane is Lane.SLOW]
        jobs = (self._queues[lane].take(busy if lane is Lane.SLOW else ()) for lane in lanes)
        return next(filter(None, jobs), None)

    async def _do(self, job: _Job, worker: Worker) -> None:
        try:
            settle = partial(job.result.set_result, await worker.run(job.call))
        except Exception as error:
            settle = partial(job.result.set_exception, error)
        if not job.result.cancelled():
            settle()
        del self._running[worker]
        self._dispatch()

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _pickled(function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    return pickle.dumps(partial(with_current_language(function), *arguments))
