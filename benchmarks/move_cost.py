"""The server's processor time for a move, against commit 2625bf1's on the same games.

    python -m benchmarks.move_cost

Everything runs on loopback, in about two minutes, and needs Linux and this repository's history.
It exits with status 1 if the ratio in all is over a third, or the two played different games.
"""

from __future__ import annotations

import argparse
import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import uvloop

from benchmarks.classroom_clients import running
from benchmarks.classroom_lessons import CLASS_SIZE, GAMES, new_class, seat_round
from benchmarks.classroom_pages import Page, ReleasedPage
from benchmarks.processes import SERVE, Server, processor_seconds, serving, until_quiet

RELEASE = "2625bf1"
LIMIT = 1 / 3
TURNS_A_SECOND = 150
"""About as many as 1,000 children take."""

_WITH_SEEDED_DICE = """
import functools, random
from waterbug import cli
from waterbug.web import server
server.create_app = functools.partial(server.create_app, dice=random.Random(0))
cli.main()
"""
# From a new folder it would compile Reversi's engine each time, for bots that never play here.
_WITHOUT_COMPILING = "from waterbug.web import app; app.warm_up = int"


class Cost(NamedTuple):
    seconds: float
    moves: int
    taps: int
    bytes: int

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / self.moves


async def play(server: Server, page: type[Page], game: str, turns: int) -> tuple[Cost, object]:
    """What a class's turns cost, and its games. One table moves at a time, so dice fall alike."""
    async with running(server.port) as run:
        lesson = await new_class(run, CLASS_SIZE, 0, page)
        tables = await seat_round(lesson, game)
        await lesson.teacher.open_wall()
        await until_quiet(server.pid)
        run.playing.set()
        run.reset()
        before, times = processor_seconds(server.pid), count(perf_counter(), 1 / TURNS_A_SECOND)
        for table, due in zip(islice(cycle(tables), turns), times, strict=False):
            await asyncio.sleep(due - perf_counter())
            await table.turn()
        await until_quiet(server.pid)
        seconds = processor_seconds(server.pid) - before
        cost = Cost(seconds, run.moves, len(run.waits["tap"]), run.child_bytes)
        if run.errors:
            raise RuntimeError(run.errors[0])
        await lesson.teacher.ask("PATCH", lesson.path, {"open": False})
    return cost, [table.played for table in tables]


def report(name: str, then: Cost, now: Cost, note: str = "") -> None:
    print(
        f"{name:10} {now.moves:5,} moves {now.taps:5,} taps   "
        f"{RELEASE} {then.milliseconds:5.2f} ms {then.bytes / then.moves / 1000:4.1f} kB   "
        f"now {now.milliseconds:5.2f} ms {now.bytes / now.moves / 1000:4.1f} kB   "
        f"ratio {now.milliseconds / then.milliseconds:.2f}  {note}",
        flush=True,
    )


@contextmanager
def serving_release() -> Iterator[Server]:
    command = ["git", "archive", RELEASE, "src"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parent.parent)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        own = {"PYTHONPATH": f"{folder}/src", "WATERBUG_CACHE": f"{folder}/cache"}
        with serving("-c", _WITHOUT_COMPILING + _WITH_SEEDED_DICE, *SERVE, **own) as server:
            yield server


async def main(games: list[str], turns: int) -> bool:
    costs, same = [], True
    with serving_release() as released, serving("-c", _WITH_SEEDED_DICE, *SERVE) as current:
        # Workers start with their first job, which is no part of a move.
        await asyncio.gather(
            play(released, ReleasedPage, "nim", 150), play(current, Page, "nim", 150)
        )
        for game in games:
            then, their_games = await play(released, ReleasedPage, game, turns)
            now, our_games = await play(current, Page, game, turns)
            costs.append((then, now))
            same &= our_games == their_games
            report(game, then, now, "" if our_games == their_games else "The games differed.")
    then, now = (Cost(*map(sum, zip(*side, strict=True))) for side in zip(*costs, strict=True))
    report("In all", then, now, f"limit {LIMIT:.2f}")
    return same and now.milliseconds <= LIMIT * then.milliseconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES, help="all, unless some are named")
    parser.add_argument("--turns", type=int, default=360, help="that a class takes at each game")
    options = parser.parse_args()
    sys.exit(0 if uvloop.run(main(options.games, options.turns)) else 1)
