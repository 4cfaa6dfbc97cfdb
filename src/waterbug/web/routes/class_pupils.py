"""What a child does in a class: join it, and hear where to be."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from fastapi import Depends, Query, Request, WebSocket
from pydantic import BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from waterbug.classroom import roll_call, roster
from waterbug.classroom.names import nickname
from waterbug.classroom.presence import MOST_PAGE_LENGTH
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.store.classes import Pupil
from waterbug.web.admission import admit
from waterbug.web.classes.pupil_state import (
    PupilName,
    PupilState,
    check_joined_or_asking,
    pupil_state,
)
from waterbug.web.context import AppServices, Player
from waterbug.web.guards import COOKIE
from waterbug.web.roles import AsAnyone, AsPupil
from waterbug.web.routing import json_router
from waterbug.web.sockets import tell

router = json_router("/api/classes/{code}")


class JoinRequest(BaseModel):
    number: StrictInt | None = None
    """A number to have back, if the teacher agrees."""
    card: Annotated[str, Field(max_length=40)] | None = None
    """The code on a card, which needs no teacher."""
    sharing: StrictBool = False
    """A second child on this device."""


class NeighbourRequest(BaseModel, extra="forbid"):
    number: StrictInt | None


class DeviceTestRequest(BaseModel, extra="forbid"):
    sockets: StrictBool


class JoinReply(PupilName):
    code: str
    waiting: bool


class RollEntry(PupilName):
    missing: bool


class RollReply(TypedDict):
    code: str
    name: str
    open: bool
    pupils: list[RollEntry]
    mine: list[PupilName]
    """Who last had this browser, in this class."""
    removed: list[PupilName]
    """Who had it, and was removed."""


@router.get("/roll")
async def read_roll(classroom: AsAnyone, request: Request, player: Player) -> RollReply:
    state, missing = classroom.state, roll_call.missing_at(classroom, request.headers["host"])
    listed = state.members if state.open else ()
    return {
        "code": state.code,
        "name": state.name,
        "open": state.open,
        "pupils": [
            {"number": pupil.number, "nickname": nickname(pupil), "missing": pupil in missing}
            for pupil in listed
        ],
        "mine": _names(state.last_at(player)),
        "removed": _names(roster.removed_at(state, player)),
    }


def _names(pupils: Iterable[Pupil]) -> list[PupilName]:
    return [{"number": pupil.number, "nickname": nickname(pupil)} for pupil in pupils]


@router.post("/join")
async def join(
    classroom: AsAnyone,
    request: Request,
    services: AppServices,
    player: Player,
    body: JoinRequest | None = None,
) -> JoinReply:
    body = body or JoinRequest()
    pupil = await admit(request, classroom, body.number, body.card, body.sharing)
    await services.classes.leave_others(classroom, player)
    await classroom.change(roster.seat_latecomers)
    return {
        "code": classroom.code,
        "number": pupil.number,
        "nickname": nickname(pupil),
        "waiting": pupil.player != player or pupil.removed,
    }


async def _note_page(
    classroom: AsAnyone,
    player: Player,
    page: Annotated[str | None, Query(max_length=MOST_PAGE_LENGTH)] = None,
    tab: Annotated[str, Query(max_length=40)] = "",
) -> None:
    """A tab may say which `page` it is showing, which is empty while it is hidden."""
    if page is not None and classroom.state.pupils_at(player):
        classroom.presence.show(player, tab, page)


@router.get("/me", dependencies=[Depends(_note_page)])
async def read_state(classroom: AsAnyone, player: Player) -> PupilState:
    return pupil_state(classroom, player)


@router.delete("/me", status_code=204)
async def sign_out(classroom: AsAnyone, player: Player) -> None:
    await classroom.change(roster.sign_out, player)


@router.websocket("/me/live", dependencies=[Depends(_note_page)])
async def follow(
    socket: WebSocket, classroom: AsAnyone, services: AppServices, player: Player
) -> None:
    last: PupilState | None = None

    async def news() -> PupilState | None:
        nonlocal last
        await services.moves_first.give_way()
        before, last = last, pupil_state(classroom, player)
        return None if before and last == {**before, "now": last["now"]} else last

    check_joined_or_asking(classroom, player)
    with classroom.watch(player) as changed:
        await tell(socket, changed, news, rest=0.05)


@router.post("/me/back", status_code=204)
async def come_back(classroom: AsPupil, player: Player) -> None:
    await classroom.change(roster.come_back, player)


@router.delete("/me/ask", status_code=204)
async def withdraw_request(classroom: AsAnyone, player: Player) -> None:
    check_joined_or_asking(classroom, player)
    await classroom.change(roster.withdraw, player)


@router.delete("/me/notice", status_code=204)
async def dismiss_notice(classroom: AsPupil, player: Player) -> None:
    await classroom.change(roster.dismiss_notice, player)


@router.put("/me/neighbour", status_code=204)
async def name_neighbour(body: NeighbourRequest, classroom: AsPupil, player: Player) -> None:
    own = classroom.state.pupils_at(player)[0].number
    await classroom.change(roster.name_neighbour, own, body.number)


@router.post("/device-test", status_code=204)
async def report_test(body: DeviceTestRequest, classroom: AsAnyone, request: Request) -> None:
    if COOKIE not in request.cookies:
        raise WaterbugError(_("This browser does not keep cookies, so it would lose its seat."))
    await classroom.change(roster.note_device_test, body.sockets)


@router.websocket("/device-test/live")
async def try_socket(socket: WebSocket, classroom: AsAnyone) -> None:
    await socket.accept()
    await socket.send_json({"code": classroom.code})
    await socket.close()
