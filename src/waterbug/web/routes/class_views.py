"""The changing parts of a class's pages, by polling or by WebSocket."""

from __future__ import annotations

from time import time
from typing import Annotated

from fastapi import APIRouter, Query, Request, WebSocket

from waterbug.api.frames import Json
from waterbug.web.classes.views import Name, check_role, view
from waterbug.web.context import Player, Server
from waterbug.web.roles import Known
from waterbug.web.sockets import tell

router = APIRouter(prefix="/api/classes/{code}/views")

# Moves wake no view. Each looks again after this many seconds, however many there have been.
_EVERY: dict[Name, float] = {"lesson": 1, "projector": 0.5, "results": 2}
_CLASSES_AT_FULL_SPEED = 15
"""With more open than this, views look less often, so that the children's moves come first."""


@router.get("/{name}")
async def read_view(
    name: Name,
    room: Known,
    request: Request,
    server: Server,
    known: Annotated[str, Query(max_length=10_000)] = "",
) -> Json:
    return await view(name, room, request, server, set(known.split("."))) | {"now": time()}


@router.websocket("/{name}/live")
async def follow(
    socket: WebSocket, name: Name, room: Known, server: Server, player: Player
) -> None:
    digests: list[str] = []
    timer = None

    async def news() -> Json | None:
        nonlocal digests, timer
        seen = await view(name, room, socket, server, set(digests))
        before = digests, timer
        digests, timer = [digest for _holder, digest, _html in seen["parts"]], seen["timer"]
        return None if (digests, timer) == before else seen | {"now": time()}

    def every() -> float:
        busy = sum(other.lesson.open for other in server.school.rooms.values())
        return _EVERY.get(name, 5) * max(1, busy / _CLASSES_AT_FULL_SPEED)

    check_role(name, room, player)
    with room.watch(player) as changed:
        await tell(socket, changed, news, every, rest=0.15)
