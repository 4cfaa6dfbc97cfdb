"""Having the workers judge whatever is waiting, a batch at a time."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import TypeVar

from waterbug.classroom.open_class import OpenClass
from waterbug.play.record import MatchRecord
from waterbug.store import acts, matches, move_verdicts, work
from waterbug.store.move_verdicts import Scope
from waterbug.store.work import StoredWork

from .verdicts import Judge, JudgedMove, judge_batch

T = TypeVar("T")

_BATCH = 250


async def from_work(
    classroom: OpenClass, numbers: Sequence[int], make: Callable[..., T], *arguments: object
) -> T:
    """What `make(work, *arguments)` gives in a worker, once all of some pupils' work is judged."""
    scope = Scope(classroom.code, numbers)
    waiting = await classroom.database.fetch(partial(move_verdicts.pending, scope))
    async for _judged in judge_matches(classroom, waiting):
        pass
    await _judge_acts(classroom, scope)
    stored: StoredWork = await classroom.database.fetch(partial(work.read, scope))
    return await classroom.service.jobs.run(make, stored, *arguments)


async def judge_matches(
    classroom: OpenClass, ids: Sequence[str]
) -> AsyncIterator[tuple[MatchRecord, list[JudgedMove]]]:
    """Each match with its verdicts, once they are stored."""
    database, jobs, waiting = classroom.database, classroom.service.jobs, [*ids]
    while waiting:
        records = await database.fetch(partial(matches.load_many, waiting[:_BATCH]))
        judged = []
        if records:
            steps = len(ids) - len(waiting), len(ids)
            verdicts = await jobs.run(judge_batch, Judge.match, records, *steps)
            judged = [*zip(records, verdicts, strict=False)]
            await database.commit(partial(move_verdicts.save, judged))
        waiting = [record.id for record in records[len(judged) :]] + waiting[_BATCH:]
        for match in judged:
            yield match


async def _judge_acts(classroom: OpenClass, scope: Scope) -> None:
    database, jobs = classroom.database, classroom.service.jobs
    waiting = await database.fetch(partial(acts.pending, scope.code, scope.numbers))
    done = 0
    while batch := waiting[done : done + _BATCH]:
        judged = await jobs.run(judge_batch, Judge.act, batch, done, len(waiting))
        await database.commit(partial(acts.save_verdicts, scope.code, judged))
        done += len(judged)
