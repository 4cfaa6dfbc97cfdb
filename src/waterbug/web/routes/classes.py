"""Making a class, and what only its teacher may do to it."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import Request
from pydantic import BaseModel, Field, StrictBool
from typing_extensions import TypedDict

from waterbug.classroom import controls, roster
from waterbug.classroom.names import LONGEST_NAME, link_pass, new_private_link
from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import _
from waterbug.play.errors import NotAllowedError
from waterbug.store import deleted_classes
from waterbug.web.admission import make_class
from waterbug.web.classes.joining import joining_info
from waterbug.web.classes.replies import ClassReply, describe_class
from waterbug.web.context import AppServices, Player
from waterbug.web.roles import AsActiveTeacher, AsAnyone, AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes")

ShortText = Annotated[str, Field(max_length=LONGEST_NAME)]


class NewClassRequest(BaseModel, extra="forbid"):
    name: ShortText = ""
    key: Annotated[str, Field(max_length=200)] = ""


class ClassSettingsRequest(BaseModel, extra="forbid"):
    name: ShortText | None = None
    open: StrictBool | None = None
    locked: StrictBool | None = None
    paused: StrictBool | None = None
    undo: StrictBool | None = None
    hints: StrictBool | None = None
    checking: StrictBool | None = None
    analysis: StrictBool | None = None
    count_helped: StrictBool | None = None


class TeacherLinkRequest(BaseModel, extra="forbid"):
    secret: ShortText


class NetworkRequest(BaseModel, extra="forbid"):
    address: ShortText


class RejoinApproval(BaseModel, extra="forbid"):
    approved: StrictBool


class TeacherLink(TypedDict):
    link: str


class ClassCode(TypedDict):
    code: str


@router.post("")
async def create_class(
    body: NewClassRequest, request: Request, services: AppServices
) -> ClassReply:
    hosting = services.hosting
    classroom = await make_class(request, services, body.name, body.key)
    await services.open_lan(request)
    if hosting.port_note and hosting.lan_listener:
        with suppress(OSError):
            hosting.port_note.write_text(f"{hosting.lan_listener.port}\n", "ascii")
    joining = joining_info(classroom.code, request, hosting)
    return {**describe_class(classroom), "link": joining.link, "opened": joining.opened}


@router.get("/{code}")
async def read_class(classroom: AsTeacher) -> ClassReply:
    return describe_class(classroom)


@router.patch("/{code}")
async def change_class(body: ClassSettingsRequest, classroom: AsActiveTeacher) -> ClassReply:
    await classroom.change(controls.configure, **body.model_dump(exclude_none=True))
    return describe_class(classroom)


@router.delete("/{code}", status_code=204)
async def delete_class(classroom: AsTeacher, request: Request, services: AppServices) -> None:
    if not services.hosting.is_private(request):
        message = _(
            "This device’s connection is not private, so it cannot delete a class. Do that on "
            "Waterbug’s own computer, or run: waterbug classes --delete {code}"
        )
        raise NotAllowedError(message.format(code=classroom.code))
    await services.classes.delete(classroom)
    await asyncio.to_thread(deleted_classes.note_for, services.database, classroom.code)
    await services.sync_lan_listener()


@router.post("/{code}/network", status_code=204)
async def open_network(
    body: NetworkRequest, _classroom: AsActiveTeacher, request: Request, services: AppServices
) -> None:
    if not services.hosting.at_the_computer(request):
        raise NotAllowedError(_("Only somebody at Waterbug’s own computer can open a network."))
    await services.open_lan(request, body.address)


@router.post("/{code}/links")
async def make_link(
    classroom: AsActiveTeacher, request: Request, services: AppServices
) -> TeacherLink:
    link = new_private_link(services.hosting.origins(request)[0], classroom.code)
    await classroom.change(controls.add_teacher, link.stored)
    return {"link": link.url}


@router.delete("/{code}/links", status_code=204)
async def cancel_links(classroom: AsActiveTeacher, player: Player) -> None:
    await classroom.change(controls.keep_one_teacher, player)


@router.post("/{code}/teachers")
async def use_link(
    body: TeacherLinkRequest,
    classroom: AsAnyone,
    request: Request,
    services: AppServices,
    player: Player,
) -> ClassCode:
    async def admit(classroom: OpenClass) -> None:
        if link_pass(body.secret) not in classroom.state.teachers:
            raise NotAllowedError(_("That teacher’s link is incomplete, or has been cancelled."))
        await controls.add_teacher(classroom, player)

    await classroom.reload()  # `waterbug classes` may have made the link just now.
    right = link_pass(body.secret) in classroom.state.teachers
    await services.guesses.try_secret(request.state.sender, f"links of {classroom.code}", right)
    await classroom.change(admit)
    return {"code": classroom.code}


@router.delete("/{code}/pupils/{number}", status_code=204)
async def remove_pupil(number: int, classroom: AsActiveTeacher) -> None:
    await classroom.change(roster.remove, number)


@router.post("/{code}/pupils/{number}/restore", status_code=204)
async def put_pupil_back(number: int, classroom: AsActiveTeacher) -> None:
    await classroom.change(roster.put_back, number)


@router.post("/{code}/pupils/{number}/approval", status_code=204)
async def answer_request(number: int, body: RejoinApproval, classroom: AsActiveTeacher) -> None:
    await classroom.change(roster.answer, number, body.approved)


@router.put("/{code}/pupils/{number}/bot", status_code=204)
async def hand_to_bot(number: int, classroom: AsActiveTeacher) -> None:
    await classroom.change(roster.hand_to_bot, number)


@router.delete("/{code}/pupils/{number}/bot", status_code=204)
async def hand_back(number: int, classroom: AsActiveTeacher) -> None:
    await classroom.change(roster.hand_back, number)
