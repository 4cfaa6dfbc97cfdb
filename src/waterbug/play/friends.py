"""Friends who play by link: their next game, and who is at the table."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import replace

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from .errors import NoSuchMatchError
from .live import BETWEEN_FRIENDS, LiveMatch, open_match
from .open_match import OpenMatch
from .service import MatchService


async def play_again(
    referee: MatchService, live: LiveMatch, options: Mapping[str, object] | None
) -> LiveMatch:
    """The friends' next game, perhaps under other rules. The first to ask for it chooses."""
    record = live.record
    if options is None:
        match = open_match(record.game, record.options, record.start)
    else:
        match = open_match(record.game, options, None)
    if match.game.seats != len(record.seats):
        raise WaterbugError(_("The next game needs a seat for each friend, and no more."))
    seats = record.seats[1:] + record.seats[:1]
    again = LiveMatch.seated(record.owner, match, seats, BETWEEN_FRIENDS)
    return await referee.begin_once(replace(again, record=replace(again.record, id=_next_id(live))))


async def next_game(referee: MatchService, live: LiveMatch) -> LiveMatch | None:
    """The game that one of the friends has gone on to."""
    try:
        return (await referee.room(_next_id(live), "")).live
    except NoSuchMatchError:
        return None


def absent(room: OpenMatch) -> list[int]:
    """The seats whose players do not have the game open."""
    seats = enumerate(room.live.record.seats, 1)
    return [number for number, seat in seats if seat.player and not room.present(seat.player)]


def _next_id(live: LiveMatch) -> str:
    """It follows from this one's, so that friends who both ask meet in one match."""
    return hashlib.sha256(live.record.id.encode()).hexdigest()[: len(live.record.id)]
