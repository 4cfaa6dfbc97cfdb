"""Making a class, and what only its teacher may do to it."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictBool

from waterbug.api.frames import Json
from waterbug.classroom import activities, roster, seating
from waterbug.classroom.names import link_pass, nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import _
from waterbug.play.errors import NotAllowedError
from waterbug.store import classes as stored
from waterbug.web.classes.desk import timer
from waterbug.web.classes.views import invitation
from waterbug.web.classes.wall import flag_of
from waterbug.web.context import Player, Server
from waterbug.web.guards import address_of
from waterbug.web.roles import Known, Taught, Teaching

router = APIRouter(prefix="/api/classes")

LONGEST_NAME = 80
Words = Annotated[str, Field(max_length=LONGEST_NAME)]
_SWITCHES = ("open", "locked", "paused", "undo", "hints", "analysis", "count_helped")


class NewClass(BaseModel, extra="forbid"):
    name: Words = ""
    key: Annotated[str, Field(max_length=200)] = ""


class Changes(BaseModel, extra="forbid"):
    name: Words | None = None
    open: StrictBool | None = None
    locked: StrictBool | None = None
    paused: StrictBool | None = None
    undo: StrictBool | None = None
    hints: StrictBool | None = None
    analysis: StrictBool | None = None
    count_helped: StrictBool | None = None


class Secret(BaseModel, extra="forbid"):
    secret: Words


class Approval(BaseModel, extra="forbid"):
    approved: StrictBool


@router.post("")
async def create_class(body: NewClass, request: Request, server: Server, player: Player) -> Json:
    hosting = server.hosting
    if not hosting.at_the_computer(request):
        await server.guesses.before_trying(player, address_of(request))
        if not hosting.key_fits(body.key):
            server.guesses.missed(player, address_of(request))
            raise NotAllowedError(
                _("Making a class from here takes the teacher’s key. Ask whoever runs Waterbug.")
            )
    room = await server.school.create(player, _tidy(body.name))
    await server.sync_lan_listener(again=True)
    if hosting.port_note and hosting.lan_listener:
        with suppress(OSError):
            hosting.port_note.write_text(f"{hosting.lan_listener.port}\n", "ascii")
    joining = invitation(room, request, server)
    return _describe(room) | {"link": joining["link"], "opened": joining["opened"]}


@router.get("/{code}")
async def read_class(room: Taught) -> Json:
    return _describe(room)


@router.patch("/{code}")
async def change_class(body: Changes, room: Teaching) -> Json:
    if body.name is not None:
        await room.database.commit(stored.update(room.code, name=_tidy(body.name)))
        room.name = _tidy(body.name)
    await activities.set_switches(room, body.model_dump(exclude={"name"}, exclude_none=True))
    return _describe(room)


@router.delete("/{code}", status_code=204)
async def delete_class(room: Teaching, server: Server) -> None:
    await server.school.delete(room)


@router.post("/{code}/links")
async def make_link(room: Teaching, request: Request, server: Server) -> Json:
    """The secret comes after a #, so that it reaches no log and no other site."""
    secret = await server.school.new_link(room)
    return {"link": f"{server.hosting.origins(request)[0]}/teach#{room.code}-{secret}"}


@router.delete("/{code}/links", status_code=204)
async def cancel_links(room: Teaching, server: Server, player: Player) -> None:
    """Every private link stops working, and so does every other device."""
    await server.school.set_teachers(room, {player})


@router.post("/{code}/teachers")
async def use_link(
    body: Secret, room: Known, request: Request, server: Server, player: Player
) -> Json:
    async with server.school.changing(room):
        if link_pass(body.secret) not in room.teachers:
            server.guesses.missed(player, address_of(request))
            raise NotAllowedError(_("That teacher’s link is incomplete, or has been cancelled."))
        await server.school.set_teachers(room, room.teachers | {player})
    return {"code": room.code}


@router.delete("/{code}/pupils/{number}", status_code=204)
async def remove_pupil(number: int, room: Teaching) -> None:
    await roster.remove(room, number)


@router.post("/{code}/pupils/{number}/approval", status_code=204)
async def answer_ask(number: int, body: Approval, room: Teaching) -> None:
    await roster.answer(room, number, body.approved)


@router.put("/{code}/pupils/{number}/bot", status_code=204)
async def hand_to_bot(number: int, room: Teaching) -> None:
    await seating.hand_to_bot(room, number)


@router.delete("/{code}/pupils/{number}/bot", status_code=204)
async def hand_back(number: int, room: Teaching) -> None:
    await seating.sit_down(room, room.pupil(number))


def _tidy(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split()) or _("My class")


def _describe(room: OpenClass) -> Json:
    return {
        "code": room.code,
        "name": room.name,
        **{switch: getattr(room.lesson, switch) for switch in _SWITCHES},
        "activity": room.lesson.activity.kind,
        "round": room.lesson.activity.round,
        "timer": timer(room),
        "asking": list(room.asks),
        "pupils": [
            {
                "number": pupil.number,
                "nickname": nickname(pupil),
                "flag": flag_of(room, pupil),
                "match": room.tables.main.get(pupil.number),
            }
            for pupil in room.roll()
        ],
    }
