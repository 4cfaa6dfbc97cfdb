"""How long a class waits when all of it asks for slow work at once, and what that does to a bot.

    python -m benchmarks.waiting [--against OTHER/.venv/bin/waterbug]

Each child has a game, position, design or plan of their own, so no work is shared. Everything runs
on loopback. It exits with status 1 if, under any load, another child's bot takes over 1.5 times its
quiet time, a child hears nothing for 2 seconds, or the server and its workers reach 1 GB.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from random import Random
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

import httpx

import waterbug
from benchmarks.processes import megabytes, others_seconds
from waterbug.api.patterns import EXPERIMENT_GAMES, MAX_BATCH
from waterbug.coach.bots import choose_move
from waterbug.tiles.starts import pattern_from

MOST_BOT_RATIO, MOST_SILENCE, MOST_MEGABYTES = 1.5, 2, 1000
REVERSI = {"game": "reversi", "options": {"size": "8"}}


class Child:
    """A browser, which follows a ticket as the pages do."""

    def __init__(self, url: str) -> None:
        self.client = httpx.AsyncClient(base_url=url, timeout=120, trust_env=False, verify=False)
        self.silence = 0.0
        """The longest that it has gone without progress or an answer."""

    async def ask(
        self, method: str, path: str, body: object = None, meanwhile: str = ""
    ) -> httpx.Response:
        """`meanwhile` is a path to get as well, if the answer is slow."""
        response, other = await self._exchange(method, path, body), None
        if response.status_code == 202 and meanwhile:
            other = asyncio.create_task(self.ask("GET", meanwhile))
        while response.status_code == 202:
            response = await self._exchange("GET", response.json()["ticket"])
        if other:
            await other
        return response.raise_for_status()

    async def new_match(self, moves: list[str], players: list[str]) -> str:
        body = REVERSI | {"record": " ".join(moves), "players": players}
        return f"/api/matches/{(await self.ask('POST', '/api/matches', body)).json()['id']}"

    async def _exchange(self, method: str, path: str, body: object = None) -> httpx.Response:
        began, headers = perf_counter(), {"Prefer": "respond-async"}
        response = await self.client.request(method, path, json=body, headers=headers)
        self.silence = max(self.silence, perf_counter() - began)
        return response


@cache
def game_moves(number: int) -> list[str]:
    """A whole game between two beginners, who look one move ahead and sometimes not at all."""
    match, rng = waterbug.Match(waterbug.game("reversi", size=8)), Random(number)
    while not match.over:
        match.play(choose_move(match.game, match.state, 1 if rng.random() < 0.2 else 2, rng))
        match.advance(rng)
    return match.moves if len(match.moves) >= 60 else game_moves(number + 1000)


Work = Callable[[], Awaitable[httpx.Response]]


async def review(child: Child, number: int) -> Work:
    path = await child.new_match(game_moves(number), ["human", "human"])
    return partial(child.ask, "GET", f"{path}/review", meanwhile=f"{path}/review/outline")


async def png(child: Child, number: int) -> Work:
    await child.ask("GET", "/api/tiles/designs")  # A page has its cookie before it asks.
    fish = pattern_from("fish")
    design = replace(fish, colours=(f"#{number:02x}80c0", *fish.colours[1:]))
    return partial(child.ask, "POST", "/api/tiles/export/png", design.to_json())


async def hint(child: Child, number: int) -> Work:
    path = await child.new_match(game_moves(number)[:40], ["human", "human"])
    return partial(child.ask, "POST", f"{path}/hint")


async def experiment(child: Child, number: int) -> Work:
    """In the page's batches, without the pauses in which it draws them."""
    await child.ask("GET", "/api/tiles/designs")
    plans = {
        "one": {"plan": "hold-at", "number": 10 + number},
        "two": {"plan": "catch-up", "number": 45 - number % 40},
    }

    async def play() -> httpx.Response:
        played = 0
        while played < EXPERIMENT_GAMES:
            games = min(2 * (played // 16 + 1), MAX_BATCH, EXPERIMENT_GAMES - played)
            batch = {"game": "pig", **plans, "games": games, "seed": played}
            response = await child.ask("POST", "/api/experiments", batch)
            played += games
        return response

    return play


LOADS = {load.__name__: load for load in (hint, review, png, experiment)}
"""Hints come first, since a review leaves their answers in the engine's table."""


class Server(NamedTuple):
    url: str
    pid: int


@contextmanager
def serving(command: list[str], port: int, environment: dict[str, str]) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as data:
        serve = ["serve", "--host=127.0.0.1", f"--port={port}", "--no-browser", "--data", data]
        with subprocess.Popen(
            [*command, *serve], stdout=subprocess.PIPE, text=True, env=environment
        ) as process:
            try:
                urls = (re.search(r"http://127.0.0.1:\d+", line) for line in process.stdout)
                yield Server(next(filter(None, urls))[0], process.pid)
            finally:
                process.terminate()


async def timed(work: Work) -> tuple[float, httpx.Response]:
    began = perf_counter()
    response = await work()
    return perf_counter() - began, response


async def bot_seconds(child: Child) -> float:
    """From a child's move to the top bot's answer, in the opening of 8×8 Reversi."""
    *moves, move = game_moves(0)[:13]
    path = await child.new_match(moves, ["human", "bot:5"])
    version, began = (await child.ask("GET", path)).json()["version"], perf_counter()
    await child.ask("POST", f"{path}/moves", {"move": move, "version": version})
    while (await child.ask("GET", path)).json()["version"] < version + 2:
        await asyncio.sleep(0.025)
    return perf_counter() - began


async def alone(server: Server, names: list[str], count: int) -> dict[str, list[Any]]:
    """By load, the seconds and the answer for some children, who come one at a time."""
    await (await hint(Child(server.url), 99))()  # Compile the engine, if that is still to do.
    return {
        name: [await timed(await LOADS[name](Child(server.url), n)) for n in range(count)]
        for name in names
    }


async def together(server: Server, name: str, numbers: range, quiet: float) -> tuple[str, bool]:
    """Cells of the table for a class that asks at once, and whether they are within the limits."""
    children = {number: Child(server.url) for number in numbers}
    works = [await LOADS[name](child, number) for number, child in children.items()]
    began, others = perf_counter(), others_seconds()
    load, player, bots, memory = asyncio.gather(*map(timed, works)), Child(server.url), [], []

    async def watch_memory() -> None:
        while not load.done():
            memory.append(sum(await asyncio.to_thread(megabytes, server.pid)))
            await asyncio.sleep(0.25)

    watching = asyncio.create_task(watch_memory())
    while not load.done():
        bots.append(await bot_seconds(player))
    await watching
    others = (others_seconds() - others) / (perf_counter() - began)
    wait = max(seconds for seconds, _response in await load)
    silence, ratio = max(child.silence for child in children.values()), max(bots) / quiet
    cells = (
        f"{wait:.1f} s | {silence:.2f} s | {max(bots):.2f} s, {ratio:.2f}× | "
        f"{max(memory):.0f} MB | {others:.1f}"
    )
    within = ratio <= MOST_BOT_RATIO and silence <= MOST_SILENCE and max(memory) < MOST_MEGABYTES
    return cells, within


def agreement(ours: list[Any], theirs: list[Any]) -> str:
    """How two servers' reviews of the same games compare, where both claim to be exact."""
    exact, same, mistakes, shared = [0, 0, 0], 0, [0, 0], 0
    for (_ours, one), (_theirs, two) in zip(ours, theirs, strict=True):
        reviews = one.json(), two.json()
        both = set()
        for ply, (a, b) in enumerate(zip(*(it["points"] for it in reviews), strict=True)):
            exact[0] += a["exact"]
            exact[1] += b["exact"]
            if a["exact"] and b["exact"]:
                both.add(ply + 1)
                same += a["share"] == b["share"]
        exact[2] += len(both)
        here, there = ({m["ply"] for m in it["mistakes"]} & both for it in reviews)
        mistakes = [mistakes[0] + len(here), mistakes[1] + len(there)]
        shared += len(here & there)
    return (
        f"Reviews are exact in {exact[0]} positions here and {exact[1]} there. Of the {exact[2]} "
        f"exact in both, {same} have the same winner, with {mistakes[0]} mistakes here, "
        f"{mistakes[1]} there and {shared} in common."
    )


async def main(options: argparse.Namespace) -> bool:
    names, count, theirs, passed = options.only or [*LOADS], options.alone, {}, True
    if options.against:
        # It must import its own code, and keep its own tables.
        own = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "WATERBUG_CACHE")}
        with (
            tempfile.TemporaryDirectory() as cache_folder,
            serving(
                [options.against], options.port, own | {"WATERBUG_CACHE": cache_folder}
            ) as other,
        ):
            theirs = await alone(other, names, count)
    with serving([sys.executable, "-m", "waterbug"], options.port, {**os.environ}) as server:
        ours = await alone(server, names, count)
        quiet = median([await bot_seconds(Child(server.url)) for _turn in range(5)])
        print(f"{os.cpu_count()} cores. When all is quiet the bot takes {quiet:.2f} s.\n")
        print(
            f"| Work | One alone | The other server | The {options.children} wait, at worst | "
            "Longest silence | The bot, at worst | Memory | Other load, cores |\n"
            + "|---" * 8
            + "|"
        )
        for name in names:
            one, other_cell = median(seconds for seconds, _response in ours[name]), ""
            if theirs:
                slower = median(seconds for seconds, _response in theirs[name])
                other_cell = f"{slower:.2f} s, {slower / one:.1f}×"
            numbers = range(count, count + options.children)
            cells, within = await together(server, name, numbers, quiet)
            print(f"| {name} | {one:.2f} s | {other_cell} | {cells} |", flush=True)
            passed &= within
    if "review" in theirs:
        print(f"\n{agreement(ours['review'], theirs['review'])}")
    return passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", help="another checkout's `waterbug`, to time one alone on")
    parser.add_argument("--only", action="append", choices=LOADS, help="a load; may be repeated")
    parser.add_argument("--children", type=int, default=30, help="who ask at once")
    parser.add_argument("--alone", type=int, default=9, help="how many to take the median of")
    parser.add_argument("--port", type=int, default=0)
    sys.exit(0 if asyncio.run(main(parser.parse_args())) else 1)
