"""How long a class's records take after a year, and how long a move takes meanwhile.

    python -m benchmarks.records

Everything runs on loopback, in about a minute once the solvers' tables are built.
"""

from __future__ import annotations

import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tests.classroom.driver import ClassDriver
from tests.classroom.year_of_work import write_year
from tests.commands import serving
from tests.match_routes import create, play
from waterbug.store.sqlite import SqliteDatabase

CHILDREN = 30
ASKED = {
    "One child, with nothing judged": "/records/1",
    "work.csv, judging the rest": "/work.csv",
    "One child": "/records/2",
    "The whole class's pages": "/records",
    "work.csv": "/work.csv",
}


def moves_until(player: httpx.Client, done: Callable[[], bool]) -> str:
    """Twenty moves a second in another game, timed."""
    times = []
    while not (times and done()):
        match, began = create(player, "nim", ["human", "human"]), time.monotonic()
        play(player, match, "1:1")
        times.append(1000 * (time.monotonic() - began))
        time.sleep(0.05)
    return f"a move took {statistics.median(times):.0f} ms, and {max(times):.0f} ms at worst"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        serving("serve", "--host", "127.0.0.1", "--port", 0, "--data", data, "--no-browser") as it,
        ThreadPoolExecutor(1) as teacher,
    ):
        driver = ClassDriver(lambda: httpx.Client(base_url=it.url, timeout=None), CHILDREN)
        database = SqliteDatabase(Path(data))
        write_year(database, driver.code, CHILDREN)
        database.close()
        player, end = driver.new_browser(), time.monotonic() + 5
        print(f"With nothing asked, {moves_until(player, lambda: time.monotonic() > end)}")
        for what, path in ASKED.items():
            asking = teacher.submit(driver.do, f"GET {path}")
            moves = moves_until(player, asking.done)
            answer = asking.result().raise_for_status()
            seconds, size = answer.elapsed.total_seconds(), len(answer.content) / 1e6
            print(f"{what}: {seconds:.1f} s for {size:.1f} MB; {moves}", flush=True)


if __name__ == "__main__":
    main()
