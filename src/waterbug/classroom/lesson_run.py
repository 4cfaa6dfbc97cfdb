"""Where a class has got to in a lesson."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import ceil
from time import time
from typing import Literal

from waterbug.core.i18n import _
from waterbug.core.lesson import STAGES
from waterbug.core.script import Task
from waterbug.lessons.slides import Slide, SlideShow, slide_show
from waterbug.store.classes import Pupil

from .game_setup import GameSetup

LessonPath = Literal["easier", "harder"]

ANSWER_SECONDS = 60
"""A pair's next game waits this long for both to answer."""

_FRAME_SECONDS = 3


@dataclass(frozen=True, kw_only=True)
class LessonRun:
    """Part of `ClassState`."""

    topic: str
    options: Mapping[str, str]
    key: str
    """Tells this teaching of the topic from any other."""
    number: int = 0
    """Of the slide."""
    serial: int = -1
    """The class's, for as long as it is doing the slide's activity and not some other."""
    began: float = 0
    step_began: float = 0
    slide_began: float = 0
    projector_only: bool = True
    chosen: bool = False
    """The teacher has set `projector_only`. Otherwise it ends when children are there."""
    paths: Mapping[int, LessonPath] = field(default_factory=dict)
    """By pupil."""

    # The rest begin afresh with each task.
    finished: frozenset[int] = frozenset()
    ahead: frozenset[int] = frozenset()
    """Those who finished, and have gone on to the harder path."""
    answered: Mapping[int, str] = field(default_factory=dict)
    """What each pupil last answered about: the id of a match, or else `now` or a path."""
    stopped: Mapping[str, float] = field(default_factory=dict)
    """When each match was stopped for its players to say who will win."""
    revealed: bool = False
    """The projector marks the right answers."""

    @property
    def show(self) -> SlideShow:
        return slide_show(self.topic, self.options)

    @property
    def slide(self) -> Slide:
        """A later release may have made the lesson shorter."""
        slides = self.show.slides
        return slides[min(self.number, len(slides) - 1)]

    @property
    def text(self) -> str:
        """The slide's, unless that is about buttons which a class with no devices does not have."""
        slide, task = self.slide, self.slide.task
        if not (task and self.projector_only and slide.kind == "do"):
            return slide.text
        if task.kind == "claims":
            return _("Say something that you think is always true. Can the other team break it?")
        if task.kind == "rule" and slide.explains:
            return _("Why must our rule work, whatever the other player does?")
        if task.kind == "rule" and task.checks:
            return _("Here are the answers. Does our rule fit every one? If not, mend it.")
        return slide.text_for_teams

    def apart(self, pupils: Iterable[Pupil]) -> Mapping[int, LessonPath]:
        """Those who have a task of their own on this slide. A device shows one task."""
        if self.projector_only or not (self.slide.individual and (self.paths or self.ahead)):
            return {}
        paths: dict[int, LessonPath] = {**self.paths, **dict.fromkeys(self.ahead, "harder")}
        devices = {it.number: it.player or it.number for it in pupils}
        sent = {devices[number]: path for number, path in paths.items() if number in devices}
        return {number: sent[device] for number, device in devices.items() if device in sent}

    def minutes_left(self) -> int | None:
        """Of the step's, rounded up. It goes on below zero."""
        if (step := self.slide.step) is None:
            return None
        return ceil(STAGES[step][1] - (time() - self.step_began) / 60)

    def frame(self) -> int:
        """Which picture of a game is on show. The last stays a while, and then it begins again."""
        count = len(self.slide.frames)
        ticks = int(abs(time() - self.slide_began) / _FRAME_SECONDS)
        return min(ticks % (count + 1), count - 1)

    def start_after(self, setup: GameSetup | None) -> GameSetup | None:
        """The next of a task's starts, if it has several."""
        task = self.slide.task
        if not (task and task.match and task.later):
            return None
        starts = [GameSetup.of(match) for match in (task.match, *task.later)]
        return starts[(starts.index(setup) + 1) % len(starts) if setup in starts else 0]

    def task_on(self, path: LessonPath) -> Task:
        script = self.show.script
        return script.easier if path == "easier" else script.harder
