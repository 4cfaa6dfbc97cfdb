"""A move's processor time over three servers, against one server on the same PostgreSQL.

    python -m benchmarks.servers

Everything runs on loopback, in about two minutes, and needs Linux and PostgreSQL's programs. It
also prints the costs from which a larger host can be sized. It exits with status 1 if there is an
error, or the ratio is over 1.5.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, closing
from itertools import cycle, pairwise
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

import uvloop

from benchmarks.classroom import School, percentile
from benchmarks.classroom_clients import MOVE_SECONDS, Run, running
from benchmarks.classroom_lessons import GAMES, play_round
from benchmarks.processes import (
    WATERBUG,
    Server,
    megabytes,
    others_seconds,
    processor_seconds,
    serving,
    until_quiet,
)
from tests.postgres import Cluster
from waterbug.core.match import Match
from waterbug.games import make_game
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import LogEntry, MatchRecord, Seat
from waterbug.store.database import Database
from waterbug.store.matches import SqlMatches
from waterbug.store.opening import open_database
from waterbug.web.http_server import tune_process

LIMIT = 1.5
_MATCHES_AT_ONCE = (1, 10, 100)
_MOVES_IN_A_GAME = 40


class Rates(NamedTuple):
    """So much a second. The first three are in cores."""

    servers: float
    postgres: float
    others: float
    wal_bytes: float
    child_bytes: float
    moves: float

    @property
    def move_ms(self) -> float:
        return 1000 * (self.servers + self.postgres) / self.moves

    def for_a_move(self, idle: Rates) -> Rates:
        return Rates(*((a - b) / self.moves for a, b in zip(self, idle, strict=True)))


class Meter:
    """A new database, and readings of what it and its servers do."""

    def __init__(self, cluster: Cluster, held: ExitStack) -> None:
        self.url, self._postgres, self._held = cluster.new_database(), cluster.pid, held
        # Here, so that no server has the memory that migrating takes.
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        self.database = held.enter_context(closing(open_database(folder, self.url)))

    async def add_servers(self, count: int) -> list[Server]:
        command = (*WATERBUG, "--database", self.url, "--drain-seconds", "0")
        servers = [self._held.enter_context(serving(*command)) for _server in range(count)]
        await until_quiet(*(server.pid for server in servers))
        return servers

    async def rates(self, run: Run, servers: list[Server], seconds: float, playing: bool) -> Rates:
        (run.playing.set if playing else run.playing.clear)()
        await asyncio.sleep(MOVE_SECONDS / 2)
        run.reset()
        before, began = self._totals(run, servers), perf_counter()
        await asyncio.sleep(seconds)
        after, seconds = self._totals(run, servers), perf_counter() - began
        return Rates(*((b - a) / seconds for a, b in zip(before, after, strict=True)))

    def _totals(self, run: Run, servers: list[Server]) -> tuple[float, ...]:
        with self.database.read() as connection:
            wal = int(connection.exec_driver_sql("SELECT pg_current_wal_lsn() - '0/0'").scalar())
        ours = processor_seconds(*(server.pid for server in servers))
        postgres = processor_seconds(self._postgres)
        return ours, postgres, others_seconds() - postgres, wal, run.child_bytes, run.moves


def school_of_rounds(run: Run) -> School:
    return School(run, ((play_round, game) for game in cycle(GAMES)))


def report(name: str, run: Run, rates: Rates) -> None:
    print(
        f"{name}: {rates.moves:.0f} moves/s, p95 {percentile(run.waits['move'], 0.95):.1f} ms, "
        f"{len(run.errors)} errors, other programs {rates.others:.2f} cores",
        f"{rates.move_ms:.2f} ms a move: {1000 * rates.servers / rates.moves:.2f} in servers, "
        f"{1000 * rates.postgres / rates.moves:.2f} in PostgreSQL",
        *run.errors[:3],
        sep="\n  ",
        flush=True,
    )


async def three_servers(meter: Meter, children: int, seconds: float) -> tuple[Rates, int]:
    servers = await meter.add_servers(3)
    async with running(*(server.port for server in servers)) as run:
        await school_of_rounds(run).grow_to(children)
        report("Three servers", run, busy := await meter.rates(run, servers, seconds, True))
    return busy, len(run.errors)


async def one_server(meter: Meter, children: int, seconds: float) -> tuple[Rates, int]:
    """Afterwards a second server, which is sent nothing, shows what following alone costs."""
    [server] = await meter.add_servers(1)
    async with running(server.port) as run:
        school, empty = school_of_rounds(run), megabytes(server.pid)[0]
        # The first classes also pay for what is loaded once.
        await school.grow_to(children // 2)
        half = megabytes(server.pid)[0]
        await school.grow_to(children)
        report("One server", run, busy := await meter.rates(run, [server], seconds, True))
        full, workers = megabytes(server.pid)
        idle = await meter.rates(run, [server], seconds / 4, False)
        [follower] = await meter.add_servers(1)
        resting = await meter.rates(run, [follower], seconds / 4, False)
        following = await meter.rates(run, [follower], seconds / 2, True)
        followed = megabytes(follower.pid)[0]
    made, only_followed = busy.for_a_move(idle), following.for_a_move(resting)
    print(
        "A move, less what goes on without one:",
        f"{1000 * made.servers:.2f} ms in a server that makes it and shows it",
        f"{1000 * only_followed.servers:.2f} ms in one that only follows it",
        f"{1000 * made.postgres:.2f} ms in PostgreSQL, or "
        f"{1000 * only_followed.postgres:.2f} ms with that follower",
        f"{made.wal_bytes:,.0f} bytes of WAL",
        f"{made.child_bytes:,.0f} bytes to the children at its table, together",
        sep="\n  ",
    )
    print(
        "An idle child, with a share of the teacher's wall:",
        f"{1e6 * idle.servers / children:.0f} µs a second and "
        f"{2000 * (full - half) / children:.0f} kB in its own server",
        f"{1e6 * resting.servers / children:.0f} µs a second and "
        f"{1000 * (followed - empty) / children:.0f} kB in each other server",
        f"{1e6 * idle.postgres / children:.0f} µs a second in PostgreSQL",
        sep="\n  ",
    )
    print(f"A server: {empty:.0f} MB empty; {full:.0f} MB + {workers:.0f} MB in workers when busy")
    return busy, len(run.errors)


def stored_game(rng: Random) -> list[MatchRecord]:
    """A match of Reversi, as it is stored after each move."""
    seats = [Seat("first", None, 1), Seat("second", None, 2)]
    lives = [LiveMatch.seated("first", Match(make_game("reversi")), seats, MatchPolicy())]
    while len(lives) <= _MOVES_IN_A_GAME and not (live := lives[-1]).match.over:
        lives.append(live.apply(LogEntry("move", rng.choice(live.match.legal_moves)), rng))
    return [live.record for live in lives]


async def commit_rates(database: Database, postgres: int) -> None:
    """How fast the store commits moves that are ready, with no server round it."""
    rng, store = Random(0), SqlMatches(database)

    async def commit(games: Sequence[list[MatchRecord]]) -> None:
        for records in games:
            for old, new in pairwise(records):
                await store.update(old, new)

    print("The most moves a second that the store commits, from one process:")
    for at_once in _MATCHES_AT_ONCE:
        games = [stored_game(rng) for _game in range(max(at_once, 20))]
        await store.add([records[0] for records in games])
        before, began = processor_seconds(postgres), perf_counter()
        await asyncio.gather(*(commit(games[first::at_once]) for first in range(at_once)))
        seconds, moves = perf_counter() - began, sum(len(records) - 1 for records in games)
        cost = 1000 * (processor_seconds(postgres) - before) / moves
        print(f"  {moves / seconds:,.0f} with {at_once} at once: {cost:.2f} ms each in PostgreSQL")


async def main(children: int, seconds: float) -> bool:
    print(f"{os.cpu_count()} cores. The figures mean little unless other programs use nearly none.")
    with Cluster(fsync=True) as cluster:
        with ExitStack() as held:
            one, errors = await one_server(Meter(cluster, held), children, seconds)
        with ExitStack() as held:
            three, more_errors = await three_servers(Meter(cluster, held), children, seconds)
        with ExitStack() as held:
            await commit_rates(Meter(cluster, held).database, cluster.pid)
    ratio = three.move_ms / one.move_ms
    print(f"Three servers against one: {ratio:.2f} (limit {LIMIT})")
    return ratio <= LIMIT and not errors + more_errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--children", type=int, default=720, help="two classes to a game")
    parser.add_argument("--seconds", type=float, default=20, help="to measure each for")
    options = parser.parse_args()
    tune_process()
    sys.exit(0 if uvloop.run(main(options.children, options.seconds)) else 1)
