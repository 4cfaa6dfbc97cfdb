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

import psycopg
import uvloop

from benchmarks.classroom import School, percentile
from benchmarks.classroom_clients import MOVE_SECONDS, Run, running
from benchmarks.classroom_lessons import GAMES, play_round
from benchmarks.processes import (
    WATERBUG,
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
from waterbug.store.opening import open_database
from waterbug.store.sql import SqlStore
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


class Meter:
    def __init__(self, cluster: Cluster, run: Run) -> None:
        self.cluster, self.run = cluster, run

    async def rates(self, pids: Sequence[int], seconds: float, playing: bool) -> Rates:
        if playing != self.run.playing.is_set():
            self.run.playing.set() if playing else self.run.playing.clear()
            await asyncio.sleep(MOVE_SECONDS / 2)
        self.run.reset()
        before, began = self._totals(pids), perf_counter()
        await asyncio.sleep(seconds)
        after, seconds = self._totals(pids), perf_counter() - began
        return Rates(*((b - a) / seconds for a, b in zip(before, after, strict=True)))

    def _totals(self, pids: Sequence[int]) -> tuple[float, ...]:
        with psycopg.connect(self.cluster.url("postgres")) as connection:
            [wal] = connection.execute("SELECT pg_current_wal_lsn() - '0/0'").fetchone()
        postgres, run = processor_seconds(self.cluster.pid), self.run
        others = others_seconds() - postgres
        return processor_seconds(*pids), postgres, others, int(wal), run.child_bytes, run.moves


def command(url: str) -> tuple[str, ...]:
    return (*WATERBUG, "--database", url, "--drain-seconds", "0")


async def busy_school(meter: Meter, pids: Sequence[int], children: int, seconds: float) -> Rates:
    run = meter.run
    await School(run, ((play_round, game) for game in cycle(GAMES))).grow_to(children)
    rates = await meter.rates(pids, seconds, playing=True)
    print(
        f"{len(pids)} on PostgreSQL: {children:,} children, {rates.moves:.0f} moves/s, "
        f"p95 {percentile(run.waits['move'], 0.95):.1f} ms, {len(run.errors)} errors, "
        f"other programs {rates.others:.2f} cores\n"
        f"  a move: {rates.move_ms:.2f} ms = {1000 * rates.servers / rates.moves:.2f} in servers "
        f"+ {1000 * rates.postgres / rates.moves:.2f} in PostgreSQL",
        *run.errors[:3],
        sep="\n  ",
        flush=True,
    )
    return rates


async def three_servers(cluster: Cluster, children: int, seconds: float) -> tuple[Rates, int]:
    url = cluster.new_database()
    with ExitStack() as held:
        ports, pids = zip(
            *(held.enter_context(serving(*command(url))) for _n in "123"), strict=True
        )
        async with running(*ports) as run:
            await until_quiet(*pids)
            return await busy_school(Meter(cluster, run), pids, children, seconds), len(run.errors)


async def one_server(cluster: Cluster, children: int, seconds: float) -> tuple[Rates, int]:
    """Afterwards a second server, which is sent nothing, shows what following alone costs."""
    url, brief = cluster.new_database(), seconds / 4
    with serving(*command(url)) as server, ExitStack() as held:
        async with running(server.port) as run:
            meter, pids = Meter(cluster, run), [server.pid]
            await until_quiet(server.pid)
            empty, bare = await meter.rates(pids, brief / 2, False), megabytes(server.pid)[0]
            busy = await busy_school(meter, pids, children, seconds)
            idle, full = await meter.rates(pids, brief, False), megabytes(server.pid)[0]
            follower = held.enter_context(serving(*command(url))).pid
            await until_quiet(follower)
            resting = await meter.rates([follower], brief, False)
            following = await meter.rates([follower], 2 * brief, True)
            followed = megabytes(follower)[0]

    def for_a_move(field: str, during: Rates = busy, apart_from: Rates = idle) -> float:
        return (getattr(during, field) - getattr(apart_from, field)) / during.moves

    def for_a_child(field: str, during: Rates = idle) -> float:
        return (getattr(during, field) - getattr(empty, field)) / children

    print(
        "For a move, less what goes on without one:\n"
        f"  {1000 * for_a_move('servers'):.2f} ms in the server that makes it and shows it\n"
        f"  {1000 * for_a_move('servers', following, resting):.2f} ms in one that only follows it\n"
        f"  {1000 * for_a_move('postgres'):.2f} ms in PostgreSQL, or "
        f"{1000 * for_a_move('postgres', following, resting):.2f} ms with that follower\n"
        f"  {for_a_move('wal_bytes'):,.0f} bytes of WAL\n"
        f"  {for_a_move('child_bytes'):,.0f} bytes to the children at its table\n"
        "For an idle child, with a share of a teacher's wall:\n"
        f"  {1e6 * for_a_child('servers'):.0f} µs a second and "
        f"{1000 * (full - bare) / children:.0f} kB in its own server\n"
        f"  {1e6 * for_a_child('servers', resting):.0f} µs a second and "
        f"{1000 * (followed - bare) / children:.0f} kB in any other\n"
        f"  {1e6 * for_a_child('postgres'):.1f} µs a second in PostgreSQL\n"
        f"An empty server: {empty.servers:.3f} cores, and {bare:.0f} MB without its workers",
        flush=True,
    )
    return busy, len(run.errors)


def stored_game(rng: Random) -> list[MatchRecord]:
    """A match of Reversi, as it is stored after each move."""
    seats = [Seat("first", None, 1), Seat("second", None, 2)]
    lives = [LiveMatch.seated("first", Match(make_game("reversi")), seats, MatchPolicy())]
    while len(lives) <= _MOVES_IN_A_GAME and not (live := lives[-1]).match.over:
        lives.append(live.apply(LogEntry("move", rng.choice(live.match.legal_moves)), rng))
    return [live.record for live in lives]


async def commit_rates(cluster: Cluster) -> None:
    """How fast the store commits moves that are ready, with no server round it."""
    rng = Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(Path(folder), cluster.new_database())) as database,
    ):
        store = SqlStore(database).matches

        async def commit(games: Sequence[list[MatchRecord]]) -> None:
            for records in games:
                for old, new in pairwise(records):
                    await store.update(old, new)

        print("The most moves a second that one writer commits:")
        for at_once in _MATCHES_AT_ONCE:
            games = [stored_game(rng) for _game in range(max(at_once, 20))]
            await store.add([records[0] for records in games])
            before, began = processor_seconds(cluster.pid), perf_counter()
            await asyncio.gather(*(commit(games[first::at_once]) for first in range(at_once)))
            seconds, moves = perf_counter() - began, sum(len(records) - 1 for records in games)
            cost = 1000 * (processor_seconds(cluster.pid) - before) / moves
            print(
                f"  {moves / seconds:6,.0f} with {at_once} waiting at once "
                f"({cost:.2f} ms each in PostgreSQL)"
            )


async def main(children: int, seconds: float) -> bool:
    print(f"{os.cpu_count()} cores. The figures mean little unless other programs use nearly none.")
    with Cluster(fsync=True) as cluster:
        one, errors = await one_server(cluster, children, seconds)
        three, more_errors = await three_servers(cluster, children, seconds)
        await commit_rates(cluster)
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
