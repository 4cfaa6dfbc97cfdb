"""Where a pupil stands: who they are, and which page they should be on."""

from __future__ import annotations

from waterbug.api.frames import Json
from waterbug.api.links import link
from waterbug.classroom import roster
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.state import STUDIES, Activity
from waterbug.core.i18n import _
from waterbug.play.errors import NotAllowedError, not_in_class


def standing(room: OpenClass, player: str) -> Json:
    """For a pupil; for a browser that has asked for a number; else a refusal that says why."""
    lesson, here = room.lesson, room.at(player)
    asked = [number for number, ask in room.asks.items() if ask.player == player]
    notice = roster.notice_for(room, player)
    if room.deleted or not (here or asked):
        raise NotAllowedError(notice) if notice else not_in_class()
    live, kind = room.match_of(player), lesson.activity.kind
    place, words = f"/class/{room.code}", _("You’re in! Wait for your teacher.")
    if asked:
        words = _("Waiting for your teacher to say yes to number {number}…").format(number=asked[0])
    elif not lesson.open:
        words = _("The lesson is over. See you next time!")
    elif live:
        place = f"/match/{live.record.id}"
    elif kind == "poll":
        place += "/poll"
    elif kind == "puzzles":
        place = link(lesson.activity.match(), "puzzles", at_start=True, seed=lesson.activity.seed)
    elif kind in STUDIES:
        place = study_link(lesson.activity)
    elif kind == "tiles":
        place = f"/tiles{lesson.activity.place}"
    elif kind == "round":
        words = _("Finding you a game…")
    elif lesson.serial and lesson.showing != "join":
        words = _("Look up at the big screen!")
    numbers = [pupil.number for pupil in here]
    return {
        "number": here[0].number if here else None,
        "nickname": nickname(here[0]) if here else None,
        "pupils": [{"number": pupil.number, "nickname": nickname(pupil)} for pupil in here],
        "match": live and live.record.id,
        "activity": kind,
        "place": place,
        "serial": lesson.serial,
        "words": words,
        "asking": bool(asked),
        "notice": "" if asked else notice,
        "open": lesson.open,
        "paused": lesson.paused,
        "stage": lesson.activity.stage,
        "switches": {name: lesson.allows(name) for name in ("undo", "hints", "analysis")},
        "resting": any(number in room.tables.resting for number in numbers),
        "streak": max((room.tables.streaks.get(number, 0) for number in numbers), default=0),
        "neighbour": room.neighbours.get(numbers[0]) if here else None,
        "timer": timer(room),
    }


def study_link(activity: Activity) -> str:
    """The page of a pattern, an experiment or a board to explore."""
    sheet: Json = {"sheet": activity.sheet} if activity.sheet else {}
    return link(activity.match(), activity.kind, **sheet)


def timer(room: OpenClass) -> Json | None:
    """When the round `ends`, or the seconds `left` during a pause."""
    activity = room.lesson.activity
    return {"ends": activity.ends, "left": activity.left} if activity.timed else None
