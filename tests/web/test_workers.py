"""How the worker processes are shared out, replaced and stopped."""

import asyncio
import os
import signal
import time
from contextlib import closing
from contextvars import Context

import pytest

from tests.busy import ask, until
from waterbug.core.i18n import language, use_language
from waterbug.jobs.fair_queue import FairQueue, Owner
from waterbug.jobs.scheduler import MOST_EACH, MOST_IN_A_CLASS
from waterbug.jobs.waiter import Waiter, current_waiter
from waterbug.play.errors import LimitError
from waterbug.play.ports import Lane
from waterbug.web.workers import Workers


@pytest.fixture(scope="module")
def _loop_and_workers():
    with asyncio.Runner() as loop, closing(Workers()) as workers:
        yield loop, workers


@pytest.fixture
def with_workers(_loop_and_workers):
    """Runs a coroutine function on shared workers, and then drops whatever it left waiting."""
    loop, workers = _loop_and_workers

    async def run(scenario):
        before = asyncio.all_tasks()
        try:
            async with asyncio.timeout(60):
                return await scenario(workers)
        finally:
            left = [task for task in asyncio.all_tasks() - before if task not in workers._tasks]
            for task in left:
                task.cancel()
            await asyncio.gather(*left, return_exceptions=True)

    return lambda scenario: loop.run(run(scenario), context=Context())


def test_bots_wait_for_no_other_work_and_quick_work_for_no_slow_work(with_workers, tmp_path):
    async def scenario(workers):
        for child in range(30):
            ask(workers, str(child), until, tmp_path / "never", child)
        quick = await ask(workers, "other", abs, -1, lane=Lane.QUICK)
        for child in range(30):
            ask(workers, str(child), until, tmp_path / "never", -child - 1, lane=Lane.QUICK)
        return quick, await ask(workers, "bots", abs, -2, lane=Lane.BOT)

    assert with_workers(scenario) == (1, 2)


def test_one_visitors_slow_work_leaves_a_process_for_everybody_else(with_workers, tmp_path):
    async def scenario(workers):
        for job in range(MOST_EACH):
            ask(workers, "greedy", until, tmp_path / "never", job)
        return await ask(workers, "other", abs, -1)

    assert with_workers(scenario) == 1


def test_classes_take_turns_and_so_do_the_children_of_a_class():
    queue = FairQueue()
    for item in ("A ann 1", "A ann 2", "A ann 3", "A bob 1", "B cy 1", "B di 1"):
        queue.add(Owner(*item.split()[:2]), item)
    in_turn = ["A ann 1", "B cy 1", "A bob 1", "B di 1", "A ann 2", "A ann 3"]
    while in_turn:
        assert list(queue) == in_turn
        assert queue.take() == in_turn.pop(0)
    assert queue.take() is None


def test_a_full_queue_refuses_whoever_filled_it_and_nobody_else(with_workers, tmp_path):
    async def scenario(workers):
        never = tmp_path / "never"
        for job in range(MOST_EACH):
            ask(workers, "greedy", until, never, job)
        with pytest.raises(LimitError, match="waiting for 50 things"):
            await ask(workers, "greedy", abs, -1)
        crowd = [ask(workers, str(n), until, never, -n - 1) for n in range(MOST_IN_A_CLASS)]
        with pytest.raises(LimitError, match="full, with 120 waiting"):
            await crowd[-1]
        current_waiter.set(Waiter(group=lambda: "another class"))
        other = asyncio.create_task(workers.run(abs, -1))
        await asyncio.sleep(0)
        assert current_waiter.get().progress().place == 2
        never.touch()
        await asyncio.gather(*crowd, return_exceptions=True)
        return await other

    assert with_workers(scenario) == 1


def test_equal_jobs_run_once_and_only_one_that_is_remembered_is_not_run_again(with_workers):
    async def scenario(workers):
        at_once = await asyncio.gather(*(ask(workers, name, os.urandom, 16) for name in "abc"))
        later = [await workers.run(os.urandom, 16, remember=True) for _time in range(2)]
        return len({*at_once}), len({*later}), len({*at_once, *later})

    assert with_workers(scenario) == (1, 1, 2)


def test_a_failure_is_shared_but_not_remembered(with_workers, tmp_path):
    async def scenario(workers):
        asking = (ask(workers, name, file.read_text, remember=True) for name in "abc")
        failed = await asyncio.gather(*asking, return_exceptions=True)
        file.write_text("there")
        return {*map(type, failed)}, await workers.run(file.read_text, remember=True)

    file = tmp_path / "missing"
    assert with_workers(scenario) == ({FileNotFoundError}, "there")


def test_an_answer_in_one_language_is_not_given_in_another(with_workers):
    async def scenario(workers):
        english = await workers.run(language, remember=True)
        with use_language("es"):
            return english, await workers.run(language, remember=True)

    assert with_workers(scenario) == ("en", "es")


def test_work_that_nobody_waits_for_is_stopped_or_never_begun(with_workers, tmp_path):
    async def scenario(workers):
        running = [ask(workers, name, until, tmp_path / "never", name) for name in "ab"]
        queued = ask(workers, "c", (tmp_path / "begun").touch)
        await asyncio.sleep(0)
        for task in (queued, *running):
            task.cancel()
        return await ask(workers, "c", abs, -1)

    assert with_workers(scenario) == 1
    assert not (tmp_path / "begun").exists()


def test_a_shared_job_goes_on_for_those_who_stay_and_says_how_far_it_is(with_workers, tmp_path):
    async def scenario(workers):
        first = ask(workers, "first", until, tmp_path / "gate")
        current_waiter.set(waiter := Waiter())
        second = asyncio.create_task(workers.run(until, tmp_path / "gate"))
        await asyncio.sleep(0)
        first.cancel()
        while waiter.progress() != (0, 1, 4):
            await asyncio.sleep(0.01)
        (tmp_path / "gate").touch()
        return await second

    assert with_workers(scenario) == "gate"


def die_the_first_time(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "done"


def test_a_job_whose_process_dies_is_done_again(tmp_path):
    async def run():
        workers = Workers()
        try:
            return await asyncio.wait_for(workers.run(die_the_first_time, tmp_path / "died"), 60)
        finally:
            workers.close()

    assert asyncio.run(run()) == "done"


@pytest.mark.parametrize("pause", [0, 0.5])
def test_work_goes_on_after_the_system_kills_an_idle_process(pause):
    async def run():
        workers = Workers()
        try:
            os.kill(await workers.run(os.getpid), getattr(signal, "SIGKILL", signal.SIGTERM))
            await asyncio.sleep(pause)
            return await asyncio.wait_for(workers.run(abs, -1), 30)
        finally:
            workers.close()

    assert asyncio.run(run()) == 1


@pytest.mark.parametrize("started", [False, True])
def test_stopping_ends_slow_work_and_leaves_nobody_waiting_for_it(started):
    async def run():
        workers = Workers()
        if started:
            await workers.run(abs, -1)
        jobs = [asyncio.create_task(workers.run(time.sleep, 600 + n)) for n in range(5)]
        await asyncio.sleep(0.2)
        await asyncio.to_thread(workers.close)
        _ended, waiting = await asyncio.wait(jobs, timeout=10)
        return waiting

    assert not asyncio.run(run())
