"""Reading the options and position out of a page's address."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from fastapi import Request

from waterbug.core.match import Match
from waterbug.core.options import collect_options
from waterbug.core.seat_colours import LINK_KEY, read_colours
from waterbug.play.live import open_match

# What mail and chat programs add to a link that passes through them.
_TRACKING = ("utm_", "fbclid", "gclid", "authuser")


def link_words(request: Request) -> dict[str, str]:
    """The keys and values of an address."""
    pairs = request.query_params.multi_items()
    return collect_options(pair for pair in pairs if not pair[0].startswith(_TRACKING))


def linked_match(game_id: str, request: Request, *others: str) -> Match[Any]:
    """The match that an address describes. `others` are the keys that are not options."""
    words = {key: value for key, value in link_words(request).items() if key not in others}
    words.pop(LINK_KEY, None)
    position = words.pop("position", None)
    return open_match(game_id, words, position)


def linked_badges(request: Request, match: Match[Any]) -> Sequence[int]:
    """Each seat's badge, as an address gives them."""
    return read_colours(link_words(request).get(LINK_KEY), match.game.seats)
