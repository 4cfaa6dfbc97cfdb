"""What a teacher should know about a child at a game: offline, idle, or stood in for."""

from __future__ import annotations

from typing import Literal

from waterbug.core.i18n import _

from .observation import Visit
from .open_class import OpenClass

IDLE_SECONDS = 30

PupilFlag = Literal["", "offline", "idle", "bot"]


def flag_of(classroom: OpenClass, number: int) -> PupilFlag:
    progress = classroom.progress(number)
    if progress.resting:
        return "bot"
    if not classroom.presence.in_use(classroom.state.pupils[number].player):
        return "offline"
    live = progress.match
    waited_for = live and live.mover and live.mover.pupil == number and not live.halted
    return "idle" if live and waited_for and classroom.age(live) >= IDLE_SECONDS else ""


def held_up(classroom: OpenClass) -> list[Visit]:
    """The children whose games cannot go on without them."""
    reasons = {
        "offline": (8, _("Is offline, and their game is waiting.")),
        "idle": (6, _("Has not moved for a while, and their game is waiting.")),
    }
    run, visits = classroom.state.on_slide, []
    for live in classroom.state.activity.boards(classroom):
        number = live.mover and live.mover.pupil
        answering = run and live.record.id in run.stopped
        if number and not answering and (reason := reasons.get(flag_of(classroom, number))):
            visits.append(Visit(reason[0], number, reason[1]))
    return visits
