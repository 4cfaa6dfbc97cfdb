"""Leaving out of a view the pictures that a page has already. `play/brief-views.js` undoes it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, cast

from waterbug.api.frames import BoardFrame
from waterbug.api.match_view import MatchView
from waterbug.render.svg import BoardSvg

MOST_KEPT = 60_000
"""Characters, after which both sides begin again. The server holds them for each page."""


class _Places(dict[str, int | str]):
    """Where the page has each piece. A new one is given the next place, and is sent whole."""

    characters = 0

    def __missing__(self, piece: str) -> str:
        self[piece] = len(self)
        self.characters += len(piece)
        return piece


class BriefViews:
    """For one page, which must be sent every view in order.

    A frame's pieces are those of its board, and then each player's token and face. The page lists
    them as they come, after the first `kept` that it has. One that is listed is sent as its place.
    """

    def __init__(self) -> None:
        self._places = _Places()

    def shorten(self, view: MatchView) -> Mapping[str, object]:
        return {**view, "frames": [*map(self._frame, view["frames"])]}

    def _frame(self, frame: BoardFrame) -> dict[str, Any]:
        if self._places.characters > MOST_KEPT + len(frame["svg"]):
            self._places = _Places()
        kept, short = len(self._places), self._places.__getitem__
        svg = [*map(short, cast(BoardSvg, frame["svg"]).pieces)]
        players = [
            {**it, "token": short(it["token"]), "face": it["face"] and short(it["face"])}
            for it in frame["players"]
        ]
        return {**frame, "svg": svg, "players": players, "kept": kept}
