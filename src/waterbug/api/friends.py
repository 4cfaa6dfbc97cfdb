"""Playing a friend by link. Whoever has a match's link may take a seat that is still open."""

from __future__ import annotations

from pydantic import StrictInt
from typing_extensions import TypedDict

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.play import friends
from waterbug.play.errors import NotYourSeatError
from waterbug.play.live import LiveMatch, MatchReply, read_badges
from waterbug.play.policy import BETWEEN_FRIENDS
from waterbug.play.record import Seat

from .context import Backend
from .match_view import seat_view
from .requests import RecordRequest


class InvitationRequest(RecordRequest):
    seat: StrictInt | None = None
    badges: list[StrictInt] | None = None


class FriendsStatusReply(TypedDict):
    next: str | None
    """The id of the game that a friend has gone on to."""
    words: str


async def invite(backend: Backend, player: str, request: InvitationRequest) -> MatchReply:
    """A match with one seat for its maker, chosen or else drawn by lot, and the others open."""
    match = await request.load(backend.jobs)
    if match.game.seats == 1 or match.over:
        raise WaterbugError(_("There is no seat for a friend in that game."))
    count = match.game.seats
    own = backend.matches.dice.randint(1, count) if request.seat is None else request.seat
    if not 1 <= own <= count:
        raise WaterbugError(_("Choose a seat from 1 to {seats}.").format(seats=count))
    makers_first = [(seat - own) % count + 1 for seat in range(1, count + 1)]
    badges = read_badges(makers_first if request.badges is None else request.badges, match)
    seats = [Seat(player if n == own else None, None, badge) for n, badge in enumerate(badges, 1)]
    live = await backend.matches.begin(LiveMatch.seated(player, match, seats, BETWEEN_FRIENDS))
    return live.describe(player)


async def check_may_share(backend: Backend, player: str, match_id: str) -> None:
    """Refuse the match's link to anybody but one of the friends."""
    live = (await backend.matches.open(match_id, player)).live
    if not (live.record.policy.shared and live.seats_of(player)):
        raise NotYourSeatError(_("Only a player in a game between friends can share it."))


async def take_seat(backend: Backend, player: str, match_id: str) -> MatchReply:
    def choose(live: LiveMatch) -> dict[int, Seat]:
        if live.seats_of(player):
            return {}
        if not live.open_seats:
            raise NotYourSeatError(_("Every seat in this game is taken. You can watch."))
        number = live.open_seats[0]
        return {number: live.record.seats[number - 1]._replace(player=player)}

    return (await backend.matches.reseat(match_id, choose)).describe(player)


async def friends_status(backend: Backend, player: str, match_id: str) -> FriendsStatusReply:
    """What the board cannot show: that a friend has gone on to the next game, or is away."""
    opened = await backend.matches.open(match_id, player)
    going_on = await friends.next_game(backend.matches, opened.live)
    badges = seat_view(opened.live, player).named()
    away = listed(badges[seat - 1].name for seat in friends.absent(backend.matches, opened))
    missed = away and opened.live.seats_of(player) and not going_on
    return {
        "next": going_on.record.id if going_on else None,
        "words": _("Not here just now: {names}.").format(names=away) if missed else "",
    }
