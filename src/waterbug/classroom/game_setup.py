"""The game that an activity is about: as a teacher asks for it, and as it is kept."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from waterbug.api.requests import PositionRequest
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.games import make_game
from waterbug.play.live import open_match


@dataclass(frozen=True)
class GameSetup:
    """A game, its options, and a start if that is not the usual one."""

    game: str
    options: Mapping[str, str]
    position: str | None = None

    @classmethod
    def read(cls, request: PositionRequest) -> GameSetup:
        """With everything that the teacher typed checked and tidied."""
        match = open_match(request.game, request.options or {}, request.position)
        if match.over:
            raise WaterbugError(_("The game is already over in that position."))
        start = None if request.position is None else match.game.text(match.start, full=True)
        return cls(match.game.about.id, match.game.options, start)

    @classmethod
    def of(cls, match: Match[Any]) -> GameSetup:
        """Starting where a match stands."""
        game = match.game
        start = None if match.state == game.start() else game.text(match.state, full=True)
        return cls(game.about.id, game.options, start)

    @cached_property
    def rules(self) -> Game[Any]:
        return make_game(self.game, self.options)

    def match(self, players: int | None = None) -> Match[Any]:
        """A new match, for some number of players."""
        game = self.rules
        if players and players != game.seats:
            game = game.changed({"players": players})
        return Match(game, self.position)


def names_players(request: PositionRequest) -> bool:
    """Whether the teacher said how many are to play."""
    return any(key.strip().lower() == "players" for key in request.options or {})
