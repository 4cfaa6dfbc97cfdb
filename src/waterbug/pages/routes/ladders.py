"""A game's ladder, its stages, and what they ask."""

from __future__ import annotations

from waterbug.api import ladder_hints, ladder_pages, ladder_steps
from waterbug.api.context import Backend, Visitor
from waterbug.api.homework.checklist import Place, visit_from
from waterbug.art.hands import pointing_picture
from waterbug.coach import avatars
from waterbug.coach.bots import TOP_LEVEL
from waterbug.pages.routing import Page, Routes, page

routes = Routes()
routes.add("POST", "/api/ladders/screen", ladder_steps.view)
routes.add("POST", "/api/ladders/step", ladder_steps.step)
routes.add("POST", "/api/ladders/hint", ladder_hints.hint)


@routes.at("GET", "/ladder/{game_id}")
async def ladder(backend: Backend, visitor: Visitor, game_id: str) -> Page:
    summary = await ladder_pages.ladder_page(backend, visitor, game_id)
    return page("ladders/ladder.html", ladder=summary, heron=avatars.face(TOP_LEVEL))


@routes.at("GET", "/ladder/{game_id}/{stage_name}")
async def stage(
    backend: Backend,
    visitor: Visitor,
    game_id: str,
    stage_name: str,
    homework: str = "",
    child: Place = 1,
) -> Page:
    found = await ladder_pages.stage_page(backend, visitor, game_id, stage_name)
    game, visit = found.game, visit_from(homework, child)
    data = {"game": game.about.id, "options": game.options, "stage": stage_name}
    return page(
        "ladders/rule-stage.html" if found.sheet else "ladders/board-stage.html",
        **found._asdict(),
        **found.sheet,
        switches=visitor.switches(),
        hand=pointing_picture(),
        homework=visit,
        page_data=data | {"scope": visit.scope if visit else ""},
    )
