"""What a warm hint and a warm bot move cost, as a ratio to a request to a bare FastAPI route.

Run `python -m benchmarks.coach`. Both servers run under uvicorn on loopback, and the requests to
them alternate, so that a busy machine slows both alike.
"""

from __future__ import annotations

import asyncio
import http.client
import json
import multiprocessing
import secrets
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import uvicorn
from fastapi import FastAPI

import waterbug
from waterbug.coach.bots import choose_move
from waterbug.coach.move_values import TABLE_BUDGET
from waterbug.games import game_classes
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web.app import create_app
from waterbug.web.server import listen
from waterbug.web.workers import Workers

POSITIONS = 60


def serve(listener: socket.socket, folder: str | None) -> None:
    """Waterbug on some data, or else an application with one empty route."""
    app = create_app(SqliteDatabase(Path(folder))) if folder else FastAPI()

    @app.post("/bare")
    async def bare() -> dict[str, str]:
        return {}

    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])


class Client:
    """The thinnest client there is, so that its own cost hides as little as possible."""

    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        self.headers = {"Content-Type": "application/json"}

    def new_browser(self) -> None:
        """The server slows any one browser that asks faster than a child could."""
        self.headers["Cookie"] = f"waterbug={secrets.token_hex(16)}"

    def post(self, path: str, body: object = None) -> tuple[Any, float]:
        """The answer, and the seconds it took."""
        began = time.perf_counter()
        self.connection.request("POST", path, body and json.dumps(body).encode(), self.headers)
        response = self.connection.getresponse()
        answer = json.loads(response.read())
        assert response.status == 200, answer
        return answer, time.perf_counter() - began


@contextmanager
def running(folder: str | None) -> Iterator[Client]:
    with listen("127.0.0.1", 0) as listener:
        process = multiprocessing.get_context("spawn").Process(
            target=serve, args=(listener, folder)
        )
        process.start()
        try:
            yield Client(listener.getsockname()[1])
        finally:
            process.terminate()
            process.join()


def positions(game: waterbug.Game[Any], seed: int) -> list[waterbug.Match[Any]]:
    """Choices from games between careless players."""
    found: list[waterbug.Match[Any]] = []
    rng = Random(seed)
    while len(found) < POSITIONS:
        match = waterbug.Match(game)
        match.advance(rng)
        while not match.over:
            found.append(waterbug.Match(game, game.text(match.state, full=True)))
            match.play(choose_move(game, match.state, rng.choice((1, 2)), rng, (), TABLE_BUDGET))
            match.advance(rng)
    return [match for match in found if match.legal_moves != ["pass"]][:POSITIONS]


async def measure(
    game: waterbug.Game[Any], ours: Client, bare: Client, workers: Workers, seed: int
) -> list[float]:
    """Median seconds: a bare request, a match's first hint, and level 5's move in a worker."""
    times = []
    ours.new_browser()
    for match in positions(game, seed):
        position = match.game.text(match.state, full=True)
        rules = {"game": game.about.id, "options": game.options, "players": ["human", "human"]}
        made = ours.post("/api/matches", rules | {"position": position})[0]
        hint = ours.post(f"/api/matches/{made['id']}/hint")[1]
        began = time.perf_counter()
        await workers.run(choose_move, game, match.state, 5, Random(0))
        thinking = time.perf_counter() - began
        times.append((bare.post("/bare")[1], hint, thinking))
    return [median(column) for column in zip(*times, strict=True)]


async def main() -> None:
    presets = [rules(preset.options) for rules in game_classes() for preset in rules.presets]
    presets += [rules() for rules in game_classes() if not rules.presets]
    solved = [g for g in presets if g.seats == 2 and g.options.get("size", "4") == "4"]
    with (
        tempfile.TemporaryDirectory() as folder,
        running(folder) as ours,
        running(None) as bare,
        closing(Workers()) as workers,
    ):
        print("| Preset | Bare route, ms | Hint | Level 5 move |\n|---|---|---|---|")
        for game in solved:
            await measure(game, ours, bare, workers, seed=0)  # Warm up, on other games.
            base, hint, move = await measure(game, ours, bare, workers, seed=1)
            title = f"{game.name} {game.variation}".strip()
            print(f"| {title} | {1000 * base:.2f} | {hint / base:.1f}× | {move / base:.1f}× |")


if __name__ == "__main__":
    asyncio.run(main())
