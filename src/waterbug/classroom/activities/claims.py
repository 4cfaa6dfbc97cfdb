"""Everybody tries to break the same claims."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from waterbug.classroom.game_setup import GameSetup
from waterbug.coach.claims import has_claims
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _

from ._study import StudyActivity, StudyRequest


@dataclass(frozen=True, kw_only=True)
class ClaimsActivity(StudyActivity):
    kind = "claims"
    offered = False
    resumable = True

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        return has_claims(game)

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        if not cls.suits(setup.rules):
            message = _("{game} has no claims to test. Try its patterns.")
            raise WaterbugError(message.format(game=setup.rules.name))
        return cls(setup=setup)
