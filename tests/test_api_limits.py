"""What protects a use case holds without a route in front of it."""

import asyncio

import pytest

from tests.play.memory import InlineJobs, MemoryStore
from waterbug.api import coach, matches, patterns, study_board
from waterbug.api.context import Backend, Visitor
from waterbug.play.errors import SwitchedOffError
from waterbug.play.service import MatchService

NIM = study_board.LineRequest(game="nim")
PLAN = patterns.PlanChoice(plan="any")
BATCH = patterns.BatchRequest(game="pig", one=PLAN, two=PLAN, games=1, seed=1)


class CountedJobs(InlineJobs):
    count = 0

    async def run(self, *job, **how):
        self.count += 1
        return await super().run(*job, **how)


def backend_with(jobs):
    store = MemoryStore()
    return Backend(store, jobs, MatchService(store, jobs, pace=0))


@pytest.mark.parametrize(
    ("switch", "use_case", "request_"),
    [
        ("hints", coach.hint, None),
        ("hints", study_board.hint, NIM),
        ("analysis", coach.review, None),
        ("analysis", study_board.values, NIM),
        ("analysis", patterns.answers, patterns.SheetRequest(game="nim")),
        ("analysis", patterns.run_batch, BATCH),
    ],
)
def test_help_that_is_switched_off_is_refused_before_any_work(switch, use_case, request_):
    async def ask():
        match = await matches.create(backend, "ana", matches.NewMatchRequest(game="nim"))
        await use_case(backend, Visitor("ana", **{switch: False}), request_ or match["id"])

    backend = backend_with(CountedJobs())
    with pytest.raises(SwitchedOffError):
        asyncio.run(ask())
    assert backend.jobs.count == 0
