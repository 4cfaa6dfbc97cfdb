"""Everybody climbs a game's ladder."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from waterbug.classroom.game_setup import GameSetup
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.ladder import ladder_of
from waterbug.games import make_game

from ._study import StudyActivity, StudyRequest


@dataclass(frozen=True, kw_only=True)
class LadderActivity(StudyActivity):
    """A ladder sets its own rules, so the game's options are not used."""

    kind = "ladder"
    order = 35
    allows_analysis = True
    resumable = True

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return bool(ladder_of(make_game(game.about.id)).stages)

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        if not cls.suits(setup.rules):
            raise WaterbugError(_("This game has no ladder."))
        return cls(setup=GameSetup(setup.game, make_game(setup.game).options))

    @property
    def page(self) -> str:
        return f"/ladder/{self.setup.game}"
