"""Games of right answers, played round a circle: skipping the absent, and streaks."""

from __future__ import annotations

from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.seats import seat_of
from waterbug.core.game import AWAY
from waterbug.core.match import Match
from waterbug.core.strategy import strategy_of
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import SKIP, LogEntry

from . import matchmaking
from .seating import RoundSeating, units

SKIP_SECONDS = 1.0
FORFEIT_SECONDS = 20.0
"""How long the last child who is here waits for the only others still in."""
READING_SECONDS = 3.0
"""A slip stays on the screen for this long before a new streak starts."""


async def skip_the_absent(classroom: OpenClass) -> None:
    """Pass over a child who is not connected. They stay in, unless that leaves nobody to play."""
    connected = classroom.presence.connected
    for live in classroom.state.activity.boards(classroom):
        mover, match = live.mover, live.match
        if not mover or mover.level or connected(mover.player):
            continue
        out = match.game.out(match.state)
        still_in = (seat for n, seat in enumerate(live.record.seats, 1) if n not in out)
        here = sum(bool(seat.level) or connected(seat.player) for seat in still_in)
        if here > 1 and classroom.age(live) >= SKIP_SECONDS:
            await classroom.service.intervene(live.record.id, live.version, SKIP)
        elif here == 1 and classroom.age(live) >= FORFEIT_SECONDS:
            await classroom.service.intervene(live.record.id, live.version, LogEntry("move", AWAY))


async def keep_counting(classroom: OpenClass) -> None:
    """Start a streak for each child who is out, or has no circle, or has just ended a streak."""
    seating, fresh = RoundSeating.of(classroom), []
    here = (it for it in classroom.state.members if classroom.presence.connected(it.player))
    away = {*seating.resting, *classroom.state.apart}
    for unit in units(pupil for pupil in here if pupil.number not in away):
        circle = next(filter(None, (classroom.progress(number).match for number in unit)), None)
        if circle and not _all_out(circle, unit):
            continue
        if last := classroom.progress(unit[0]).practice:
            if not last.match.over or classroom.age(last) < READING_SECONDS:
                continue
        elif circle and classroom.age(circle) < READING_SECONDS and _just_out(circle, unit):
            continue
        source = last or circle
        before = source.match if source else seating.setup.match()
        game, position = before.game, before.state
        if last:  # After a slip the answer has been shown, so the count goes on from the next.
            slipped = before.steps[-1].before
            position = game.after(slipped, strategy_of(game).rule_of_thumb(slipped) or "")
            if game.result(position):  # A downward count has run out.
                position = game.start()
        alone = Match(game.changed({"players": 1}), game.write_position(position))
        seats, policy = [seat_of(classroom.state.pupils[unit[0]], 1)], MatchPolicy(practice=True)
        fresh.append(LiveMatch.seated(classroom.code, alone, seats, policy, seating.round))
    await matchmaking.begin(classroom, seating, fresh)


def _all_out(circle: LiveMatch, unit: tuple[int, ...]) -> bool:
    match = circle.match
    theirs = {n for n, seat in enumerate(circle.record.seats, 1) if seat.pupil in unit}
    return not match.over and theirs <= match.game.out(match.state)


def _just_out(circle: LiveMatch, unit: tuple[int, ...]) -> bool:
    steps = circle.match.steps
    return bool(steps) and circle.record.seats[steps[-1].before.seat - 1].pupil in unit
