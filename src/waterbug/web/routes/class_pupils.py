"""What a child does in a class: join it, and hear where to be."""

from __future__ import annotations

from time import time

from fastapi import APIRouter, Request, WebSocket
from pydantic import BaseModel, StrictBool, StrictInt

from waterbug.api.frames import Json
from waterbug.classroom import roster, seating
from waterbug.classroom.names import nickname
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.web.classes.desk import standing
from waterbug.web.context import Player, Server
from waterbug.web.guards import COOKIE
from waterbug.web.roles import Attended, Known
from waterbug.web.sockets import tell

router = APIRouter(prefix="/api/classes/{code}")


class Joining(BaseModel):
    number: StrictInt | None = None
    """A number to have back, if the teacher agrees."""
    sharing: StrictBool = False
    """A second child on this device."""


class Neighbour(BaseModel, extra="forbid"):
    number: StrictInt | None


class DeviceTest(BaseModel, extra="forbid"):
    sockets: StrictBool


@router.post("/join")
async def join(room: Known, server: Server, player: Player, body: Joining | None = None) -> Json:
    body = body or Joining()
    async with server.school.changing(room):
        if body.number is None:
            pupil = await roster.join(room, player, body.sharing)
        else:
            pupil = roster.ask(room, player, body.number, body.sharing)
        server.school.enrol(player, room)
        if not room.lesson.paused:
            await seating.fit_in(room)
    waiting = pupil.player != player or pupil.removed
    return {
        "code": room.code,
        "number": pupil.number,
        "nickname": nickname(pupil),
        "waiting": waiting,
    }


@router.get("/me")
async def read_standing(room: Known, player: Player) -> Json:
    return standing(room, player) | {"now": time()}


@router.websocket("/me/live")
async def follow(socket: WebSocket, room: Known, player: Player) -> None:
    last: Json | None = None

    async def news() -> Json | None:
        nonlocal last
        before, last = last, standing(room, player)
        return None if last == before else last | {"now": time()}

    standing(room, player)
    with room.watch(player) as changed:
        await tell(socket, changed, news, rest=0.05)


@router.post("/me/back", status_code=204)
async def come_back(room: Attended, server: Server, player: Player) -> None:
    """Take one's seat again from the bot that stood in."""
    async with server.school.changing(room):
        for pupil in room.at(player):
            if pupil.number in room.tables.resting:
                await seating.sit_down(room, pupil)


@router.delete("/me/ask", status_code=204)
async def withdraw_ask(room: Known, server: Server, player: Player) -> None:
    standing(room, player)  # It refuses a browser that has neither joined nor asked.
    async with server.school.changing(room):
        roster.withdraw(room, player)
        room.touch()


@router.delete("/me/notice", status_code=204)
async def read_notice(room: Attended, player: Player) -> None:
    room.notices.pop(player, None)
    room.touch()


@router.put("/me/neighbour", status_code=204)
async def name_neighbour(body: Neighbour, room: Attended, player: Player) -> None:
    own = room.at(player)[0].number
    if body.number == own:
        raise WaterbugError(_("That is your own number. Type your neighbour’s."))
    if body.number is None:
        room.neighbours.pop(own, None)
    else:
        room.neighbours[own] = room.pupil(body.number).number
    room.touch()


@router.post("/device-test", status_code=204)
async def report_test(body: DeviceTest, room: Known, request: Request) -> None:
    """A device says that it got through. It does not join."""
    if COOKIE not in request.cookies:
        raise WaterbugError(_("This browser does not keep cookies, so it would lose its seat."))
    room.device_test = body.sockets
    room.touch()


@router.websocket("/device-test/live")
async def try_socket(socket: WebSocket, room: Known) -> None:
    await socket.accept()
    await socket.send_json({"code": room.code})
    await socket.close()
