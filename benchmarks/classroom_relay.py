"""The yardstick for `classroom.py`: Waterbug's server and database, with no game in them.

A message that is posted to a room is committed, then sent to every socket in that room.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from pathlib import Path

from fastapi import FastAPI, WebSocket
from pydantic import BaseModel

from waterbug.store.sqlite import SqliteDatabase
from waterbug.web.server import listen, new_server, tune_process


class Message(BaseModel):
    move: str
    version: int


def relay(database: SqliteDatabase) -> FastAPI:
    app, rooms = FastAPI(), defaultdict(set)
    with database.write() as connection:
        connection.exec_driver_sql("CREATE TABLE relayed (room TEXT, version INTEGER, move TEXT)")

    @app.post("/rooms/{room}/moves")
    async def post(room: str, message: Message) -> dict[str, int]:
        row = (room, message.version, message.move)
        await database.commit(
            lambda c: c.exec_driver_sql("INSERT INTO relayed VALUES (?,?,?)", row)
        )
        news = {"version": message.version + 1}
        for socket in list(rooms[room]):
            await socket.send_json(news)
        return news

    @app.websocket("/rooms/{room}/live")
    async def live(socket: WebSocket, room: str) -> None:
        await socket.accept()
        rooms[room].add(socket)
        await socket.receive()
        rooms[room].remove(socket)

    return app


if __name__ == "__main__":
    with listen("127.0.0.1", 0) as listener:
        server = new_server(relay(SqliteDatabase(Path(sys.argv[1]))))
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/ Ctrl-C stops it.", flush=True)
        tune_process()
        server.run([listener])
