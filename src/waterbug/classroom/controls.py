"""Running a lesson, whatever its activity: switching, pausing, projecting, and ending."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from time import time
from typing import Any, NotRequired

from typing_extensions import TypedDict

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, LimitError, NotFoundError, not_in_class
from waterbug.play.live import LiveMatch

from . import charts
from .activity import Activity, NoActivity
from .open_class import OpenClass
from .state import ClassState, NumberNotice
from .timer import TimerReply

LESSON_HOURS = 2
"""A lesson ends by itself when its teacher has done nothing for this long."""
MOST_PASSES = 40
"""A class's private links and teachers' devices, together."""
SHOWINGS = ("join", "wall", "match", "review", "chart", "gallery", "games", "lesson")
"""What the projector can show during any activity."""

_USE_NOTED_SECONDS = 60


class ActivityMatch(TypedDict):
    id: str
    pupils: list[int | None]


class ActivityReply(TypedDict):
    activity: str
    round: int | None
    game: str
    options: Mapping[str, str]
    position: str | None
    timer: TimerReply | None
    matches: list[ActivityMatch]
    chart: NotRequired[str]


def describe_activity(classroom: OpenClass) -> ActivityReply:
    activity = classroom.state.activity
    setup = activity.setup
    return {
        "activity": activity.kind,
        "round": activity.round,
        "game": setup.game if setup else "",
        "options": setup.options if setup else {},
        "position": setup.position if setup else None,
        "timer": describe_timer(classroom),
        "matches": [
            {"id": key, "pupils": [seat.pupil for seat in live.record.seats]}
            for key, live in classroom.matches.items()
        ],
    }


def describe_timer(classroom: OpenClass) -> TimerReply | None:
    timer = classroom.state.activity.timer
    return timer.describe() if timer else None


async def switch_to(
    classroom: OpenClass, activity: Activity, matches: Sequence[LiveMatch] = (), **changes: Any
) -> ActivityReply:
    """Go on to an activity and begin its matches. Any left unfinished stay so, and do not count.

    `changes` are to other fields of the class's state.
    """
    state = replace(_switched(classroom.state, activity), open=True, **changes)
    await classroom.save(state, through=partial(classroom.service.begin_all, matches))
    return describe_activity(classroom)


async def carry_on(classroom: OpenClass, activity: Activity, **changes: Any) -> None:
    """Go on with the same activity in another form, which leaves pupils on their pages."""
    subject = activity.subject
    await classroom.save(replace(classroom.state, activity=activity, subject=subject, **changes))


async def go_back(classroom: OpenClass) -> ActivityReply:
    """Return to the sheet or puzzles that the class left for a poll or a game."""
    if not (earlier := classroom.state.to_resume):
        raise HaltedError(_("There is no activity to go back to."))
    return await switch_to(classroom, earlier)


async def stop(classroom: OpenClass) -> None:
    """End the activity. If it has a chart, the projector shows that."""
    showing = "chart" if classroom.state.activity.chart else "join"
    await classroom.save(replace(_switched(classroom.state, NoActivity()), showing=showing))


async def configure(classroom: OpenClass, /, name: str | None = None, **switches: Any) -> None:
    """Rename a class, or set some of its switches. To close it is to end its lesson."""
    state = classroom.state
    if name is not None:
        state = replace(state, name=tidy_name(name))
    if switches.get("open") is False:
        await classroom.save(ended(state))
        return
    if (paused := switches.get("paused", state.paused)) != state.paused:
        state = replace(state, activity=state.activity.paused(paused))
    await classroom.save(replace(state, **switches))


async def project(classroom: OpenClass, showing: str, subject: str) -> None:
    """Choose what the projector shows."""
    if showing in ("match", "review"):
        live = (await classroom.service.open(subject)).live
        if live.record.owner != classroom.code:
            raise NotFoundError(_("That game was not played in this class."))
        if showing == "review" and not live.match.over:
            raise WaterbugError(_("Finish the game first, and then look back over it."))
    elif showing == "chart" and subject:
        await charts.chart(classroom, subject)
    await classroom.save(replace(classroom.state, showing=showing, subject=subject))


async def play_again(classroom: OpenClass, match_id: str, player: str) -> LiveMatch:
    """A wish for a rematch, which is the activity's to grant."""
    state, live = classroom.state, (await classroom.service.open(match_id, player)).live
    if not (state.pupils_at(player) or player in state.teachers):
        raise not_in_class()
    if live.halted:
        raise HaltedError(_("Wait for your teacher."))
    return await state.activity.play_again(classroom, live, player)


async def add_teacher(classroom: OpenClass, teacher: str, most: float = MOST_PASSES) -> None:
    """Let a browser, or whoever has a private link, teach a class."""
    if len(teachers := classroom.state.teachers | {teacher}) > most:
        message = _("A class can have at most {most} links and devices. Cancel them first.")
        raise LimitError(message.format(most=MOST_PASSES))
    await classroom.save(replace(classroom.state, teachers=teachers))


async def keep_one_teacher(classroom: OpenClass, teacher: str) -> None:
    """Every private link stops working, and so does every other device."""
    await classroom.save(replace(classroom.state, teachers=frozenset([teacher])))


async def note_use(classroom: OpenClass) -> None:
    """The class is in use, so its lesson is not to end, nor is `--keep-days` to take it."""
    if abs(time() - classroom.state.used) > _USE_NOTED_SECONDS:
        await classroom.save(replace(classroom.state, used=time()))


async def tick(classroom: OpenClass) -> None:
    """Do what time has made due."""
    if abs(time() - classroom.state.used) > LESSON_HOURS * 3600:
        await classroom.save(ended(classroom.state))
    else:
        await classroom.state.activity.tick(classroom)


def tidy_name(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split()) or _("My class")


def _switched(state: ClassState, activity: Activity) -> ClassState:
    ending, past = state.activity, state.past
    if ending.setup:
        past = (ending.ended(), *(other for other in past if other.kind != ending.kind))
    lesson = state.lesson
    if state.on_slide and activity.kind == ending.kind and _game(activity) == _game(ending):
        lesson = replace(state.on_slide, serial=state.serial + 1)  # Playing again is no detour.
    return replace(
        state,
        activity=activity,
        lesson=lesson,
        past=past,
        serial=state.serial + 1,
        rounds=activity.round or state.rounds,
        showing=activity.showing,
        subject=activity.subject,
        paused=False,
        used=time(),
    )


def _game(activity: Activity) -> str | None:
    return activity.setup.game if activity.setup else None


def ended(state: ClassState) -> ClassState:
    """With the pupils' browsers let go, and the switches put back for next time."""
    waiting = state.claims.items()
    return replace(
        _switched(state, NoActivity()),
        open=False,
        lesson=None,
        locked=False,
        undo=False,
        hints=False,
        checking=False,
        analysis=False,
        notices={player: NumberNotice("unanswered", claim.number) for player, claim in waiting},
        claims={},
        neighbours={},
    )
