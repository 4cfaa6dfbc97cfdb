"""The socket on which a page hears of its match."""

from __future__ import annotations

import asyncio
from time import monotonic

from fastapi import WebSocket
from pydantic_core import to_json

from waterbug.api import matches
from waterbug.play.open_match import OpenMatch
from waterbug.web.context import AppServices, Player, owner_at
from waterbug.web.routing import json_router
from waterbug.web.sockets import tell

router = json_router("/api")

_SECONDS_A_MATCH = 0.2
"""A socket can go from match to match no faster than this."""


@router.websocket("/matches/{match_id}/live")
async def watch(
    socket: WebSocket,
    services: AppServices,
    browser: Player,
    match_id: str,
    tall: bool | None = None,
) -> None:
    """A page that goes on to another match sends that match's id, and keeps the socket."""
    wanted: str | None = match_id
    while wanted:
        player = await owner_at(services, browser, wanted)
        opened = await services.matches.open(wanted, player)
        soonest = monotonic() + _SECONDS_A_MATCH
        if wanted := await _send_updates(socket, opened, player, tall):
            await asyncio.sleep(soonest - monotonic())


async def _send_updates(
    socket: WebSocket, opened: OpenMatch, player: str, tall: bool | None
) -> str | None:
    next_update = matches.updates(opened, player, tall)

    async def as_json() -> str | None:
        update = await next_update()
        return to_json(update).decode() if update else None

    with opened.watch(player) as changed:
        return await tell(socket, changed, as_json)
