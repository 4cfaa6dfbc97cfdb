"""The coach's routes for a live match: hints, the review, and the offer to swap seats."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import HTMLResponse

from waterbug.api.coaching import hint_steps
from waterbug.api.frames import Json, frame
from waterbug.api.reviewing import review_of
from waterbug.api.screen import seating_of
from waterbug.coach.move_values import sure_winner
from waterbug.coach.players import write_player
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.position import other
from waterbug.core.seat_colours import with_colours
from waterbug.play.live import LiveMatch
from waterbug.play.record import MatchEnding
from waterbug.web.access import allow_analysis, allow_hints
from waterbug.web.context import Player, Server, Services

from .matches import own_endings
from .study import Switches, study_page

router = APIRouter()

LOSSES_BEFORE_SWAP = 3


@router.get("/api/matches/{match_id}/coach")
async def what_is_offered(match_id: str, server: Server, player: Player) -> Json:
    live = (await server.matches.open(match_id, player)).live
    allows = server.school.allows
    return {
        "hints": live.allows("hints") and allows(player, "hints") and bool(live.seats_of(player)),
        "analysis": allows(player, "analysis"),
        "discover": allows(player, "analysis") and not _in_a_round(live),
        "review": allows(player, "analysis") and _can_be_reviewed(live),
        "swap": allows(player, "analysis") and await _should_swap(live, server, player),
    }


@router.post("/api/matches/{match_id}/hint", dependencies=[Depends(allow_hints)])
async def give_hint(match_id: str, server: Server, player: Player) -> Json:
    live = await server.matches.note_hint(match_id, player)
    return await server.jobs.run(hint_steps, live.match) | {"version": live.version}


@router.get("/api/matches/{match_id}/review", dependencies=[Depends(allow_analysis)])
async def read_review(match_id: str, server: Server, player: Player) -> Json:
    live = await _to_review(match_id, server, player)
    badges = seating_of(live, player).named()
    found = await server.jobs.run(review_of, live.match, badges, live.seats_of(player))
    # In a class, the teacher says who goes first.
    return found | {"swap": found["lost_seat"] and not live.record.round}


@router.get("/api/matches/{match_id}/review/screen", dependencies=[Depends(allow_analysis)])
async def show_earlier(
    match_id: str, server: Server, player: Player, ply: Annotated[int, Query(ge=0)], tall: bool
) -> Json:
    """The board after some of the moves, as it really stood: a turn may have been skipped."""
    live = await _to_review(match_id, server, player)
    match = live.match.copy()
    if ply < len(match.steps):
        match.rewind(len(match.steps) - ply)
    return {"frames": [frame(match, seating_of(live, player)._replace(mine=()), tall=tall)]}


@router.get("/review/{match_id}", dependencies=[Depends(allow_analysis)])
async def review_page(
    match_id: str, server: Server, player: Player, switches: Switches, projector: bool = False
) -> HTMLResponse:
    live = await _to_review(match_id, server, player)
    seats = live.record.seats
    badges = [seat.badge for seat in seats]
    opening = {
        "id": match_id,
        "record": with_colours(live.describe(player)["record"], badges),
        "players": [write_player(seat.level) for seat in seats],
        "badges": badges,
    }
    tied = projector or _in_a_round(live)
    return study_page("review", live.match, opening, switches, projector=projector, tied=tied)


def _in_a_round(live: LiveMatch) -> bool:
    """While its round goes on, a pupil who left it would only be called back."""
    return bool(live.record.round) and not live.closed


def _can_be_reviewed(live: LiveMatch) -> bool:
    """Once it is over; or at once if it was pasted in, and no other browser is playing it."""
    alone = not (live.record.policy.shared or live.record.round)
    return live.match.over or (alone and live.record.policy.loaded)


async def _to_review(match_id: str, server: Services, player: str) -> LiveMatch:
    live = (await server.matches.open(match_id, player)).live
    if not _can_be_reviewed(live):
        raise WaterbugError(_("Finish the game first, and then look back over it."))
    return live


async def _should_swap(live: LiveMatch, server: Services, player: str) -> bool:
    """After three losses to a bot from a seat that cannot win; never in a match a teacher set."""
    match, mine = live.match, live.seats_of(player)
    if live.record.owner != player or match.game.seats != 2 or len(mine) != 1:
        return False
    (seat,) = mine

    def lost_to_a_bot(ending: MatchEnding | None) -> bool:
        people = ending and [kind == "human" for kind in ending.players]
        return bool(ending and ending.winner == other(seat) and people == [seat == 1, seat == 2])

    if not lost_to_a_bot(live.record.ending):
        return False
    if sum(map(lost_to_a_bot, await own_endings(live, server, player))) < LOSSES_BEFORE_SWAP:
        return False
    return await server.jobs.run(sure_winner, match.game, match.start) == other(seat)
