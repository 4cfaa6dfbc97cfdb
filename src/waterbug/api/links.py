"""A game's options, position and colours in a page's address: writing them, and reading them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote_plus

from waterbug.core.game import Game
from waterbug.core.invention import Invention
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
    game = match.game
    query = {**game.unusual_options}
    # A bare play link would resume whatever game was left unfinished in that browser.
    bare = page == "play" and not query
    moved = match.state != game.start()
    if (bare and isinstance(game, Invention)) or (not at_start and (moved or bare)):
        query["position"] = game.text(game.start() if at_start else match.state, full=True)
    if colours := write_colours(badges):
        query[LINK_KEY] = colours
    return _address(f"/{page}/{game.about.id}", {**query, **more})


def rules_link(game: Game[Any], path: str, **more: object) -> str:
    """A path with a game's options, which need not be playable."""
    return _address(path, {**game.unusual_options, **more})


def workshop_link(game: Game[Any]) -> str:
    """Where an invention is edited. Empty for a ready-made game."""
    return rules_link(game, f"/invent/{game.about.id}") if isinstance(game, Invention) else ""


def _address(path: str, query: Mapping[str, object]) -> str:
    pairs = [f"{_escaped(key)}={_escaped(str(value))}" for key, value in query.items()]
    return f"{path}?{'&'.join(pairs)}".rstrip("?")


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    """Every view of a match has its link, and escaping is most of the work."""
    return quote_plus(text, safe=",/*@:")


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
