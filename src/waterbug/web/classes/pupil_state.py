"""What a pupil's pages are told: who they are, and which page they should be on."""

from __future__ import annotations

from time import time

from typing_extensions import TypedDict

from waterbug.classroom import roster
from waterbug.classroom.activity import Placement
from waterbug.classroom.controls import describe_timer
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.teaching import paths
from waterbug.classroom.timer import TimerReply
from waterbug.core.i18n import _
from waterbug.play.errors import NotAllowedError, not_in_class

from .pupil_task import PupilTask, pupil_task

_SWITCHES = ("undo", "hints", "checking", "analysis")


class Timing(TypedDict):
    timer: TimerReply | None
    now: float
    """The server's time, since a device's own may be wrong."""


class PupilName(TypedDict):
    number: int
    nickname: str


class PupilState(Timing):
    number: int | None
    nickname: str | None
    pupils: list[PupilName]
    match: str | None
    activity: str
    place: str
    """The page to be on."""
    required: bool
    """They are brought back to it if they wander off."""
    serial: int
    words: str
    asking: bool
    """For a number, and the teacher has not answered."""
    notice: str
    """What has become of a number, until the child has read it."""
    open: bool
    paused: bool
    stage: str
    version: int
    """Of a match that the whole class is playing."""
    task: PupilTask | None
    switches: dict[str, bool]
    resting: bool
    streak: int
    neighbour: int | None


def check_joined_or_asking(classroom: OpenClass, player: str) -> None:
    """Refuse any other browser, saying why if it once was."""
    state = classroom.state
    if classroom.deleted or not (state.pupils_at(player) or state.asked_for(player)):
        notice = roster.notice_for(state, player)
        raise NotAllowedError(notice) if notice else not_in_class()


def pupil_state(classroom: OpenClass, player: str) -> PupilState:
    check_joined_or_asking(classroom, player)
    state, live = classroom.state, classroom.match_of(player)
    here, asked, placement = state.pupils_at(player), state.asked_for(player), Placement()
    words = _("You’re in! Wait for your teacher.")
    if len(state.claimants(asked)) > 1:
        message = _("Somebody else tapped {number} too. If it is your number, wait here.")
        words = message.format(number=asked)
    elif asked:
        words = _("Waiting for your teacher to say yes to number {number}…").format(number=asked)
    elif not state.open:
        words = _("The lesson is over. See you next time!")
    elif state.lesson and (path := state.apart.get(here[0].number)):
        placement, live = Placement(paths.places(state.lesson.task_on(path))[0]), None
    elif live:
        placement = Placement(f"/match/{live.record.id}", required=True)
    elif any(placement := state.activity.placement(classroom)):
        words = state.activity.words_for(classroom, here[0].number) or placement.words or words
    elif state.serial and state.showing != "join":
        words = _("Look up at the big screen!")
    shared = classroom.matches.values() if state.activity.tells_of_moves else ()
    progress = [classroom.progress(pupil.number) for pupil in here]
    return {
        "number": here[0].number if here else None,
        "nickname": nickname(here[0]) if here else None,
        "pupils": [{"number": pupil.number, "nickname": nickname(pupil)} for pupil in here],
        "match": live.record.id if live else None,
        "activity": state.activity.kind,
        "place": placement.page or f"/class/{state.code}",
        "required": placement.required,
        "serial": state.serial,
        "words": words,
        "asking": bool(asked),
        "notice": "" if asked else roster.notice_for(state, player),
        "open": state.open,
        "paused": state.paused,
        "stage": state.activity.stage,
        "version": sum(live.version for live in shared),
        "task": pupil_task(classroom, player),
        "switches": {name: state.allows(name, player) for name in _SWITCHES},
        "resting": any(it.resting for it in progress),
        "streak": max((it.streak for it in progress), default=0),
        "neighbour": state.neighbours.get(here[0].number) if here else None,
        "timer": describe_timer(classroom),
        "now": time(),
    }
