"""The pages for studying a game."""

from __future__ import annotations

from waterbug.api import claims, coach, study_pages
from waterbug.api.context import Backend, Visitor
from waterbug.api.homework.checklist import HomeworkVisit, Place, visit_from
from waterbug.api.links import QueryPairs, link
from waterbug.api.requests import Seed
from waterbug.api.study_pages import StudyPage, study_tabs
from waterbug.core.ladder import ladder_of
from waterbug.games import describe
from waterbug.pages.routing import Page, Routes, page

routes = Routes()


@routes.at("GET", "/explore/{game_id}")
async def explore(visitor: Visitor, game_id: str, query: QueryPairs, line: str = "") -> Page:
    return _with_tabs(study_pages.explore_page(visitor, game_id, query, line), visitor)


@routes.at("GET", "/patterns/{game_id}")
def patterns(
    visitor: Visitor,
    game_id: str,
    query: QueryPairs,
    sheet: int | None = None,
    homework: str = "",
    child: Place = 1,
) -> Page:
    study = study_pages.patterns_page(game_id, query, sheet)
    return _with_tabs(study, visitor, visit_from(homework, child))


@routes.at("GET", "/claims/{game_id}")
def claims_page(
    visitor: Visitor, game_id: str, query: QueryPairs, claim: str | None = None
) -> Page:
    return _with_tabs(claims.claims_page(game_id, query, claim), visitor)


@routes.at("GET", "/puzzles/{game_id}")
async def puzzles(
    visitor: Visitor,
    game_id: str,
    query: QueryPairs,
    seed: Seed = 1,
    homework: str = "",
    child: Place = 1,
) -> Page:
    study = study_pages.puzzles_page(game_id, query, seed)
    return _with_tabs(study, visitor, visit_from(homework, child))


@routes.at("GET", "/experiments/{game_id}")
async def experiments(visitor: Visitor, game_id: str, query: QueryPairs) -> Page:
    return _with_tabs(study_pages.experiments_page(visitor, game_id, query), visitor)


@routes.at("GET", "/review/{match_id}")
async def review(
    backend: Backend, visitor: Visitor, match_id: str, projector: bool = False
) -> Page:
    return _with_tabs(await coach.review_page(backend, visitor, match_id, projector), visitor)


def _with_tabs(study: StudyPage, visitor: Visitor, homework: HomeworkVisit | None = None) -> Page:
    """The template named for a page's kind, with the game's tabs or the way back to homework."""
    game, scope = study.match.game, homework.scope if homework else ""
    return page(
        f"coach/{study.kind}.html",
        kind=study.kind,
        switches=visitor.switches(),
        game=game,
        about=describe(type(game)),
        activities=study_tabs(game),
        has_ladder=bool(ladder_of(game).stages),
        play=link(study.match, at_start=True),
        page_data={"game": game.about.id, "options": game.options, "scope": scope, **study.data},
        homework=homework,
        **study.values,
    )
