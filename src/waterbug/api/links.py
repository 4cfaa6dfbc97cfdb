"""A game's options, position and colours in a page's address: writing them, and reading them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from urllib.parse import urlencode

from waterbug.core.game import Game
from waterbug.core.match import Match
from waterbug.core.options import collect_options
from waterbug.core.seat_colours import LINK_KEY, read_colours, write_colours
from waterbug.play.live import open_match

QueryPairs = Sequence[tuple[str, str]]
"""The keys and values of an address, in order."""

# What mail and chat programs add to a link that passes through them.
_TRACKING = ("utm_", "fbclid", "gclid", "authuser")


def link(
    match: Match[Any],
    page: str = "play",
    *,
    at_start: bool = False,
    badges: Sequence[int] = (),
    **more: object,
) -> str:
    """The address of a page with this match's options, and its position unless `at_start`."""
    game, defaults = match.game, _default_options(type(match.game))
    query = {key: value for key, value in game.options.items() if value != defaults[key]}
    # A bare play link would resume whatever game was left unfinished in that browser.
    if not at_start and (match.state != game.start() or (page == "play" and not query)):
        query["position"] = game.text(match.state, full=True)
    if colours := write_colours(badges):
        query[LINK_KEY] = colours
    return f"/{page}/{game.about.id}?{urlencode({**query, **more}, safe=',/*@:')}".rstrip("?")


@cache
def _default_options(rules: type[Game[Any]]) -> Mapping[str, str]:
    return rules().options


def read_query(query: QueryPairs, *ignored: str) -> dict[str, str]:
    """An address's values by key. A key that is given twice is refused."""
    values = collect_options(pair for pair in query if not pair[0].startswith(_TRACKING))
    return {key: value for key, value in values.items() if key not in ignored}


def linked_match(game_id: str, query: QueryPairs, *ignored: str) -> Match[Any]:
    """The match that an address describes. `ignored` are the keys that are not options."""
    options = read_query(query, LINK_KEY, *ignored)
    position = options.pop("position", None)
    return open_match(game_id, options, position)


def linked_badges(query: QueryPairs, match: Match[Any]) -> Sequence[int]:
    """Each seat's badge, as an address gives them."""
    return read_colours(read_query(query).get(LINK_KEY), match.game.seats)
