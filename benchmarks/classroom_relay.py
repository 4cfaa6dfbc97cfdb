"""The yardstick for `classroom.py`: Waterbug's server and database, with no game in them.

As on a real page, each child has one socket, and moves on it. A message is committed, and then its
number is sent to every socket in its room.
"""

from __future__ import annotations

import json
import secrets
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import uvloop
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from benchmarks.classroom_clients import Run
from benchmarks.classroom_lessons import repeat, timed_move
from benchmarks.classroom_pages import AnyPage
from waterbug.store.database import Database
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web.http_server import new_server, tune_process
from waterbug.web.listening import listen


def relay(database: Database) -> FastAPI:
    app, rooms = FastAPI(), defaultdict(list)
    with database.write() as connection:
        connection.exec_driver_sql("CREATE TABLE relayed (room TEXT, version INTEGER, move TEXT)")

    async def pass_on(room: str, message: dict[str, object]) -> None:
        row = (room, message["version"], message["move"])
        await database.commit(
            lambda c: c.exec_driver_sql("INSERT INTO relayed VALUES (?,?,?)", row)
        )
        for socket in rooms[room]:
            await socket.send_text(str(message["version"] + 1))

    @app.websocket("/rooms/{room}")
    async def live(socket: WebSocket, room: str) -> None:
        await socket.accept()
        rooms[room].append(socket)
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await pass_on(room, await socket.receive_json())

    return app


class RelayPage(AnyPage):
    async def enter(self, room: str) -> RelayPage:
        self.version = 0
        self.socket = await self.listen(f"/rooms/{room}", lambda news: self.show(None, int(news)))
        return self

    async def move(self, move: str) -> None:
        await self.socket.send(json.dumps({"move": move, "version": self.version}))


async def start_room(run: Run, size: int) -> None:
    """As many sockets and moves as a table of that size has."""
    room = secrets.token_hex(8)
    group = [await RelayPage(run, "").enter(room) for _child in range(size)]
    movers = cycle(group)
    run.spawn(repeat(run, lambda: timed_move(next(movers), group, "d3")))


if __name__ == "__main__":
    with listen("127.0.0.1", 0) as listener:
        server = new_server(relay(SqliteDatabase(Path(sys.argv[-1]))))
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/ Ctrl-C stops it.", flush=True)
        tune_process()
        uvloop.run(server.serve([listener]))
