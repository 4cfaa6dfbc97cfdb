"""Everybody tries ways to play a dice game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from waterbug.classroom.game_setup import GameSetup
from waterbug.coach.experiments import plans_for
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _

from ._study import StudyActivity, StudyRequest


@dataclass(frozen=True, kw_only=True)
class ExperimentActivity(StudyActivity):
    kind = "experiments"
    order = 50
    allows_analysis = True

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return bool(plans_for(game))

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        if not cls.suits(setup.rules):
            raise WaterbugError(_("Experiments are for dice games with two players."))
        return cls(setup=setup)
