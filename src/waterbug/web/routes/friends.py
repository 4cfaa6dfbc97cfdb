"""Playing a friend by link. Whoever has a match's link may take a seat that is still open."""

from __future__ import annotations

from fastapi import APIRouter, Request
from pydantic import StrictInt

from waterbug.api.frames import Json
from waterbug.api.screen import seating_of
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.play import friends
from waterbug.play.errors import NotYourSeatError
from waterbug.play.live import LiveMatch, read_badges
from waterbug.play.policy import BETWEEN_FRIENDS
from waterbug.play.record import Seat
from waterbug.render.svg import to_svg
from waterbug.web.classes.pictures import qr_code
from waterbug.web.context import Player, Server

from .matches import Start

router = APIRouter(prefix="/api")


class Invitation(Start):
    seat: StrictInt | None = None
    badges: list[StrictInt] | None = None


@router.post("/invitations")
async def invite(body: Invitation, server: Server, player: Player) -> Json:
    """A match with one seat for its maker, chosen or else drawn by lot, and the others open."""
    match = await body.opened()
    if match.game.seats == 1 or match.over:
        raise WaterbugError(_("There is no seat for a friend in that game."))
    count = match.game.seats
    own = server.matches.dice.randint(1, count) if body.seat is None else body.seat
    if not 1 <= own <= count:
        raise WaterbugError(_("Choose a seat from 1 to {seats}.").format(seats=count))
    makers_first = [(seat - own) % count + 1 for seat in range(1, count + 1)]
    badges = read_badges(makers_first if body.badges is None else body.badges, match)
    seats = [Seat(player if n == own else None, None, badge) for n, badge in enumerate(badges, 1)]
    live = await server.matches.begin(LiveMatch.seated(player, match, seats, BETWEEN_FRIENDS))
    return live.describe(player)


@router.post("/matches/{match_id}/link")
async def share(match_id: str, request: Request, server: Server, player: Player) -> Json:
    """Where a friend finds the match. On one's own computer, this opens it to the network."""
    live, hosting = (await server.matches.open(match_id, player)).live, server.hosting
    if not (live.record.policy.shared and live.seats_of(player)):
        raise NotYourSeatError(_("Only a player in a game between friends can share it."))
    opening = hosting.lan_listener is not None and hosting.at_the_computer(request)
    if opening:
        hosting.invited = True
        await server.sync_lan_listener()
    link = f"{hosting.origins(request)[0]}/match/{match_id}"
    if not hosting.reachable(request):
        note = _("No other device can reach this computer, so the link works only on it.")
    elif opening:
        note = _("Waterbug is now open to your local network. Your friend must be on it too.")
    else:
        note = ""
    return {"link": link, "qr": to_svg(qr_code(link), _("QR code of the link")), "note": note}


@router.post("/matches/{match_id}/seats")
async def take_seat(match_id: str, server: Server, player: Player) -> Json:
    def choose(live: LiveMatch) -> dict[int, Seat]:
        if live.seats_of(player):
            return {}
        if not live.open_seats:
            raise NotYourSeatError(_("Every seat in this game is taken. You can watch."))
        number = live.open_seats[0]
        return {number: live.record.seats[number - 1]._replace(player=player)}

    return (await server.matches.reseat(match_id, choose)).describe(player)


@router.get("/matches/{match_id}/company")
async def read_company(match_id: str, server: Server, player: Player) -> Json:
    """What the board cannot show: that a friend has gone on to the next game, or is away."""
    opened = await server.matches.open(match_id, player)
    going_on = await friends.next_game(server.matches, opened.live)
    badges = seating_of(opened.live, player).named()
    away = listed(badges[seat - 1].name for seat in friends.absent(opened))
    missed = away and opened.live.seats_of(player) and not going_on
    return {
        "next": going_on and going_on.record.id,
        "words": _("Not here just now: {names}.").format(names=away) if missed else "",
    }
