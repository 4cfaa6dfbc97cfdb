"""The changing parts of a class's pages, by polling or by WebSocket."""

from __future__ import annotations

from time import monotonic
from typing import Annotated

from fastapi import Query, Request, WebSocket

from waterbug.web.classes.views import ClassView, ViewName, check_role, view
from waterbug.web.context import AppServices, Player
from waterbug.web.moves_first import PATIENCE_SECONDS
from waterbug.web.roles import WithOwner
from waterbug.web.routing import json_router
from waterbug.web.sockets import tell

router = json_router("/api/classes/{code}/views")

# Moves wake no view. Each looks again after this many seconds, however many there have been.
_EVERY: dict[ViewName, float] = {"lesson": 1, "projector": 0.5, "results": 2}
_CLASSES_AT_FULL_SPEED = 15
"""With more open than this, views look less often, so that the children's moves come first."""
_SLOWER_WHEN_FULL = 3
"""And so many times less often again, while there is never a gap between the moves."""


@router.get("/{name}")
async def read_view(
    name: ViewName,
    classroom: WithOwner,
    request: Request,
    services: AppServices,
    known: Annotated[str, Query(max_length=10_000)] = "",
) -> ClassView:
    return await view(name, classroom, request, services, set(known.split(".")))


@router.websocket("/{name}/live")
async def follow(
    socket: WebSocket, name: ViewName, classroom: WithOwner, services: AppServices, player: Player
) -> None:
    digests: list[str] = []
    timer, took = None, 0.0

    async def news() -> ClassView | None:
        nonlocal digests, timer, took
        began = monotonic()
        seen = await view(name, classroom, socket, services, set(digests))
        took = monotonic() - began
        before = digests, timer
        digests, timer = [digest for _holder, digest, _html in seen["parts"]], seen["timer"]
        return None if (digests, timer) == before else seen

    def every() -> float:
        busy = len(services.classes.in_session())
        usual = _EVERY.get(name, 5) * max(1, busy / _CLASSES_AT_FULL_SPEED)
        return usual * (
            _SLOWER_WHEN_FULL if busy > _CLASSES_AT_FULL_SPEED and took > PATIENCE_SECONDS else 1
        )

    check_role(name, classroom, player)
    with classroom.watch(player) as changed:
        await tell(socket, changed, news, every, rest=0.15)
