"""How the worker processes are shared out, replaced and stopped."""

import asyncio
import os
import signal
import time

import pytest

from waterbug.play.ports import job_owner
from waterbug.web.workers import Workers


def test_a_bot_need_not_wait_while_the_engine_compiles_and_another_bot_thinks():
    async def run():
        workers = Workers()
        workers.start(time.sleep, 600)
        thinking = asyncio.create_task(workers.run(time.sleep, 600))
        await asyncio.sleep(0)
        job_owner.set("other")
        try:
            return await asyncio.wait_for(workers.run(abs, -1), 60), thinking.done()
        finally:
            thinking.cancel()
            workers.close()

    assert asyncio.run(run()) == (1, False)


def test_one_visitors_slow_work_leaves_a_process_for_everybody_else():
    async def run():
        workers = Workers()
        job_owner.set("greedy")
        greedy = [asyncio.create_task(workers.run(time.sleep, 600)) for _job in range(60)]
        await asyncio.sleep(0)
        job_owner.set("other")
        try:
            return await asyncio.wait_for(workers.run(abs, -1), 60)
        finally:
            for task in greedy:
                task.cancel()
            workers.close()

    assert asyncio.run(run()) == 1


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
        jobs = [asyncio.create_task(workers.run(time.sleep, 600)) for _job in range(5)]
        await asyncio.sleep(0.2)
        await asyncio.to_thread(workers.close)
        _ended, waiting = await asyncio.wait(jobs, timeout=10)
        return waiting

    assert not asyncio.run(run())
