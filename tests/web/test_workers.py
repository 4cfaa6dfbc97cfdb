"""How the worker processes are shared out."""

import asyncio
import time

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
