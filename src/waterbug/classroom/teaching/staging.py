"""The activity that each slide sets a class doing."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from waterbug.classroom.activities.claims import ClaimsActivity
from waterbug.classroom.activities.experiments import ExperimentActivity
from waterbug.classroom.activities.explore import ExploreActivity
from waterbug.classroom.activities.front import FrontActivity
from waterbug.classroom.activities.invent import WorkshopActivity
from waterbug.classroom.activities.patterns import PatternActivity, Projected
from waterbug.classroom.activities.poll import PollActivity
from waterbug.classroom.activities.puzzles import PuzzleActivity
from waterbug.classroom.activities.round import RoundActivity
from waterbug.classroom.activities.slide import SlideActivity
from waterbug.classroom.activities.spoken import SpokenActivity
from waterbug.classroom.activities.team import TeamActivity
from waterbug.classroom.activities.tiles import StudioActivity
from waterbug.classroom.activity import Activity
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.lesson_run import LessonRun
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.seats import counts_alone
from waterbug.coach.players import HUMAN
from waterbug.core.patterns import sheets_of
from waterbug.core.script import Task
from waterbug.play.live import LiveMatch
from waterbug.store.acts import digest

_STUDIES = {"claims": ClaimsActivity, "experiments": ExperimentActivity, "explore": ExploreActivity}
_PUZZLE_SETS = 1_000


class Staged(NamedTuple):
    activity: Activity
    matches: Sequence[LiveMatch] = ()
    showing: str = ""
    """If the projector is not to show what the activity usually does."""
    continued: bool = False
    """It is the activity that the class is at already."""


async def stage(
    classroom: OpenClass, run: LessonRun, teacher: str, current: Activity | None
) -> Staged:
    """For a run's slide. `current` is the class's activity, if that is of the same task."""
    slide = run.slide
    if not (task := slide.task):
        return Staged(SlideActivity(), showing="join" if slide.kind == "join" else "")
    staged = await _of_task(classroom, run, task, teacher, current)
    own = isinstance(staged.activity, PatternActivity | PollActivity)
    if slide.kind == "look" and slide.has_answers and not (own or run.projector_only):
        return staged._replace(showing="lesson")
    return staged


async def _of_task(
    classroom: OpenClass, run: LessonRun, task: Task, teacher: str, current: Activity | None
) -> Staged:
    if task.kind == "talk" or (task.page and run.projector_only):
        return Staged(SlideActivity())
    if task.kind == "invent":
        workshop = current or WorkshopActivity(place=task.place, allows_analysis=task.checks)
        # Games are handed in once they have been tested.
        showing = "games" if task.checks and run.slide.kind == "look" else "lesson"
        return Staged(workshop, showing=showing, continued=bool(current))
    if task.match is None:
        studio = current or StudioActivity(place=task.place)
        return Staged(studio, showing="lesson", continued=bool(current))
    setup = GameSetup.of(task.match)
    if task.kind == "vote":
        return await _vote(classroom, run, setup, teacher, current)
    if task.kind in ("patterns", "rule"):
        return Staged(_sheet(classroom, run, task, setup, current), continued=bool(current))
    if task.kind == "play" and not run.projector_only:
        if run.slide.kind == "look":
            return Staged(SlideActivity(), showing="chart")
        later = tuple(map(GameSetup.of, task.later))
        pairs = not counts_alone(setup.rules)
        apart = run.apart(classroom.state.members)
        return Staged(*await RoundActivity.paired(classroom, setup, pairs, later, apart))
    staged = Staged(current, continued=True) if current else None
    staged = staged or _lasting(classroom, run, task, setup, teacher)
    # With nothing of its own to project, an activity would put up the way in.
    return staged._replace(showing="lesson") if staged.activity.showing == "join" else staged


def _lasting(
    classroom: OpenClass, run: LessonRun, task: Task, setup: GameSetup, teacher: str
) -> Staged:
    """An activity that goes on as it is while the class talks it over."""
    if task.kind == "puzzles":
        seed = zlib.crc32(run.key.encode()) % _PUZZLE_SETS + 1
        first = 0 if run.projector_only else None
        return Staged(PuzzleActivity(setup=setup, seed=seed, shown=first))
    if task.kind in _STUDIES and not run.projector_only:
        return Staged(_STUDIES[task.kind](setup=setup))
    if counts_alone(setup.rules):
        return Staged(*SpokenActivity.for_the_class(classroom, setup, teacher))
    if task.kind == "together":
        return Staged(*TeamActivity.against_heron(classroom, setup, teacher))
    return Staged(*FrontActivity.against(classroom, setup, teacher, HUMAN))


async def _vote(
    classroom: OpenClass, run: LessonRun, setup: GameSetup, teacher: str, current: Activity | None
) -> Staged:
    """The votes are kept, so that Back finds them again."""
    going = isinstance(current, PollActivity)
    key = digest(run.key, run.slide.first)
    poll = current if isinstance(current, PollActivity) else None
    poll = poll or await PollActivity.opened(classroom, setup, key)
    if run.slide.kind == "play-on":
        return Staged(*TeamActivity.against_heron(classroom, poll.setup, teacher, poll=poll))
    if run.slide.kind == "do":
        poll = replace(poll, stage="voting", values={})
    return Staged(poll, continued=going)


def _sheet(
    classroom: OpenClass, run: LessonRun, task: Task, setup: GameSetup, current: Activity | None
) -> Activity:
    number = sheets_of(setup.rules).usual if task.sheet is None else task.sheet
    rule, alone = task.kind == "rule", run.projector_only
    looking = run.slide.kind == "look"
    projected: Projected = "guesses" if alone or looking else "sheet"
    if rule and not alone and looking != task.checks:  # Made and talked over, or being tested.
        projected = "rules"
    truth = task.checks and (looking or (rule and alone))
    if isinstance(current, PatternActivity):
        return replace(current, projected=projected, truth=truth)
    new = PatternActivity(
        setup=setup, sheet=number, rule=rule, projected=projected, alone=alone, truth=truth
    )
    if not alone:
        return new
    # The class's own guesses stay on its sheet for the whole lesson.
    for it in (classroom.state.activity, *classroom.state.past):
        if isinstance(it, PatternActivity) and it.began >= run.began and _same_sheet(it, new):
            return replace(new, marks=it.marks)
    return new


def _same_sheet(one: PatternActivity, other: PatternActivity) -> bool:
    return (one.setup.rules, one.sheet) == (other.setup.rules, other.sheet)
