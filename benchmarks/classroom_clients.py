"""Simulated children and teachers for `classroom.py`. They ask for what the real pages ask for."""

from __future__ import annotations

import asyncio
import gzip
import json
import re
import secrets
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from itertools import product
from random import Random
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from waterbug.core.strategy import strategy_of
from waterbug.games import make_game

MOVE_SECONDS = 3
PATIENCE_SECONDS = 10


@dataclass
class Run:
    """One server, and all that has been measured of it since the last `reset`."""

    port: int
    rng: Random = field(default_factory=lambda: Random(0))
    delays: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    moves: int = 0
    walls: int = 0
    tables: list[int] = field(default_factory=list)
    """How many children are at each."""
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    playing: asyncio.Event = field(default_factory=asyncio.Event)
    """Clear while more children are being seated, which would otherwise take most of the run."""

    def reset(self) -> None:
        self.delays, self.moves, self.walls = [], 0, 0

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def done(task: asyncio.Task[None]) -> None:
            self.tasks.discard(task)
            if not task.cancelled() and task.exception():
                self.errors.append(repr(task.exception()))

        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(done)
        return task


class Browser:
    """A cookie and a connection that is kept alive. A full HTTP client would be the bottleneck."""

    def __init__(self, run: Run) -> None:
        self.run, self.cookie = run, f"waterbug={secrets.token_hex(16)}"
        self.stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.socket: ClientConnection | None = None
        self.news, self.version = "", -1
        self.heard, self.changed = 0.0, asyncio.Event()

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        if self.stream is None or self.stream[0].at_eof():
            self.stream = await asyncio.open_connection("127.0.0.1", self.run.port)
        reader, writer = self.stream
        content = b"" if body is None else json.dumps(body).encode()
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
            f"Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        async with asyncio.timeout(PATIENCE_SECONDS):
            head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            if head.split()[1] == "204":
                return None
            answer = await reader.readexactly(int(head.split("content-length:")[1].split()[0]))
        answer = gzip.decompress(answer) if "content-encoding: gzip" in head else answer
        if head.split()[1] != "200":
            raise RuntimeError(f"{method} {path}: {answer[:200]!r}")
        return json.loads(answer) if "application/json" in head else answer

    async def listen(self, path: str, hear: Callable[[str], None]) -> ClientConnection:
        socket = await connect(
            f"ws://127.0.0.1:{self.run.port}{path}",
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            ping_interval=None,
            max_size=None,
        )

        async def read() -> None:
            async with socket:
                async for text in socket:
                    if text != "null":
                        hear(text)
            raise RuntimeError(f"The server closed {path}")

        self.run.spawn(read())
        return socket

    def hear_move(self, news: str) -> None:
        # Real browsers are on other machines, so spend little of this one on reading their news.
        self.heard, self.news = perf_counter(), news
        self.version = int(re.search(r'"version": ?(\d+)', news)[1])
        self.changed.set()

    async def reach(self, version: int) -> float:
        """When a version arrived."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.version < version:
                self.changed.clear()
                await self.changed.wait()
        return self.heard


async def timed_move(mover: Browser, group: list[Browser], path: str, move: dict[str, Any]) -> Any:
    """Post a move, and note how long each partner waits for it."""
    began, run = perf_counter(), mover.run
    answer = await mover.ask("POST", f"{path}/moves", move)
    for partner in group:
        arrived = await partner.reach(answer["version"])
        if partner is not mover:
            run.delays.append(arrived - began)
    run.moves += 1
    return answer


class Beat:
    """Every `MOVE_SECONDS` from a random moment, however long the last move took."""

    def __init__(self, run: Run) -> None:
        self.run, self.due = run, 0.0

    async def next(self) -> None:
        self.due += MOVE_SECONDS
        await asyncio.sleep(self.due - perf_counter())
        while not self.run.playing.is_set():
            await self.run.playing.wait()
            self.due = perf_counter() + self.run.rng.uniform(0, MOVE_SECONDS)
            await asyncio.sleep(self.due - perf_counter())


async def start_class(run: Run, children: int, game: str) -> None:
    """A class at play, with its teacher's wall open."""
    teacher = Browser(run)
    path = "/api/classes/" + (await teacher.ask("POST", "/api/classes", {}))["code"]

    def see_wall(_news: object) -> None:
        run.walls += 1

    await teacher.listen(f"{path}/views/lesson/live", see_wall)
    pupils = {}
    for browser in [Browser(run) for _child in range(children)]:
        pupils[(await browser.ask("POST", f"{path}/join"))["number"]] = browser
        await browser.listen(f"{path}/me/live", lambda _standing: None)
    for match in (await teacher.ask("POST", f"{path}/rounds", {"game": game}))["matches"]:
        group = [pupils[number] for number in match["pupils"] if number]
        run.tables.append(len(group))
        seated = await _sit_down(group, match["id"])
        run.spawn(_play(run, group, seated))


async def _sit_down(group: list[Browser], key: str) -> tuple[Any, dict[int, Browser]]:
    """Show a match in each browser."""
    path, seats = f"/api/matches/{key}", {}
    for browser in group:
        browser.news, browser.version = "", -1
        if browser.socket:
            await browser.socket.send(key)
        else:
            browser.socket = await browser.listen(f"{path}/live?tall=false", browser.hear_move)
        match = await browser.ask("GET", f"{path}/screen")
        seats |= dict.fromkeys(match["my_seats"], browser)
        await browser.ask("GET", f"{path}/coach")
    return match, seats


async def _play(run: Run, group: list[Browser], seated: Any) -> None:
    (match, seats), beat = seated, Beat(run)
    game = make_game(match["game"], match["options"])
    while True:
        await beat.next()
        match = json.loads(group[0].news) if "frames" in group[0].news else match
        path = f"/api/matches/{match['id']}"
        if match["over"]:
            for browser, extra in product(group, ("coach", "tally")):
                await browser.ask("GET", f"{path}/{extra}")
            again = await group[0].ask("POST", f"{path}/rematch")
            match, seats = await _sit_down(group, again["id"])
        elif mover := seats.get(match["to_move"]):
            if game.free_entry:
                move = strategy_of(game).rule_of_thumb(game.load(match["full_position"])[1])
            else:
                move = run.rng.choice(match["legal_moves"])
            await timed_move(mover, group, path, {"move": move, "version": match["version"]})
            if not all("frames" in browser.news for browser in group):
                raise RuntimeError("A change came without its board.")


async def start_relayed(run: Run, size: int) -> None:
    """As many sockets and messages as a table of that size has."""
    path, group = f"/rooms/{secrets.token_hex(8)}", [Browser(run) for _child in range(size)]
    for browser in group:
        await browser.listen("/rooms/class/live", lambda _news: None)
        await browser.listen(f"{path}/live", browser.hear_move)
    run.tables.append(size)

    async def relay() -> None:
        beat = Beat(run)
        for version in range(10**9):
            await beat.next()
            await timed_move(group[version % size], group, path, {"move": "d3", "version": version})

    run.spawn(relay())
