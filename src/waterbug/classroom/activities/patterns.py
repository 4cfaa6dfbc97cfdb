"""Everybody marks guesses on the same sheet of positions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, Self

from waterbug.api.links import link
from waterbug.classroom.game_setup import GameSetup
from waterbug.coach.patterns import sheet
from waterbug.core.patterns import sheets_of

from ._study import StudyActivity, StudyRequest


@dataclass(frozen=True, kw_only=True)
class PatternActivity(StudyActivity):
    kind = "patterns"
    order = 40
    resumable = True

    sheet: int
    rule: bool = False
    """The children are to say a rule, and not to mark guesses."""
    projected: Literal["sheet", "guesses", "rules"] = "sheet"
    alone: bool = False
    """The class has no devices, so the teacher marks its guesses."""

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        number = sheets_of(setup.rules).usual if request.sheet is None else request.sheet
        sheet(setup.rules, number)
        return cls(setup=setup, sheet=number)

    @property
    def page(self) -> str:
        if self.sheet == sheets_of(self.setup.rules).usual:
            return super().page
        return link(self.setup.match(), self.kind, sheet=self.sheet)
