"""The JSON routes of games and matches."""

from __future__ import annotations

import asyncio
from time import monotonic
from typing import Annotated

from fastapi import Query, WebSocket
from pydantic_core import to_json

from waterbug.api import matches, tosses
from waterbug.api.match_view import MatchView
from waterbug.api.matches import MatchViewRequest, NewMatchRequest, RematchRequest
from waterbug.api.requests import GameRequest, MoveRequest, VersionRequest
from waterbug.api.tosses import SignsRequest, TossReply
from waterbug.games import GameDescription
from waterbug.play.live import MatchReply
from waterbug.play.open_match import OpenMatch
from waterbug.play.tally import TallyReply
from waterbug.web.context import AppServices, Owner, Player, owner_at
from waterbug.web.routing import json_router
from waterbug.web.sockets import tell

router = json_router("/api")

_SECONDS_A_MATCH = 0.2
"""A socket can go from match to match no faster than this."""


@router.post("/matches/{match_id}/moves")
async def move(
    services: AppServices, player: Owner, match_id: str, body: MoveRequest
) -> MatchReply:
    return await matches.move(services, player, match_id, body)


@router.get("/matches/{match_id}/screen")
async def view(
    services: AppServices,
    player: Owner,
    match_id: str,
    query: Annotated[MatchViewRequest, Query()],
) -> MatchView:
    return await matches.view(services, player, match_id, query)


@router.get("/matches/{match_id}")
async def read(services: AppServices, player: Owner, match_id: str) -> MatchReply:
    return await matches.read(services, player, match_id)


@router.post("/matches")
async def create(services: AppServices, player: Owner, body: NewMatchRequest) -> MatchReply:
    return await matches.create(services, player, body)


@router.post("/matches/{match_id}/undo")
async def undo(
    services: AppServices, player: Owner, match_id: str, body: VersionRequest
) -> MatchReply:
    return await matches.undo(services, player, match_id, body)


@router.post("/matches/{match_id}/redo")
async def redo(
    services: AppServices, player: Owner, match_id: str, body: VersionRequest
) -> MatchReply:
    return await matches.redo(services, player, match_id, body)


@router.post("/matches/{match_id}/rematch")
async def rematch(
    services: AppServices,
    player: Owner,
    browser: Player,
    match_id: str,
    body: RematchRequest | None = None,
) -> MatchReply:
    live = (await services.matches.open(match_id, player)).live
    if not live.record.round:
        return await matches.rematch(services, player, match_id, body or RematchRequest())
    return (await services.classes.play_again(live, browser)).describe(browser)


@router.get("/matches/{match_id}/tally")
async def read_tally(services: AppServices, player: Owner, match_id: str) -> TallyReply:
    return await matches.read_tally(services, player, match_id)


@router.get("/games")
async def games() -> list[GameDescription]:
    return matches.games()


@router.post("/games/check")
async def check_options(body: GameRequest) -> dict[str, str]:
    return matches.check_options(body)


@router.post("/tosses/signs")
async def show_signs(services: AppServices, body: SignsRequest) -> TossReply:
    return tosses.show_signs(body, services.matches.dice)


@router.post("/tosses/throws")
async def throw_dice(services: AppServices, body: GameRequest) -> TossReply:
    return tosses.throw_dice(body, services.matches.dice)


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
