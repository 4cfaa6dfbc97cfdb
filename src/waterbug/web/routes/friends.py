"""The JSON routes for playing a friend by link."""

from __future__ import annotations

from fastapi import Request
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


class ShareReply(TypedDict):
    link: str
    qr: str
    note: str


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
    services: AppServices, player: Owner, match_id: str, request: Request
) -> ShareReply:
    """Where a friend finds the match. On one's own computer, this opens it to the network."""
    await friends.check_may_share(services, player, match_id)
    hosting = services.hosting
    opens_lan = hosting.lan_listener is not None and hosting.at_the_computer(request)
    if opens_lan:
        hosting.invited = True
        await services.sync_lan_listener()
    link = f"{hosting.origins(request)[0]}/match/{match_id}"
    if not hosting.reachable(request):
        note = _("No other device can reach this computer, so the link works only on it.")
    elif opens_lan:
        note = _("Waterbug is now open to your local network. Your friend must be on it too.")
    else:
        note = ""
    return {"link": link, "qr": to_svg(qr_code(link), _("QR code of the link")), "note": note}
