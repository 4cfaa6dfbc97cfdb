"""The home page, and the page on which a game is played."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any

from waterbug.api import matches
from waterbug.api.context import Backend, Visitor
from waterbug.api.homework import checklist
from waterbug.api.ladder_pages import home_progress
from waterbug.api.links import QueryPairs
from waterbug.api.study_pages import study_tabs
from waterbug.api.workshop_shelf import start_like
from waterbug.art.hands import sign_picture
from waterbug.art.pieces import token
from waterbug.art.workshop import workshop_picture
from waterbug.coach import avatars
from waterbug.coach.players import DEFAULT_LEVEL, LEVELS
from waterbug.core.badges import COLOURS, Badge
from waterbug.core.game import Game
from waterbug.core.i18n import language
from waterbug.games import describe, game_classes
from waterbug.pages.routing import Page, Redirect, Routes, page
from waterbug.play.ports import UnfinishedMatch
from waterbug.play.toss import SIGNS
from waterbug.tiles.home_picture import home_picture

routes = Routes()


@routes.at("GET", "/")
async def home(backend: Backend, visitor: Visitor) -> Page:
    return page(
        "home.html",
        games=[*map(describe, game_classes())],
        progress=await home_progress(backend, visitor.player),
        ladders_open=visitor.analysis,
        creatures=[(level, avatars.name(level), avatars.face(level)) for level in LEVELS],
        workshop_cover=workshop_picture(),
        tiles_cover=home_picture(),
        with_friend=None,
        my_homework=await checklist.latest(backend, visitor.player),
    )


@routes.at("GET", "/play/{game_id}")
async def play(backend: Backend, player: str, game_id: str, query: QueryPairs) -> Page | Redirect:
    """A link's game. The page itself makes the match, so that a link's preview makes none."""
    found = await matches.follow_link(backend, player, game_id, query)
    if isinstance(found, UnfinishedMatch):
        return Redirect(f"/match/{found.id}")
    return game_page(*found)


@routes.at("GET", "/match/{match_id}")
async def resume(backend: Backend, player: str, match_id: str) -> Page:
    live = (await backend.matches.open(match_id, player)).live
    return game_page(live.match.game, {"id": match_id})


def game_page(
    game: Game[Any],
    page_data: Mapping[str, object],
    match_kind: str = "",
    taught_class: str | None = None,
) -> Page:
    return page(
        "play.html",
        game=game,
        page_data=page_data,
        match_kind=match_kind,
        taught_class=taught_class,
        **_ways_to_play(game, language()),
    )


@lru_cache(maxsize=100)
def _ways_to_play(game: Game[Any], _language: str) -> Mapping[str, object]:
    badges = [Badge(number) for number in range(1, len(COLOURS) + 1)]
    return {
        "about": describe(type(game)),
        "usual_options": type(game)().options,
        "opponents": [(level, avatars.name(level), avatars.face(level)) for level in LEVELS],
        "activities": study_tabs(game),
        "own_version": start_like(type(game)),
        "default_level": DEFAULT_LEVEL,
        "colours": [(badge.name, token(badge)) for badge in badges],
        "signs": [[(sign, sign_picture(badge, sign)) for sign in SIGNS] for badge in badges[:2]],
        "throws_to_start": game.opening_throw(Random()) is not None,
    }
