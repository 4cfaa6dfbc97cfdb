"""A position to put to the class: drawn, and ready for a poll or a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from waterbug.api.conjectures import start_of
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of
from waterbug.core.scene import Scene
from waterbug.lessons.vote_marks import votes_on_board


def picture_of(match: Match[Any]) -> Scene:
    """As a poll would show it."""
    return votes_on_board(match, {}, Counter(), ())


def on_small_board(match: Match[Any]) -> Match[Any]:
    """A cell's position, on a board no larger than it needs."""
    return Match(sheets_of(match.game).board_for(match.state), start_of(match)["position"])


def request_for(match: Match[Any]) -> Mapping[str, object] | None:
    """The body that starts a poll or a round there. None if the game is over."""
    return None if match.over else {"game": match.game.about.id, **start_of(match)}
