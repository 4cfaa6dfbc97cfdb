"""Games of right answers, played round a circle: skipping the absent, and streaks.

The caller of each function holds the class's lock.
"""

from __future__ import annotations

from waterbug.core.game import AWAY
from waterbug.core.match import Match
from waterbug.core.strategy import strategy_of
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import SKIP, LogEntry

from .open_class import OpenClass
from .seating import seat_of, units

SKIP_SECONDS = 1.0
FORFEIT_SECONDS = 20.0
"""How long the last child who is here waits for the only others still in."""
READING_SECONDS = 3.0
"""A slip stays on the screen for this long before a new streak starts."""


async def skip_the_absent(room: OpenClass) -> None:
    """Pass over a child who is not connected. They stay in, unless that leaves nobody to play."""
    for live in room.tables.games():
        mover, match = live.mover, live.match
        if not mover or mover.level or room.presence.connected(mover.player):
            continue
        out = match.game.out(match.state)
        still_in = (seat for n, seat in enumerate(live.record.seats, 1) if n not in out)
        here = sum(bool(seat.level) or room.presence.connected(seat.player) for seat in still_in)
        waited = room.tables.age(live)
        if here > 1 and waited >= SKIP_SECONDS:
            await room.matches.intervene(live.record.id, live.version, SKIP)
        elif here == 1 and waited >= FORFEIT_SECONDS:
            await room.matches.intervene(live.record.id, live.version, LogEntry("move", AWAY))


async def keep_counting(room: OpenClass) -> None:
    """Start a streak for each child who is out, or has no circle, or has just ended a streak."""
    tables, activity, fresh = room.tables, room.lesson.activity, []
    here = (pupil for pupil in room.roll() if room.presence.connected(pupil.player))
    for unit in units(pupil for pupil in here if pupil.number not in tables.resting):
        circle = next(filter(None, map(tables.main_of, unit)), None)
        if circle and not _all_out(circle, unit):
            continue
        last = tables.matches.get(tables.practice.get(unit[0], ""))
        if last:
            tables.streaks[unit[0]] = max(tables.streaks.get(unit[0], 0), last.streak)
            if not last.match.over or tables.age(last) < READING_SECONDS:
                continue
        elif circle and tables.age(circle) < READING_SECONDS and _just_out(circle, unit):
            continue
        source = last or circle
        before = source.match if source else activity.match()
        # After a slip the answer has been shown, so the count goes on from the next number.
        state = before.state
        if last:
            slipped = before.steps[-1].before
            state = before.game.after(
                slipped, strategy_of(before.game).rule_of_thumb(slipped) or ""
            )
        alone = Match(before.game.changed({"players": 1}), before.game.write_position(state))
        seats = [seat_of(room.pupils[unit[0]], 1)]
        policy = MatchPolicy(practice=True)
        fresh.append(LiveMatch.seated(room.code, alone, seats, policy, activity.round))
    await room.begin(fresh)


def _all_out(circle: LiveMatch, unit: tuple[int, ...]) -> bool:
    match = circle.match
    theirs = {n for n, seat in enumerate(circle.record.seats, 1) if seat.pupil in unit}
    return not match.over and theirs <= match.game.out(match.state)


def _just_out(circle: LiveMatch, unit: tuple[int, ...]) -> bool:
    steps = circle.match.steps
    return bool(steps) and circle.record.seats[steps[-1].before.seat - 1].pupil in unit
