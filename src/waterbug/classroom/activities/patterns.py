"""Everybody marks guesses on the same sheet of positions, and says a rule for it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt

from waterbug.api.links import link
from waterbug.classroom.activity import ActivityCommand
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.thinking.desks import desks_of, on_page
from waterbug.classroom.thinking.sheet_map import SheetMap, map_of
from waterbug.classroom.thinking.sheets import SheetObservation, observe_sheet
from waterbug.coach.conjectures.conjecture import topic_of
from waterbug.coach.patterns import sheet
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.patterns import sheets_of

from ._study import StudyActivity, StudyRequest

Projected = Literal["sheet", "guesses", "rules"]
_Cell = Annotated[StrictInt, Field(ge=0)]


class SheetViewRequest(BaseModel, extra="forbid"):
    """`PatternActivity` explains the fields. One that is left out stays as it is."""

    rule: StrictBool = False
    projected: Projected = "sheet"
    alone: StrictBool = False
    truth: StrictBool = False
    verdicts: StrictBool = False
    cell: _Cell | None = None
    compared: Annotated[tuple[Annotated[str, Field(max_length=32)], ...], Field(max_length=2)] = ()


class MarkRequest(BaseModel, extra="forbid"):
    cell: _Cell


@dataclass(frozen=True, kw_only=True)
class PatternActivity(StudyActivity):
    kind = "patterns"
    order = 40
    showing = "patterns"
    resumable = True

    sheet: int
    rule: bool = False
    """The children are to say a rule, and not to mark guesses."""
    projected: Projected = "sheet"
    alone: bool = False
    """The class has no devices, so the teacher marks its guesses."""
    marks: Mapping[int, int] = field(default_factory=dict)
    """Those guesses, by cell."""
    truth: bool = False
    """The answers are shown with the class's guesses."""
    verdicts: bool = False
    """The projector says which rules hold."""
    cell: int | None = None
    """The one that the teacher has tapped. Otherwise the most disputed is talked about."""
    compared: tuple[str, ...] = ()
    """The meanings of the rules that the teacher wants told apart."""

    @classmethod
    def checked(cls, setup: GameSetup, request: StudyRequest) -> Self:
        number = sheets_of(setup.rules).usual if request.sheet is None else request.sheet
        sheet(setup.rules, number)
        return cls(setup=setup, sheet=number)

    @classmethod
    def not_running(cls) -> str:
        return _("The class is not on a pattern now.")

    @property
    def map(self) -> SheetMap:
        return map_of(self.setup.rules, self.sheet)

    @property
    def ruling(self) -> bool:
        """Some sheets have no cards to say a rule with."""
        return self.rule and self.map.pattern.topic is not None

    @property
    def page(self) -> str:
        half = "#say" if self.ruling else ""
        if self.sheet == sheets_of(self.setup.rules).usual:
            return super().page + half
        return link(self.setup.match(), self.kind, sheet=self.sheet) + half

    async def observe(self, classroom: OpenClass) -> SheetObservation:
        on_task = on_page(self.page, sheet=sheets_of(self.setup.rules).usual)
        return await observe_sheet(
            classroom,
            self.map,
            [] if self.alone else desks_of(classroom, on_task, self.began),
            began=self.began,
            ruling=self.ruling,
            marks=self.marks if self.alone else None,
        )

    async def show(self, classroom: OpenClass, request: SheetViewRequest, teacher: str) -> None:
        """Change the children's task, or what is shown of their work."""
        changes, state = request.model_dump(exclude_unset=True), classroom.state
        if request.rule or request.projected == "rules":
            topic_of(self.map.pattern)
        self._check(request.cell or 0)
        if "projected" in changes:
            state = replace(state, showing=self.showing, subject="")
        await classroom.save(replace(state, activity=replace(self, **changes)))

    async def mark(self, classroom: OpenClass, request: MarkRequest, teacher: str) -> None:
        """Give a cell the next choice, or after the last none."""
        self._check(cell := request.cell)
        marks = {**self.marks, cell: self.marks.get(cell, -1) + 1}
        if marks[cell] >= len(self.map.choices):
            del marks[cell]
        activity = replace(self, marks=marks, cell=cell)
        await classroom.save(replace(classroom.state, activity=activity))

    def _check(self, cell: int) -> None:
        if cell >= len(self.map.cells):
            message = _("This sheet has no such cell. It has {count}, counted from 0.")
            raise WaterbugError(message.format(count=len(self.map.cells)))

    commands = (ActivityCommand("show", show), ActivityCommand("mark", mark))
