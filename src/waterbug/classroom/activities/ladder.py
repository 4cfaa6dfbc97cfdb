"""Everybody climbs a game's ladder."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.thinking.desks import desks_of, under
from waterbug.classroom.thinking.tasks import LadderObservation, observe_ladder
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
    showing = "ladder"
    allows_analysis = True
    resumable = True

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return bool(ladder_of(make_game(game.about.id)).stages)

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        if not cls.suits(setup.rules):
            raise WaterbugError(_("{game} has no ladder.").format(game=setup.rules.name))
        return cls(setup=GameSetup(setup.game, make_game(setup.game).options))

    @property
    def page(self) -> str:
        return f"/ladder/{self.setup.game}"

    async def observe(self, classroom: OpenClass) -> LadderObservation:
        desks = desks_of(classroom, under(self.page), self.began)
        return await observe_ladder(classroom, make_game(self.setup.game), desks, self.began)
