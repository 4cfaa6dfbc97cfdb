"""Leaving out of a view the pictures that a page has already. `play/brief-views.js` undoes it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count
from typing import Any, cast

from waterbug.api.frames import BoardFrame
from waterbug.api.match_view import MatchView
from waterbug.render.svg import BoardSvg

MOST_KEPT = 60_000
"""Characters, after which both sides begin again. The server holds them for each page."""


class BriefViews:
    """For one page, which must be sent every view in order.

    A frame's pieces are those of its board, and then each player's token and face. The page lists
    them as they come, after the first `kept` that it has. One that is listed is sent as its place.
    """

    def __init__(self) -> None:
        self._places: dict[str | None, int] = {}
        self._kept = self._characters = 0

    def shorten(self, view: MatchView) -> Mapping[str, object]:
        return {**view, "frames": [*map(self._frame, view["frames"])]}

    def _frame(self, frame: BoardFrame) -> dict[str, Any]:
        if self._characters > MOST_KEPT + len(frame["svg"]):
            self._places, self._kept, self._characters = {}, 0, 0
        known, kept = self._places.get, self._kept
        pieces = cast(BoardSvg, frame["svg"]).pieces
        svg, players = [*map(known, pieces, pieces)], []
        sent: list[int | str | None] = [*svg]
        for player in frame["players"]:
            token, face = (
                known(player["token"], player["token"]),
                known(player["face"], player["face"]),
            )
            players.append({**player, "token": token, "face": face})
            sent += token, face
        if new := [piece for piece in sent if isinstance(piece, str)]:
            self._places.update(zip(new, count(kept)))
            self._kept += len(new)
            self._characters += sum(map(len, new))
        return {**frame, "svg": svg, "players": players, "kept": kept}
