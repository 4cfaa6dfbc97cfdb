"""The home page, and the page on which a game is played."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from waterbug.api import matches
from waterbug.api.ladder_pages import home_progress
from waterbug.api.study_pages import study_tabs
from waterbug.art.hands import sign_picture
from waterbug.art.pieces import token
from waterbug.coach import avatars
from waterbug.coach.players import DEFAULT_LEVEL, LEVELS
from waterbug.core.badges import COLOURS, Badge
from waterbug.core.game import Game
from waterbug.games import describe, make_game
from waterbug.play.ports import UnfinishedMatch
from waterbug.play.toss import SIGNS
from waterbug.tiles.home_picture import home_picture
from waterbug.web.context import AppServices, CurrentVisitor, Owner, Player, WholeQuery, page
from waterbug.web.static_files import STATIC

router = APIRouter()


@router.get("/favicon.ico")
async def icon() -> RedirectResponse:
    return RedirectResponse(f"{STATIC}/bug.svg")


@router.get("/api/static-path")
async def static_path() -> str:
    return STATIC


@router.get("/")
async def home(services: AppServices, player: Player, visitor: CurrentVisitor) -> HTMLResponse:
    owner = visitor.player
    going = await matches.unfinished_with_friend(services, owner)
    going = going or await matches.unfinished_with_friend(services, player)
    return page(
        "home.html",
        games=matches.games(),
        progress=await home_progress(services, owner),
        ladders_open=visitor.analysis,
        creatures=[(level, avatars.name(level), avatars.face(level)) for level in LEVELS],
        tiles_cover=home_picture(),
        with_friend=going and {"id": going.id, "name": make_game(going.game).name},
    )


@router.get("/play/{game_id}")
async def play(services: AppServices, player: Owner, game_id: str, query: WholeQuery) -> Response:
    """A link's game. The page itself makes the match, so that a link's preview makes none."""
    found = await matches.follow_link(services, player, game_id, query)
    if isinstance(found, UnfinishedMatch):
        return RedirectResponse(f"/match/{found.id}", 303)
    return _game_page(*found)


@router.get("/match/{match_id}")
async def resume(
    match_id: str, services: AppServices, player: Player, owner: Owner, projector: bool = False
) -> HTMLResponse:
    """With `projector`, it is the board alone, for a frame in the teacher's page."""
    live = (await services.matches.open(match_id, owner)).live
    match_kind = "in-class" if live.record.round else "shared" if live.record.policy.shared else ""
    match_kind += " embedded" * projector
    classroom = await services.classes.find(live.record.owner)
    state = classroom.state if classroom else None
    taught_class = (
        state.code if state and player in state.teachers and not state.pupils_at(player) else None
    )
    return _game_page(live.match.game, {"id": match_id}, match_kind, taught_class)


def _game_page(
    game: Game[Any],
    page_data: Mapping[str, object],
    match_kind: str = "",
    taught_class: str | None = None,
) -> HTMLResponse:
    badges = [Badge(number) for number in range(1, len(COLOURS) + 1)]
    return page(
        "play.html",
        game=game,
        about=describe(type(game)),
        usual_options=type(game)().options,
        page_data=page_data,
        match_kind=match_kind,
        taught_class=taught_class,
        opponents=[(level, avatars.name(level), avatars.face(level)) for level in LEVELS],
        activities=study_tabs(game),
        default_level=DEFAULT_LEVEL,
        colours=[(badge.name, token(badge)) for badge in badges],
        signs=[[(sign, sign_picture(badge, sign)) for sign in SIGNS] for badge in badges[:2]],
        throws_to_start=game.opening_throw(Random()) is not None,
    )
