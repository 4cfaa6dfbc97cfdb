"""Friends who play by link: their next game, and who is here."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import replace

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from .errors import NoSuchMatchError, StaleVersionError
from .live import LiveMatch, open_match
from .open_match import OpenMatch
from .policy import BETWEEN_FRIENDS
from .service import MatchService


async def play_again(
    matches: MatchService, live: LiveMatch, options: Mapping[str, object] | None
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
    again = replace(again, record=replace(again.record, id=_next_id(live)))
    try:
        return await next_game(matches, live) or await matches.begin(again)
    except StaleVersionError:  # A friend asked at the same moment.
        return (await matches.open(again.record.id)).live


async def next_game(matches: MatchService, live: LiveMatch) -> LiveMatch | None:
    """The game that one of the friends has gone on to."""
    try:
        return (await matches.open(_next_id(live))).live
    except NoSuchMatchError:
        return None


def absent(matches: MatchService, opened: OpenMatch) -> list[int]:
    """The seats whose players do not have the game open, at any server."""
    record = opened.live.record

    def here(player: str) -> bool:
        return opened.present(player) or (record.id, player) in matches.friends_elsewhere

    return [n for n, seat in enumerate(record.seats, 1) if seat.player and not here(seat.player)]


def _next_id(live: LiveMatch) -> str:
    """It follows from this one's, so that friends who both ask meet in one match."""
    return hashlib.sha256(live.record.id.encode()).hexdigest()[: len(live.record.id)]
