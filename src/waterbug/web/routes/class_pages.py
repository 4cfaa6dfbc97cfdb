"""The pages of a class: the teacher's, the projector's and the pupils'."""

from __future__ import annotations

from datetime import date
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from waterbug.classroom import roster
from waterbug.classroom.names import CODE_LENGTH, read_code
from waterbug.classroom.registry import CLASS_DAYS, LESSON_HOURS
from waterbug.classroom.seating import counts_alone, seat_range
from waterbug.coach import avatars
from waterbug.coach.experiments import plans_for
from waterbug.coach.players import LEVELS
from waterbug.core.game import Game
from waterbug.core.i18n import _, language
from waterbug.core.tutor import tutor_of
from waterbug.games import describe, game_classes
from waterbug.web.classes.views import invitation
from waterbug.web.context import Player, Server, following, page
from waterbug.web.roles import Attended, Known, Taught

from .classes import LONGEST_NAME

router = APIRouter()


@router.get("/teach")
async def teach(request: Request, server: Server, player: Player) -> Response:
    """With an activity in its query, this goes on to the teacher's class, making one if need be."""
    rooms, query = server.school.taught_by(player), request.url.query
    wanted = bool({"game", "activity"} & request.query_params.keys())
    likely = [room for room in rooms if room.lesson.open] or rooms
    if wanted and len(likely) == 1:
        return RedirectResponse(f"/teach/{likely[0].code}?{query}", 303)
    at_the_computer = server.hosting.at_the_computer(request)
    # A link on another site must not make a class, which opens the laptop to the network.
    from_here = request.headers.get("sec-fetch-site") in ("same-origin", "none")
    return page(
        "classroom/teach.html",
        classes=[(room, date.fromtimestamp(room.used).isoformat()) for room in rooms],
        query=f"?{query}" if wanted else "",
        at_once=wanted and not rooms and at_the_computer and from_here,
        needs_key=not at_the_computer,
        laptop=server.hosting.lan_listener is not None,
        longest_name=LONGEST_NAME,
        days=CLASS_DAYS,
    )


@router.get("/teach/{code}")
async def lesson(room: Taught) -> HTMLResponse:
    games = [_offer(rules, language()) for rules in game_classes()]
    bots = [(level, avatars.name(level)) for level in LEVELS]
    return page("classroom/lesson.html", room=room, tab="lesson", games=games, bots=bots)


@router.get("/teach/{code}/{tab}")
async def other_page(
    tab: Literal["results", "gallery", "settings", "projector", "it-note"],
    room: Taught,
    request: Request,
    server: Server,
) -> HTMLResponse:
    return page(
        f"classroom/{tab}.html",
        room=room,
        tab=tab,
        origins=server.hosting.origins(request),
        port=(request.scope.get("server") or (None, None))[1],
        proxied=server.hosting.public_url is not None,
        invitation=invitation(room, request, server),
        longest_name=LONGEST_NAME,
        days=CLASS_DAYS,
        hours=LESSON_HOURS,
    )


@router.get("/join")
async def type_code(server: Server, player: Player, gone: str | None = None) -> HTMLResponse:
    attended = server.school.attended_by(player)
    notice = "" if gone is None else _("That class has been deleted. Ask your teacher for a code.")
    return page(
        "classroom/join.html", code="", length=CODE_LENGTH, attended=attended, notice=notice
    )


@router.get("/j/{code}")
async def by_link(code: str, server: Server, player: Player, out: str | None = None) -> Response:
    """It says nothing of whether the code is right, and joins nobody: a link's preview would."""
    room = server.school.find(code)
    if room and room.at(player):
        server.school.enrol(player, room)
        return RedirectResponse(f"/class/{room.code}", 303)
    notice = roster.notice_for(room, player) if room else ""
    if out is not None and not notice:  # A restart has forgotten why.
        notice = _("This device is not in the class now. Join it again.")
    typed = read_code(code)[:20]
    return page("classroom/join.html", code=typed, length=CODE_LENGTH, attended=[], notice=notice)


@router.get("/j/{code}/test")
async def test_device(room: Known) -> HTMLResponse:
    return page("classroom/device-test.html", room=room)


@router.get("/class/{code}")
async def desk(room: Known, player: Player) -> Response:
    if not (room.at(player) or any(ask.player == player for ask in room.asks.values())):
        return RedirectResponse(f"/j/{room.code}", 303)
    following.set(room.code)
    return page("classroom/desk.html", room=room)


@router.get("/class/{code}/{name}")
async def pupils_page(name: Literal["poll", "gallery"], room: Attended) -> HTMLResponse:
    following.set(room.code)
    template = "classroom/ballot.html" if name == "poll" else "classroom/handing-in.html"
    return page(template, room=room)


def _activities(game: Game[Any]) -> list[str]:
    """What a class can do with a game."""
    usual = ["round", "poll", "puzzles", "patterns", "explore", "front", "paper"]
    return usual + ["spoken"] * counts_alone(game) + ["experiments"] * bool(plans_for(game))


@cache
def _offer(rules: type[Game[Any]], _language: str) -> dict[str, Any]:
    """A game as the teacher's form offers it."""
    game = rules()
    return describe(rules) | {
        "defaults": game.options,
        "example": game.text(game.start()),
        "seats": seat_range(game),
        "group_size": game.group_size,
        "activities": _activities(game),
        "sheets": [pattern.title for pattern in tutor_of(game).patterns()],
    }
