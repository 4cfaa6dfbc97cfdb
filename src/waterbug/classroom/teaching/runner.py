"""Beginning a lesson, going from slide to slide, and ending it."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import replace
from time import time

from waterbug.classroom import controls
from waterbug.classroom.activities.poll import PollActivity, PollStage
from waterbug.classroom.activity import NoActivity
from waterbug.classroom.lesson_run import LessonRun
from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.lessons.topics import lesson_named
from waterbug.play.errors import HaltedError

from .staging import stage

_POLL_STAGES: dict[str, PollStage] = {"look": "votes", "values": "values"}


def current(classroom: OpenClass) -> LessonRun:
    """A class's lesson, or a refusal."""
    if not (run := classroom.state.lesson):
        raise HaltedError(_("No lesson is being taught now."))
    return run


async def begin(classroom: OpenClass, name: str, options: Mapping[str, str], teacher: str) -> None:
    """It opens with the way in, unless the whole class is there already."""
    topic, members = lesson_named(name, options), classroom.state.members
    run = LessonRun(topic=topic.about.id, options=topic.own_options, key=secrets.token_hex(8))
    everybody = bool(members) and len(classroom.present()) == len(members)
    await _show(classroom, replace(run, began=time()), int(everybody), teacher)


async def go(classroom: OpenClass, number: int, teacher: str) -> None:
    """To a slide by its number, so that asking twice goes no further than asking once."""
    run = current(classroom)
    if number not in range(count := len(run.show.slides)):
        message = _("This lesson has no such slide. It has {count}, counted from 0.")
        raise WaterbugError(message.format(count=count))
    if number != run.number or not classroom.state.on_slide:
        await _show(classroom, run, number, teacher)


async def set_projector_only(classroom: OpenClass, only: bool, teacher: str) -> None:
    """The slide begins again, in its other form."""
    run = current(classroom)
    chosen = replace(run, projector_only=only, chosen=True)
    if only == run.projector_only:
        await classroom.save(replace(classroom.state, lesson=chosen))
    else:
        await _show(classroom, replace(chosen, serial=-1), run.number, teacher)


async def reveal_answers(classroom: OpenClass, revealed: bool) -> None:
    """Mark on the projector the right answers to the task's questions, or stop."""
    run, state = replace(current(classroom), revealed=revealed), classroom.state
    board = run.projector_only and not revealed and state.activity.subject
    showing = state.activity.showing if board else "lesson"
    await classroom.save(replace(state, lesson=run, showing=showing))


async def reveal_poll(classroom: OpenClass) -> None:
    """Show as much of a vote as its slide does. Solving is slow, so this makes its own change."""
    run, poll = classroom.state.on_slide, classroom.state.activity
    if run and isinstance(poll, PollActivity) and (wanted := _POLL_STAGES.get(run.slide.kind)):
        await poll.reveal(classroom, wanted, classroom.service.jobs)


async def end(classroom: OpenClass) -> None:
    """The class stays open, for whatever its teacher chooses next."""
    if classroom.state.lesson:
        await controls.switch_to(classroom, NoActivity(), lesson=None, checking=False)


async def _show(classroom: OpenClass, before: LessonRun, number: int, teacher: str) -> None:
    state, run = classroom.state, replace(before, number=number, slide_began=time())
    slide, was = run.slide, before.slide
    same_task = slide.task is not None and slide.first == was.first
    if not same_task:
        run = replace(run, finished=frozenset(), ahead=frozenset(), answered={}, revealed=False)
    if slide.step != was.step:
        run = replace(run, step_began=time())
    going_on = same_task and before.serial == state.serial
    if not (going_on or run.chosen) and classroom.present():
        run = replace(run, projector_only=False)
    staged = await stage(classroom, run, teacher, state.activity if going_on else None)
    activity = staged.activity
    changes = {
        "lesson": replace(run, serial=state.serial + (not staged.continued), stopped={}),
        "showing": staged.showing or activity.showing,
        "checking": state.checking if same_task else bool(slide.task and slide.task.checks),
    }
    if staged.continued:
        await controls.carry_on(classroom, activity, **changes)
    else:
        await controls.switch_to(classroom, activity, staged.matches, **changes)
