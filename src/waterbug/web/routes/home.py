"""The home page."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse

from waterbug.games import describe, game_classes, make_game
from waterbug.store import unfinished
from waterbug.tiles.cover import cover as tiles_cover
from waterbug.web.context import Player, Server, page

router = APIRouter()


@router.get("/favicon.ico")
async def icon() -> RedirectResponse:
    return RedirectResponse("/static/bug.svg")


@router.get("/")
async def home(server: Server, player: Player) -> HTMLResponse:
    going = await asyncio.to_thread(unfinished.with_a_friend, server.database, player)
    return page(
        "home.html",
        games=list(map(describe, game_classes())),
        tiles_cover=tiles_cover(),
        with_friend=going and {"id": going.id, "name": make_game(going.game).name},
    )
