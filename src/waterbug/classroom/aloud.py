"""A count said aloud: the projector keeps it, and the teacher judges each answer.

The caller of each function holds the class's lock.
"""

from __future__ import annotations

from dataclasses import replace
from time import time
from typing import Literal

from waterbug.core.errors import WaterbugError
from waterbug.core.game import MISS, TIMEOUT
from waterbug.core.i18n import _
from waterbug.core.strategy import strategy_of
from waterbug.play.errors import HaltedError, StaleVersionError
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import SKIP, UNSKIP, LogEntry, Seat

from . import activities
from .names import label
from .open_class import OpenClass
from .seating import badges_for, counts_alone, seat_range
from .state import Activity

Verdict = Literal["right", "wrong", "skip", "undo", "start"]


async def start(room: OpenClass, activity: Activity, teacher: str, whole_class: bool) -> None:
    """Begin a count. With as many players as the class has children, they go by their numbers."""
    game, roll = activity.rules, room.roll()
    if not counts_alone(game):
        raise WaterbugError(_("{game} cannot be played aloud.").format(game=game.name))
    if whole_class and len(roll) > 1:
        game = game.changed({"players": min(len(roll), seat_range(game)[-1])})
    if len(roll) == game.seats:
        badges = badges_for([pupil.number for pupil in roll])
        named = zip(badges, map(label, roll), strict=True)
        seats = [Seat(teacher, None, badge, name=name) for badge, name in named]
    else:
        seats = [Seat(teacher, None, badge) for badge in range(1, game.seats + 1)]
    activity = replace(activity, options=game.options, left=game.time_limit())
    await activities.put_on_projector(room, activity, seats, MatchPolicy(aloud=True, undo=False))


def owed(live: LiveMatch) -> str:
    """The right answer now."""
    return strategy_of(live.match.game).rule_of_thumb(live.match.state) or ""


async def judge(room: OpenClass, version: int, verdict: Verdict) -> None:
    """The teacher's tap. Any but `undo` gives the next child the whole time on the clock."""
    if room.lesson.activity.kind != "spoken":
        raise HaltedError(_("The class is not counting aloud now."))
    (live,) = room.tables.matches.values()
    if verdict != "undo" and live.match.over:
        raise HaltedError(_("The game is over."))
    if verdict != "start":
        live = await room.matches.intervene(live.record.id, version, _entry(live, verdict))
    elif version != live.version:
        raise StaleVersionError
    await _set_clock(room, live, running=verdict != "undo")


async def tick(room: OpenClass) -> None:
    """Put out a child whose time has run out. The clock then waits, so that no others follow."""
    activity = room.lesson.activity
    if activity.kind == "spoken" and activity.ends and time() >= activity.ends:
        (live,) = room.tables.matches.values()
        if live.to_move:
            live = await room.matches.intervene(
                live.record.id, live.version, LogEntry("move", TIMEOUT)
            )
        await _set_clock(room, live, running=False)


def _entry(live: LiveMatch, verdict: Verdict) -> LogEntry:
    if verdict == "undo":
        skipped = live.turns[-1:] == ["skip"]
        return UNSKIP if skipped else LogEntry("undo", str(live.match.undo_length()))
    return (
        SKIP if verdict == "skip" else LogEntry("move", owed(live) if verdict == "right" else MISS)
    )


async def _set_clock(room: OpenClass, live: LiveMatch, running: bool) -> None:
    if not (limit := live.match.game.time_limit()):
        room.touch()
        return
    ends = time() + limit if live.to_move and running and not room.lesson.paused else None
    left = limit if live.to_move and not ends else None
    await room.change(activity=replace(room.lesson.activity, ends=ends, left=left))
