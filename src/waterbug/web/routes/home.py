"""The home page."""

from __future__ import annotations

from time import time

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse

from waterbug.games import describe, game_classes, make_game
from waterbug.tiles.home_picture import home_picture
from waterbug.web.context import Player, Server, page

router = APIRouter()

FRIEND_SECONDS = 24 * 3600
"""After this long with no move, a friend is no longer taken to be waiting."""


@router.get("/favicon.ico")
async def icon() -> RedirectResponse:
    return RedirectResponse("/static/bug.svg")


@router.get("/")
async def home(server: Server, player: Player) -> HTMLResponse:
    going = await server.store.matches.unfinished_by_link(player, time() - FRIEND_SECONDS)
    return page(
        "home.html",
        games=list(map(describe, game_classes())),
        tiles_cover=home_picture(),
        with_friend=going and {"id": going.id, "name": make_game(going.game).name},
    )
