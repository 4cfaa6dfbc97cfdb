"""Who sits in each seat: a person, or a bot of some level."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, ngettext
from waterbug.core.match import Match
from waterbug.core.notation import quoted, tidy

HUMAN = "human"
LEVELS = range(1, 6)
DEFAULT_LEVEL = 2


def write_player(level: int | None) -> str:
    """`human` for None, else `bot:` and the level."""
    return HUMAN if level is None else f"bot:{level}"


def read_players(players: Sequence[str] | None, match: Match[Any]) -> list[int | None]:
    """Each seat's level, None for a person. By default a person moves next, against bots."""
    seats = match.game.seats
    if players is None:
        return [None if seat == match.state.seat else DEFAULT_LEVEL for seat in range(1, seats + 1)]
    if len(players) != seats:
        message = ngettext(
            "This game has {seats} seat, but the list of players has {given}.",
            "This game has {seats} seats, but the list of players has {given}.",
            seats,
        )
        raise WaterbugError(message.format(seats=seats, given=len(players)))
    known = {write_player(level): level for level in (None, *LEVELS)}
    try:
        return [known[tidy(player, WaterbugError)] for player in players]
    except KeyError as error:
        message = _("{text} is not a player. Choose human, or bot:1 to bot:5.")
        raise WaterbugError(message.format(text=quoted(error.args[0]))) from None
