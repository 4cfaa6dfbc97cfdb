"""The pages of a class: the teacher's, the projector's and the pupils'."""

from __future__ import annotations

from functools import cache
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from markupsafe import Markup

from waterbug.api.links import linked_match
from waterbug.classroom import activities, cards, roster
from waterbug.classroom.activities.invent import workshop_places
from waterbug.classroom.controls import LESSON_HOURS
from waterbug.classroom.names import CODE_LENGTH, LONGEST_NAME, read_code
from waterbug.coach import avatars
from waterbug.coach.players import LEVELS
from waterbug.core.i18n import _, language
from waterbug.games import game_classes, invention_classes
from waterbug.lessons.topics import every_topic
from waterbug.render.svg import board_svg
from waterbug.web.classes.game_offers import offer
from waterbug.web.classes.joining import joining_info
from waterbug.web.classes.pictures import qr_code
from waterbug.web.context import AppServices, Player, WholeQuery, followed_class, page
from waterbug.web.roles import AsAnyone, AsPupil, AsTeacher

router = APIRouter()


@router.get("/teach/{code}")
async def lesson_page(classroom: AsTeacher, query: WholeQuery) -> HTMLResponse:
    """An invention that the address describes is offered too."""
    kinds, name = [rules.about.id for rules in invention_classes()], dict(query).get("game", "")
    linked = linked_match(name, query, "game", "activity", "sheet") if name in kinds else None
    return page(
        "classroom/lesson.html",
        state=classroom.state,
        tab="lesson",
        kinds=[kind for kind in activities.kinds() if kind.offered],
        games=[offer(rules()) for rules in game_classes()],
        linked=linked and offer(linked.game),
        invention_kinds=kinds,
        workshop_places=workshop_places(),
        lessons=_lessons(language()),
        bots=[(level, avatars.name(level)) for level in LEVELS],
    )


@router.get("/teach/{code}/cards")
async def cards_page(
    classroom: AsTeacher, request: Request, services: AppServices, only: int | None = None
) -> HTMLResponse:
    await classroom.change(cards.issue)
    response = page(
        "classroom/cards.html",
        state=classroom.state,
        pupils=[pupil for pupil in classroom.state.members if only in (None, pupil.number)],
        only=only,
        joining=joining_info(classroom.code, request, services.hosting),
        qr_code=qr_code,
    )
    response.headers["Cache-Control"] = "no-store"
    return response


@router.get("/teach/{code}/{tab}")
async def other_page(
    tab: Literal["results", "gallery", "settings", "projector", "it-note"],
    classroom: AsTeacher,
    request: Request,
    services: AppServices,
) -> HTMLResponse:
    return page(
        f"classroom/{tab}.html",
        state=classroom.state,
        tab=tab,
        origins=services.hosting.origins(request),
        port=(request.scope.get("server") or (None, None))[1],
        proxied=services.hosting.public_url is not None,
        joining=joining_info(classroom.code, request, services.hosting),
        longest_name=LONGEST_NAME,
        days=services.hosting.keep_days,
        private=services.hosting.is_private(request),
        hours=LESSON_HOURS,
    )


@router.get("/join")
async def type_code(services: AppServices, player: Player, gone: str | None = None) -> HTMLResponse:
    attended = services.classes.attended_by(player)
    notice = "" if gone is None else _("That class has been deleted. Ask your teacher for a code.")
    return page(
        "classroom/join.html", code="", length=CODE_LENGTH, attended=attended, notice=notice
    )


@router.get("/j/{code}")
async def by_link(
    code: str, services: AppServices, player: Player, out: str | None = None
) -> Response:
    """It says nothing of whether the code is right, and joins nobody: a link's preview would.

    Even a browser that is in the class is asked, since another child may have picked it up.
    """
    classroom = await services.classes.find(code)
    notice = roster.notice_for(classroom.state, player) if classroom else ""
    if out is not None and not notice:
        notice = _("This device is not in the class now. Join it again.")
    typed = read_code(code)[:20]
    return page("classroom/join.html", code=typed, length=CODE_LENGTH, attended=None, notice=notice)


@router.get("/j/{code}/test")
async def test_device(classroom: AsAnyone) -> HTMLResponse:
    return page("classroom/device-test.html", state=classroom.state)


@router.get("/class/{code}")
async def waiting_page(classroom: AsAnyone, player: Player) -> Response:
    if not (classroom.state.pupils_at(player) or classroom.state.asked_for(player)):
        return RedirectResponse(f"/j/{classroom.code}", 303)
    followed_class.set(classroom.code)
    return page("classroom/waiting.html", state=classroom.state)


@router.get("/class/{code}/gallery")
async def handing_in_page(classroom: AsPupil) -> HTMLResponse:
    followed_class.set(classroom.code)
    return page("classroom/handing-in.html", state=classroom.state)


@router.get("/class/{code}/games")
async def our_games_page(classroom: AsPupil) -> HTMLResponse:
    followed_class.set(classroom.code)
    return page("classroom/our-games.html", state=classroom.state)


@cache
def _lessons(_language: str) -> list[dict[str, object]]:
    return [
        {
            "id": topic.about.id,
            "options": topic.own_options,
            "name": topic.name,
            "cover": Markup(board_svg(topic.cover())),
        }
        for topic in every_topic()
    ]
