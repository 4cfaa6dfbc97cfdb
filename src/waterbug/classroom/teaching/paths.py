"""The easier and harder paths, and the challenge for whoever finishes early."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from waterbug.api.links import link
from waterbug.classroom import roster
from waterbug.classroom.lesson_run import LessonPath, LessonRun
from waterbug.classroom.open_class import OpenClass
from waterbug.coach.players import DEFAULT_LEVEL, write_player
from waterbug.core.i18n import _
from waterbug.core.script import Task
from waterbug.play.errors import HaltedError

from .runner import current


def places(task: Task) -> list[str]:
    """Where one child does a task. A game has an address for each of its starts."""
    if (match := task.match) is None:
        return [task.page]
    if task.kind == "play":
        opponent = write_player(DEFAULT_LEVEL)
        return [link(start, opponent=opponent) for start in (match, *task.later)]
    sheet: dict[str, Any] = {} if task.sheet is None else {"sheet": task.sheet}
    if task.kind == "rule":
        return [link(match, "patterns", at_start=True, **sheet) + "#say"]
    return [link(match, task.kind, at_start=task.kind != "explore", **sheet)]


def rule_to_say(run: LessonRun) -> str | None:
    """The page for a rule about the sheet in hand, if the lesson goes on to that."""
    slide = run.slide
    later = (it.task for it in run.show.slides[run.number :] if it.first != slide.first)
    following = next(later, None)
    if slide.task and slide.task.kind == "patterns" and following and following.kind == "rule":
        return places(following)[0]
    return None


async def send(classroom: OpenClass, number: int, path: LessonPath | None) -> None:
    """Put a child on a path, or with None back with the class. Two at a device go together."""
    state, run = classroom.state, current(classroom)
    pupil = state.pupil(number)
    numbers = {number, *(mate.number for mate in state.pupils_at(pupil.browser))}
    others = {child: it for child, it in run.paths.items() if child not in numbers}
    paths = others | dict.fromkeys(numbers, path) if path else others
    run = replace(run, paths=paths, ahead=run.ahead - numbers)
    await classroom.save(replace(state, lesson=run))
    for leaving in numbers & {*classroom.state.apart}:
        await roster.give_up_seat(classroom, leaving)


async def take_challenge(classroom: OpenClass, player: str) -> None:
    """A child who has finished goes on to the harder path, until the class's next task."""
    state, run = classroom.state, current(classroom)
    numbers = {pupil.number for pupil in state.pupils_at(player)}
    if not numbers & run.finished:
        raise HaltedError(_("Finish this task first."))
    await classroom.save(replace(state, lesson=replace(run, ahead=run.ahead | numbers)))


async def note_finished(classroom: OpenClass) -> None:
    """See who has finished. Looking takes a query, so this makes its own change."""
    run = classroom.state.on_slide
    if not (run and run.slide.individual) or classroom.state.activity.round:
        return
    if (task := run.slide.task) and task.kind == "rule" and not classroom.state.allows("checking"):
        return  # To be called finished would tell a child that their rule is right.
    finished = {*(await classroom.state.activity.observe(classroom)).finished}

    async def note(classroom: OpenClass) -> None:
        now = classroom.state.on_slide
        if now and now.serial == run.serial:
            noted = replace(now, finished=now.finished | finished)
            await classroom.save(replace(classroom.state, lesson=noted))

    if finished - run.finished:
        await classroom.change(note)
