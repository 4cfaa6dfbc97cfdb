"""What the teacher's wall of sheets costs the server, against the wall of boards.

    python -m benchmarks.walls

Everything runs on loopback, in about two minutes, and needs Linux. It exits with status 1 if a wall
of sheets takes more processor time, or more bytes, than the same game's wall of boards.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import statistics
import sys
from collections.abc import Awaitable, Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.classroom_clients import MOVE_SECONDS, Browser, Run, running
from benchmarks.processes import WATERBUG, others_seconds, serving
from waterbug.classroom.thinking.desks import topic
from waterbug.coach.patterns import sheet
from waterbug.games import make_game

CHILDREN = 30
SHEETS = (("row-nim", 0), ("wythoff", 1))
"""The first that most classes meet, and the largest."""
_SETTLE_SECONDS = 0.02

Action = Callable[[], Awaitable[None]]


class Cost(NamedTuple):
    """Of one look at a wall, which a teacher's page takes every second."""

    milliseconds: float
    bytes: float


class Wall:
    """A class, and its teacher's page."""

    def __init__(self, run: Run, pid: int) -> None:
        self.run, self.pid, self.teacher = run, pid, Browser(run)
        self.path, self.known = "", ""
        self.pupils: dict[int, Browser] = {}
        self.actions: list[Action] = []
        """Each is done once in `MOVE_SECONDS`."""
        self.costs: list[Cost] = []

    async def fill(self) -> Wall:
        self.path = "/api/classes/" + (await self.teacher.ask("POST", "/api/classes", {}))["code"]
        for browser in [Browser(self.run) for _child in range(CHILDREN)]:
            self.pupils[(await browser.ask("POST", f"{self.path}/join"))["number"]] = browser
            await browser.listen(f"{self.path}/me/live", lambda _state: None)
        return self

    async def second(self, number: int) -> None:
        """What the children do in one second. Then, with nothing else going on, the look."""
        for action in self.actions[number % MOVE_SECONDS :: MOVE_SECONDS]:
            await action()
        await asyncio.sleep(_SETTLE_SECONDS)
        before = processor_seconds(self.pid)
        view = await self.teacher.ask("GET", f"{self.path}/views/lesson?known={self.known}")
        await asyncio.sleep(_SETTLE_SECONDS)
        size = len(json.dumps(view, ensure_ascii=False, separators=(",", ":")).encode())
        self.costs.append(Cost(1000 * (processor_seconds(self.pid) - before), size))
        self.known = ".".join(digest for _holder, digest, _html in view["parts"])

    def mean(self) -> Cost:
        return Cost(*map(statistics.mean, zip(*self.costs[MOVE_SECONDS:], strict=True)))


def processor_seconds(pid: int) -> float:
    """Of all a process's threads, to the nanosecond."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in threads) / 1e9


async def play(wall: Wall, game: str) -> None:
    """Each match moves, or begins again, while both its players' pages follow it."""
    sockets = {}

    def table(key: str, group: list[Browser]) -> Action:
        async def move() -> None:
            nonlocal key
            path = f"/api/matches/{key}"
            for browser in group:
                if browser in sockets:
                    await sockets[browser].send(key)
                else:
                    sockets[browser] = await browser.listen(f"{path}/live", lambda _news: None)
            for browser in group:
                match = await browser.ask("GET", f"{path}/screen")
                if match["over"]:
                    key = (await browser.ask("POST", f"{path}/rematch"))["id"]
                    return
                if match["to_move"] in match["my_seats"]:
                    chosen = wall.run.rng.choice(match["legal_moves"])
                    body = {"move": chosen, "version": match["version"]}
                    await browser.ask("POST", f"{path}/moves", body)
                    return

        return move

    for match in (await wall.teacher.ask("POST", f"{wall.path}/rounds", {"game": game}))["matches"]:
        wall.actions.append(table(match["id"], [wall.pupils[it] for it in match["pupils"]]))


async def mark(wall: Wall, game: str, number: int, hurried: bool) -> None:
    """Each pair takes turns to mark a cell, as it does to move. If `hurried`, both mark each time.

    Every sheet begins half full, and one guess in five is wrong.
    """
    rules, asked = make_game(game), {"game": game, "sheet": number}
    await wall.teacher.ask("POST", f"{wall.path}/study/patterns", asked)
    rows = await wall.teacher.ask("POST", "/api/patterns/answers", asked)
    answers, count = [it for row in rows for it in row], len(sheet(rules, number).cases)

    async def child(browser: Browser, rng: Random) -> Action:
        cells, marked = cycle(range(count)), {}

        async def guess(many: int = 1) -> None:
            changes = {}
            for cell in islice(cells, many):
                fresh = answers[cell] ^ (rng.random() < 0.2)
                changes[cell] = marked[cell] = 1 - marked[cell] if cell in marked else fresh
            body = {"topic": topic(f"pattern {number}", rules), "changes": changes}
            await browser.ask("PATCH", "/api/progress", body)

        await guess(count // 2)
        return guess

    def in_turn(pair: list[Action]) -> Action:
        turns = cycle(pair)
        return lambda: next(turns)()

    each = [await child(browser, Random(it)) for it, browser in wall.pupils.items()]
    wall.actions = each if hurried else [in_turn(each[it : it + 2]) for it in range(0, CHILDREN, 2)]


async def main(port: int, pid: int, seconds: int, hurried: bool) -> bool:
    within, loop = True, asyncio.get_running_loop()
    async with running(port) as run:
        for game, number in SHEETS:
            boards, sheets = await Wall(run, pid).fill(), await Wall(run, pid).fill()
            await play(boards, game)
            await mark(sheets, game, number, hurried)
            began, others = loop.time(), others_seconds()
            for second in range(MOVE_SECONDS + seconds):
                await boards.second(second)
                await sheets.second(second)
                await asyncio.sleep(began + second + 1 - loop.time())
            others = (others_seconds() - others) / (loop.time() - began)
            theirs, ours = boards.mean(), sheets.mean()
            within &= ours.milliseconds <= theirs.milliseconds and ours.bytes <= theirs.bytes
            print(
                f"{game:8} {len(sheet(make_game(game), number).cases):3} cells  "
                f"sheets {ours.milliseconds:5.1f} ms {ours.bytes / 1000:6.1f} kB  "
                f"boards {theirs.milliseconds:5.1f} ms {theirs.bytes / 1000:6.1f} kB  "
                f"ratios {ours.milliseconds / theirs.milliseconds:.2f} "
                f"{ours.bytes / theirs.bytes:.2f}  other load {others:.1f} cores",
                flush=True,
            )
        print(*run.errors[:3], sep="\n", end="")
        return within and not run.errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=45, help="to measure each game for")
    parser.add_argument("--hurried", action="store_true", help="mark twice as often as games move")
    options = parser.parse_args()
    with serving(*WATERBUG) as server:
        sys.exit(0 if asyncio.run(main(*server, options.seconds, options.hurried)) else 1)
