"""What protects a use case holds without a route in front of it."""

import asyncio

import pytest

from tests.play.memory import InlineJobs, MemoryStore
from waterbug.api import coach, matches, patterns, puzzles, study_board
from waterbug.api.context import Backend, Visitor
from waterbug.play.errors import SwitchedOffError
from waterbug.play.service import MatchService

NIM = study_board.LineRequest(game="nim")
PLAN = patterns.PlanChoice(plan="any")
BATCH = patterns.BatchRequest(game="pig", one=PLAN, two=PLAN, games=1, seed=1)


class CountedJobs(InlineJobs):
    def __init__(self, failures=0):
        self.count, self.failures = 0, failures

    async def run(self, function, *arguments):
        self.count += 1
        await asyncio.sleep(0)
        if self.count <= self.failures:
            raise MemoryError
        return await super().run(function, *arguments)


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


def test_a_set_of_puzzles_is_made_once_for_a_whole_class_unless_that_fails():
    async def ask_together():
        asking = (puzzles.puzzle_set(backend, request) for _pupil in range(30))
        return await asyncio.gather(*asking, return_exceptions=True)

    async def ask_twice():
        return await ask_together(), await ask_together()

    backend, request = backend_with(CountedJobs(failures=1)), puzzles.PuzzleSetRequest(game="nim")
    failed, made = asyncio.run(ask_twice())
    assert {type(answer) for answer in failed} == {MemoryError}
    assert [len(answer) for answer in made] == [10] * 30
    assert backend.jobs.count == 2
