"""Setting a class doing something, pausing it, and stopping it.

The caller of each function holds the class's lock.
"""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from time import time
from typing import Any

from waterbug.coach.experiments import plans_for
from waterbug.coach.patterns import pattern_of
from waterbug.coach.players import HUMAN
from waterbug.core.errors import WaterbugError
from waterbug.core.game import DICE
from waterbug.core.i18n import _, ngettext
from waterbug.core.tutor import tutor_of
from waterbug.play.live import LiveMatch, open_match
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import Seat
from waterbug.store import classes as stored

from .charts import chart_id
from .open_class import Notice, OpenClass
from .state import Activity, Kind, Showing


def plan(kind: Kind, game: str, options: Mapping[str, object], position: str | None) -> Activity:
    """An activity at a game, with everything that the teacher typed checked and tidied."""
    match = open_match(game, options, position)
    if match.over:
        raise WaterbugError(_("The game is already over in that position."))
    start = None if position is None else match.game.text(match.start, full=True)
    return Activity(kind, match.game.about.id, match.game.options, start)


async def switch_to(
    room: OpenClass,
    activity: Activity,
    showing: Showing,
    lives: Sequence[LiveMatch] = (),
    subject: str = "",
    **more: Any,
) -> None:
    """Go on to an activity. Games that were left unfinished stay so, and do not count."""
    ending = room.lesson.activity
    fields = {
        "previous": replace(ending, places={}, values={}) if ending.game else room.lesson.previous,
        "open": True,
        "paused": False,
        "activity": activity,
        "serial": room.lesson.serial + 1,
        "rounds": activity.round or room.lesson.rounds,
        "showing": showing,
        "subject": subject,
    }
    await room.change(stored.clear_votes(room.code), begin=lives, **(fields | more))
    room.votes.clear()


def at_stake(room: OpenClass) -> str:
    """What ending the activity now would throw away, as a question; empty if nothing."""
    activity = room.lesson.activity
    if activity.kind == "poll" and activity.stage == "voting" and room.votes:
        return _("The votes have not been shown, and will be lost. Go on?")
    begun = sum(
        any(not step.move.startswith(DICE) for step in live.match.steps)
        for live in room.tables.matches.values()
        if live.to_move and not (live.record.policy.practice or live.closed)
    )
    question = ngettext(
        "{count} game is not finished, and will not count. Go on?",
        "{count} games are not finished, and will not count. Go on?",
        begun,
    )
    return question.format(count=begun) if begun else ""


async def stop(room: OpenClass) -> None:
    """End the activity. After a round, the projector shows its chart."""
    showing: Showing = "chart" if room.lesson.activity.has_chart else "join"
    await switch_to(room, Activity(), showing, open=room.lesson.open)


async def end_lesson(room: OpenClass) -> None:
    """Let the pupils' browsers go, and put the switches back for next time."""
    off = dict.fromkeys(("open", "locked", "undo", "hints", "analysis"), False)
    await switch_to(room, Activity(), "join", (), "", **off)
    room.notices = {ask.player: Notice("unanswered", number) for number, ask in room.asks.items()}
    room.asks.clear()
    room.neighbours.clear()


async def set_switches(room: OpenClass, switches: Mapping[str, bool]) -> None:
    """Change some of the lesson's switches. A pause holds the timer too."""
    if switches.get("open") is False:
        await end_lesson(room)
        return
    activity, paused = room.lesson.activity, switches.get("paused", room.lesson.paused)
    if paused and activity.ends is not None:
        activity = replace(activity, ends=None, left=max(0.0, activity.ends - time()))
    elif room.lesson.paused and not paused and activity.left is not None:
        activity = replace(activity, ends=time() + activity.left, left=None)
    fields: dict[str, Any] = {**switches, "activity": activity}
    await room.change(**fields)


async def play_in_front(room: OpenClass, activity: Activity, teacher: str, opponent: str) -> None:
    """One game on the projector, with the teacher making the class's moves."""
    match = activity.match()
    players = [opponent] * match.game.seats
    players[match.start.seat - 1] = HUMAN
    seats = LiveMatch.new(teacher, match, players).record.seats
    await put_on_projector(room, activity, seats, MatchPolicy(undo=True, hints=True))


async def put_on_projector(
    room: OpenClass, activity: Activity, seats: Sequence[Seat], policy: MatchPolicy
) -> None:
    """Begin an activity that is one match, which counts as a round."""
    number = room.lesson.rounds + 1
    live = LiveMatch.seated(room.code, activity.match(), seats, policy, number)
    await switch_to(room, replace(activity, round=number), "match", [live], live.record.id)


async def play_on_paper(room: OpenClass, activity: Activity) -> None:
    """Put up a chart for games played away from the screen."""
    await switch_to(room, activity, "chart", subject=chart_id(activity.match()))


async def set_puzzles(room: OpenClass, activity: Activity, seed: int | None) -> None:
    """Send everybody to the same puzzles."""
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    await switch_to(room, replace(activity, seed=seed), "join")


async def set_study(room: OpenClass, activity: Activity, sheet: int) -> None:
    """Send everybody to a pattern, an experiment or a board to explore, if the game has it."""
    if activity.kind == "patterns":
        pattern_of(tutor_of(activity.rules).patterns(), sheet)
        activity = replace(activity, sheet=sheet)
    elif activity.kind == "experiments" and not plans_for(activity.rules):
        raise WaterbugError(_("Experiments are for dice games with two players."))
    await switch_to(room, activity, "join")
