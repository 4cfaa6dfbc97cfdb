"""How quickly a move reaches the partner in a busy school, against a bare relay.

    python -m benchmarks.classroom

Everything runs on loopback, in about five minutes, and needs Linux. It exits with status 1 if any
run has an error, 500 MB or a ratio over 5; if the server gives out with 3,000 children; or if, past
its limit, it lets newcomers in or fails those who are in a lesson.
"""

from __future__ import annotations

import argparse
import asyncio
import math
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from time import perf_counter, process_time
from typing import NamedTuple

import uvloop

from benchmarks.classroom_clients import MOVE_SECONDS, Browser, RefusedError, Run, running
from benchmarks.classroom_lessons import (
    CLASS_SIZE,
    ROUND_SECONDS,
    Class,
    Timetable,
    new_class,
    timetable,
)
from benchmarks.classroom_relay import start_room
from benchmarks.processes import (
    WATERBUG,
    megabytes,
    others_seconds,
    processor_seconds,
    serving,
    until_quiet,
)
from waterbug.web.hosting import Hosting
from waterbug.web.http_server import tune_process

MOST_RATIO, MOST_MEGABYTES = 5, 500
GIVEN_OUT_MS = 1_000
_CLASSES_AT_ONCE = 8
_NEWCOMERS_A_SECOND = 10


class Figures(NamedTuple):
    p95: float
    megabytes: float
    errors: int

    @property
    def given_out(self) -> bool:
        return bool(self.errors) or not self.p95 <= GIVEN_OUT_MS


class School:
    def __init__(self, run: Run, lessons: Timetable) -> None:
        self.run, self._timetable = run, enumerate(lessons)
        self.classes: list[Class] = []

    @property
    def children(self) -> int:
        return sum(len(it.pupils) for it in self.classes)

    async def add_class(self, size: int) -> None:
        seed, (activity, game) = next(self._timetable)
        lesson = await new_class(self.run, size, seed)
        await activity(lesson, game)
        await lesson.teacher.open_wall()
        self.classes.append(lesson)

    async def grow_to(self, children: int) -> None:
        """Seat more classes, while those that are seated wait."""
        self.run.playing.clear()
        more = children - self.children
        sizes = (min(CLASS_SIZE, left) for left in range(more, 0, -CLASS_SIZE))

        async def seat() -> None:
            for size in sizes:
                await self.add_class(size)

        async with asyncio.TaskGroup() as seating:
            for _class in range(_CLASSES_AT_ONCE):
                seating.create_task(seat())


def percentile(waits: Sequence[float], share: float) -> float:
    """In milliseconds."""
    return 1000 * sorted(waits)[int(share * len(waits))] if waits else math.nan


async def measure(name: str, run: Run, pid: int, children: int, seconds: float) -> Figures:
    def clocks() -> tuple[float, ...]:
        return processor_seconds(pid), others_seconds(), process_time(), perf_counter()

    run.playing.set()
    await asyncio.sleep(MOVE_SECONDS / 2)
    before = clocks()
    run.reset()
    await asyncio.sleep(seconds)
    waits, moves = {kind: list(its) for kind, its in run.waits.items()}, run.moves
    server, others, clients, seconds = (b - a for a, b in zip(before, clocks(), strict=True))
    delays, memory = waits.pop("move", []), megabytes(pid)
    figures = Figures(percentile(delays, 0.95), sum(memory), len(run.errors))
    print(
        f"{name:8} {children:5,} children {moves / seconds:4.0f} moves/s  "
        f"median {percentile(delays, 0.5):5.1f} ms  p95 {figures.p95:5.1f} ms  "
        f"{figures.errors} errors  {memory[0]:.0f} MB + {memory[1]:.0f} MB in workers\n"
        f"{'':9}cores: server {server / seconds:.2f}, clients {clients / seconds:.2f}, "
        f"other programs {others / seconds:.2f}",
        *(f"{kind} p95 {percentile(its, 0.95):.0f} ms" for kind, its in sorted(waits.items())),
        *([f"{run.walls / seconds:.0f} wall updates/s"] if run.walls else []),
        *(f"\n{'':9}{error}" for error in run.errors[:3]),
        sep="  ",
        flush=True,
    )
    return figures


async def measure_relay(tables: Sequence[int], seconds: float) -> Figures:
    with serving("-m", "benchmarks.classroom_relay") as server:
        async with running(server.port) as run:
            for size in tables:
                await start_room(run, size)
            return await measure("Relay", run, server.pid, sum(tables), seconds)


async def overfill(school: School, pid: int, limit: int, seconds: float) -> bool:
    """Whether, once more classes have filled it, it refuses newcomers and the rest play on."""
    run, answers = school.run, []
    run.playing.clear()
    with suppress(RefusedError):
        while school.children <= limit:
            await school.add_class(CLASS_SIZE)

    async def knock() -> None:
        try:
            await Browser(run).ask("POST", f"{run.rng.choice(school.classes).path}/join", {})
            answers.append((200, "let in"))
        except RefusedError as refusal:
            answers.append((refusal.status, refusal.answer["detail"]))

    async def keep_knocking() -> None:
        while True:
            run.spawn(knock())
            await asyncio.sleep(1 / _NEWCOMERS_A_SECOND)

    run.spawn(keep_knocking())
    figures = await measure("Full", run, pid, school.children, seconds)
    for answer in set(answers):
        print(f"{'':9}{answers.count(answer)} newcomers:", *answer)
    return {status for status, _detail in answers} == {503} and not figures.given_out


@asynccontextmanager
async def new_school(limit: int) -> AsyncIterator[tuple[School, int]]:
    """An empty one on a new server, and that server's process."""
    with serving(*WATERBUG, "--most-children", str(limit)) as server:
        async with running(server.port) as run:
            await until_quiet(server.pid)
            yield School(run, timetable()), server.pid


async def crowd(options: argparse.Namespace) -> bool:
    seconds = options.seconds / 2
    async with new_school(options.limit) as (school, pid):
        try:
            await school.grow_to(options.crowd)
            figures = await measure("Crowd", school.run, pid, school.children, seconds)
            return not figures.given_out and await overfill(school, pid, options.limit, seconds)
        except Exception as error:
            print(f"It gave out while seating more than {school.children:,} children: {error!r}")
            return False


async def main(options: argparse.Namespace) -> bool:
    print(f"{os.cpu_count()} cores. The figures mean little unless other programs use nearly none.")
    runs, ratios = [], []
    for number in range(1, options.runs + 1):
        async with new_school(options.limit) as (school, pid):
            await school.grow_to(options.children)
            ours = await measure(f"Run {number}", school.run, pid, school.children, options.seconds)
            tables = [size for lesson in school.classes for size in lesson.tables]
        # At once, since a shared host's speed drifts.
        bare = await measure_relay(tables, options.seconds / 2)
        runs.append(ours)
        ratios.append(ours.p95 / bare.p95)
        print(f"{'':9}ratio of the 95th percentiles {ratios[-1]:.1f}")
    held = not options.crowd or await crowd(options)
    memory, errors = max(it.megabytes for it in runs), sum(it.errors for it in runs)
    print(
        f"The worst of {options.runs}: ratio {max(ratios):.1f} (limit {MOST_RATIO}), "
        f"{memory:.0f} MB (limit {MOST_MEGABYTES}). {errors} errors."
    )
    if options.crowd:
        print("It held the crowd, and refused newcomers." if held else "It failed the crowd.")
    return (
        all(it <= MOST_RATIO for it in ratios) and memory < MOST_MEGABYTES and held and not errors
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5, help="each with a new server")
    parser.add_argument("--children", type=int, default=1_000, help="in each run")
    parser.add_argument("--seconds", type=float, default=ROUND_SECONDS, help="to measure each for")
    parser.add_argument("--crowd", type=int, default=3_000, help="children in a last run; or 0")
    parser.add_argument("--limit", type=int, default=Hosting.most_children, help="on children")
    tune_process()
    sys.exit(0 if uvloop.run(main(parser.parse_args())) else 1)
