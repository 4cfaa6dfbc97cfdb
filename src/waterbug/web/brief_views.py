"""Leaving out of a view the pictures that a page has already. `play/brief-views.js` undoes it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count
from typing import Any, cast

from waterbug.api.frames import BoardFrame
from waterbug.api.match_view import MatchView
from waterbug.render.svg import BoardSvg


class BriefViews:
    """For one page, which must be sent every view in order.

    A frame's pieces are those of its board, and then each player's token and face. A piece that
    the frame before had too is given as its place there.
    """

    def __init__(self) -> None:
        self._places: dict[str | None, int] = {}

    def shorten(self, view: MatchView) -> Mapping[str, object]:
        return {**view, "frames": [*map(self._frame, view["frames"])]}

    def _frame(self, frame: BoardFrame) -> dict[str, Any]:
        known = self._places.get
        pieces: list[Any] = [*cast(BoardSvg, frame["svg"]).pieces]
        svg, players = [*map(known, pieces, pieces)], []
        for player in frame["players"]:
            token, face = player["token"], player["face"]
            players.append({**player, "token": known(token, token), "face": known(face, face)})
            pieces += token, face
        self._places = dict(zip(pieces, count()))
        return {**frame, "svg": svg, "players": players}
