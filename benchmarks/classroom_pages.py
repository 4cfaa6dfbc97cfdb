"""What a pupil's page and a teacher's ask for, as recorded from Chromium.

`Page` is today's. `ReleasedPage` is commit 2625bf1's. Neither fetches scripts, styles or fonts.
"""

from __future__ import annotations

import asyncio
import json
import re
import secrets
from itertools import count
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

from pydantic_core import from_json

from benchmarks.classroom_clients import PATIENCE_SECONDS, Browser, RefusedError, Run

_VERSION = re.compile(rb'"version": ?(\d+)')
_ANSWER = re.compile(rb'\[\d+,\{"answer":(\d+),')
_CLASS, _MATCH = 1, 2
"""The numbers of a page's channels."""


class AnyPage(Browser):
    """A browser in a class, which keeps the newest view of its match and reads it only if asked."""

    def __init__(self, run: Run, class_path: str) -> None:
        super().__init__(run)
        self.class_path, self.match, self.version = class_path, "", -1
        self.is_child, self.hurried = True, False
        self._view: Any = None
        self._heard, self._changed = 0.0, asyncio.Event()
        self._following = asyncio.Event()

    def received(self, size: int) -> None:
        self.run.child_bytes += size if self.is_child else 0

    @property
    def match_path(self) -> str:
        return f"/api/matches/{self.match}"

    @property
    def view(self) -> Any:
        if isinstance(self._view, bytes):
            self._view = from_json(self._view)
        return self._view

    def show(self, view: Any, version: int) -> None:
        if version > self.version:
            self._view, self.version, self._heard = view, version, perf_counter()
            self._changed.set()

    def hear_match(self, news: bytes) -> None:
        if self.match.encode() in news[:40]:
            self._following.set()
            if b'"frames"' in news:
                self.show(news, int(_VERSION.search(news)[1]))

    def see_wall(self, _news: bytes) -> None:
        self.run.walls += 1

    async def reach(self, version: int) -> float:
        """When the board of a version arrived."""
        if self.version < version:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while self.version < version:
                    self._changed.clear()
                    await self._changed.wait()
        return self._heard

    async def load(self, path: str) -> None:
        """Read something as a page loads. A `hurried` one skips it while nothing is measured."""
        if self.run.playing.is_set() or not self.hurried:
            await self.ask("GET", path)

    def turn_to(self, match: str) -> None:
        self.match, self.version = match, -1
        self._following.clear()

    async def load_board(self) -> None:
        """Once the socket follows the match, so that every later board comes by itself."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._following.wait()
        view = await self.ask("GET", f"{self.match_path}/screen?picked=&tall=false")
        self.show(view, view["version"])

    async def load_coach_and_tally(self) -> None:
        await self.load(f"{self.match_path}/coach")
        await self.load(f"{self.match_path}/tally")


class Page(AnyPage):
    """One socket, with a channel for the class and one on which the match is played."""

    def __init__(self, run: Run, class_path: str) -> None:
        super().__init__(run, class_path)
        self._tab, self._numbers = "", count(1)
        self._answers: dict[int, asyncio.Future[bytes]] = {}

    async def open_wall(self) -> None:
        self.is_child = False
        await self.ask("GET", f"{self.class_path}/views/lesson?known=")
        self.socket = await self.listen("/api/live", self.see_wall)
        await self._open(_CLASS, f"{self.class_path}/views/lesson/live")

    async def visit(self, place: str) -> None:
        if self._tab:
            await self.load(f"{self.class_path}/me?tab={self._tab}&page=")
        self.close_sockets()
        await self.load(place)
        self._tab = secrets.token_hex(5)
        query = urlencode({"tab": self._tab, "page": place})
        await self.load(f"{self.class_path}/me?{query}")
        self.socket = await self.listen("/api/live", self._hear)
        await self._open(_CLASS, f"{self.class_path}/me/live?{query}")

    async def open_match(self, match: str) -> None:
        await self.visit(f"/match/{match}")
        self.turn_to(match)
        await self._open(_MATCH, f"{self.match_path}/live?tall=false&brief=true")
        await self.load_board()
        await self.load_coach_and_tally()

    async def select(self, pick: str) -> Any:
        return await self.say("screen", {"picked": pick, "tall": False, "since": self.version})

    async def move(self, move: str) -> None:
        if view := await self.say("moves", {"move": move, "version": self.version}):
            self.show(view, view["version"])

    async def see_ending(self) -> None:
        if "offers" not in self.view:
            await self.ask("GET", f"{self.match_path}/coach")
        await self.say("tally", {})

    async def play_again(self) -> str:
        await self.follow((await self.say("rematch", {}))["id"])
        return self.match

    async def follow(self, match: str) -> None:
        self.turn_to(match)
        view = await self.say("screen", {"picked": "", "tall": False})
        self.show(view, view["version"])
        if "offers" not in view:
            await self.load(f"{self.match_path}/coach")

    async def say(self, route: str, body: object) -> Any:
        number = next(self._numbers)
        self._answers[number] = coming = asyncio.Future()
        asked = json.dumps({"ask": number, "match": self.match, "route": route, "body": body})
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.socket.send(json.dumps({"channel": _MATCH, "say": asked}))
            answer = from_json(await coming)[1]
        if answer["status"] != 200:
            raise RefusedError(route, answer["status"], answer["body"])
        return answer["body"]

    async def _open(self, channel: int, path: str) -> None:
        await self.socket.send(json.dumps({"channel": channel, "open": path}))

    def _hear(self, message: bytes) -> None:
        if answer := _ANSWER.match(message):
            self._answers.pop(int(answer[1])).set_result(message)
        elif message.startswith(b"[%d," % _MATCH):
            self.hear_match(message[3:-1])
        elif b"," not in message:
            raise RuntimeError(f"The server ended channel {message.decode()}.")


class ReleasedPage(AnyPage):
    """A socket for the class and another for the match. All that it asks goes by HTTP."""

    async def open_wall(self) -> None:
        self.is_child = False
        await self.ask("GET", f"{self.class_path}/views/lesson?known=")
        await self.listen(f"{self.class_path}/views/lesson/live", self.see_wall)

    async def visit(self, place: str) -> None:
        self.close_sockets()
        await self.ask("GET", place)
        await self.ask("GET", f"{self.class_path}/me")
        await self.listen(f"{self.class_path}/me/live", lambda _state: None)

    async def open_match(self, match: str) -> None:
        await self.visit(f"/match/{match}")
        self.turn_to(match)
        self.socket = await self.listen(f"{self.match_path}/live?tall=false", self.hear_match)
        await self.load_board()
        await self.load_coach_and_tally()

    async def select(self, pick: str) -> Any:
        query = urlencode({"picked": pick, "tall": "false", "since": self.version})
        return await self.ask("GET", f"{self.match_path}/screen?{query}")

    async def move(self, move: str) -> None:
        body = {"move": move, "version": self.version}
        await self.reach((await self.ask("POST", f"{self.match_path}/moves", body))["version"])

    async def see_ending(self) -> None:
        await self.load_coach_and_tally()

    async def play_again(self) -> str:
        await self.follow((await self.ask("POST", f"{self.match_path}/rematch", {}))["id"])
        await self.select("")
        return self.match

    async def follow(self, match: str) -> None:
        self.turn_to(match)
        await self.socket.send(match)
        await self.load_board()
        await self.ask("GET", f"{self.match_path}/coach")
