"""Everybody gets a board of their own, and may see what each move is worth."""

from dataclasses import dataclass

from ._study import StudyActivity


@dataclass(frozen=True, kw_only=True)
class ExploreActivity(StudyActivity):
    kind = "explore"
    order = 60
    allows_analysis = True
