"""The page on which a game is played."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from waterbug.art.hands import sign_picture
from waterbug.art.pieces import token
from waterbug.coach import avatars
from waterbug.coach.players import DEFAULT_LEVEL, LEVELS
from waterbug.core.badges import COLOURS, Badge
from waterbug.core.game import Game
from waterbug.games import describe
from waterbug.play.toss import SIGNS
from waterbug.web.context import Player, Server, page
from waterbug.web.links import link_words, linked_badges, linked_match

from .study import activities

router = APIRouter()


@router.get("/play/{game_id}")
async def play(game_id: str, request: Request, server: Server, player: Player) -> Response:
    """A link's game. The page itself makes the match, so that a link's preview makes none."""
    match = linked_match(game_id, request)
    game = match.game
    if not link_words(request):
        going = await server.store.matches.unfinished(player, game.about.id)
        if going:
            return RedirectResponse(f"/match/{going.id}", 303)
    opening = {
        "game": game.about.id,
        "options": game.options,
        "position": game.text(match.start, full=True),
        "badges": linked_badges(request, match),
    }
    return _game_page(game, opening)


@router.get("/match/{match_id}")
async def resume(match_id: str, server: Server, player: Player) -> HTMLResponse:
    live = (await server.matches.open(match_id, player)).live
    company = "in-class" if live.record.round else "shared" if live.record.policy.shared else ""
    room = server.school.find(live.record.owner)
    teaching = room.code if room and player in room.teachers and not room.at(player) else None
    return _game_page(live.match.game, {"id": match_id}, company, teaching)


def _game_page(
    game: Game[Any], opening: Mapping[str, object], company: str = "", teaching: str | None = None
) -> HTMLResponse:
    badges = [Badge(number) for number in range(1, len(COLOURS) + 1)]
    return page(
        "play.html",
        game=game,
        about=describe(type(game)),
        opening=opening,
        company=company,
        teaching=teaching,
        opponents=[(level, avatars.name(level), avatars.face(level)) for level in LEVELS],
        activities=activities(game),
        default_level=DEFAULT_LEVEL,
        colours=[(badge.name, token(badge)) for badge in badges],
        signs=[[(sign, sign_picture(badge, sign)) for sign in SIGNS] for badge in badges[:2]],
        throws_to_start=game.opening_throw(Random()) is not None,
    )
