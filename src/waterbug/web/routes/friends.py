"""The JSON routes for playing a friend by link."""

from __future__ import annotations

from typing import Annotated

from fastapi import Body, Request
from pydantic import BaseModel, Field, StrictBool
from typing_extensions import TypedDict

from waterbug.api import friends
from waterbug.api.friends import FriendsStatusReply, InvitationRequest
from waterbug.core.i18n import _
from waterbug.play.live import MatchReply
from waterbug.render.svg import to_svg
from waterbug.web.classes.pictures import qr_code
from waterbug.web.context import AppServices, Owner
from waterbug.web.routing import json_router

router = json_router("/api")


class ShareRequest(BaseModel, extra="forbid"):
    open: StrictBool = True
    """False from a page that was only loaded again, perhaps on another network."""
    address: Annotated[str, Field(max_length=40)] | None = None


class ShareReply(TypedDict):
    link: str
    qr: str
    note: str
    offer: str | None
    """An `address` to ask for, if the answer to the question in `note` is yes."""


@router.post("/invitations")
async def invite(services: AppServices, player: Owner, body: InvitationRequest) -> MatchReply:
    return await friends.invite(services, player, body)


@router.post("/matches/{match_id}/seats")
async def take_seat(services: AppServices, player: Owner, match_id: str) -> MatchReply:
    return await friends.take_seat(services, player, match_id)


@router.get("/matches/{match_id}/company")
async def friends_status(services: AppServices, player: Owner, match_id: str) -> FriendsStatusReply:
    return await friends.friends_status(services, player, match_id)


@router.post("/matches/{match_id}/link")
async def share(
    services: AppServices,
    player: Owner,
    match_id: str,
    request: Request,
    body: Annotated[ShareRequest, Body(default_factory=ShareRequest)],
) -> ShareReply:
    """Where a friend finds the match. On one's own computer, this opens it to the network."""
    await friends.check_may_share(services, player, match_id)
    hosting, offer = services.hosting, None
    if body.open:
        await services.open_lan(request, body.address, match_id)
    else:
        await services.sync_lan_listener()
    link = f"{hosting.origins(request)[0]}/match/{match_id}"
    if hosting.reachable(request):
        opened = hosting.lan_listener and hosting.at_the_computer(request)
        words = _("Waterbug is now open to your local network. Your friend must be on it too.")
        note = words if opened else ""
    elif likely := [it for it in hosting.offers(request) if it.kind != "virtual"]:
        note, offer = likely[0].question, likely[0].address
    else:
        note = _("No other device can reach this computer, so the link works only on it.")
    qr = to_svg(qr_code(link), _("QR code of the link"))
    return {"link": link, "qr": qr, "note": note, "offer": offer}
