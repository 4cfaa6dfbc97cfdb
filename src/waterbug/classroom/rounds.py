"""A round: everybody paired or grouped at one game, until the timer or the teacher ends it.

The caller of each function holds the class's lock.
"""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from time import monotonic, time
from typing import Literal

from waterbug.coach.players import write_player
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, not_in_class
from waterbug.play.live import LiveMatch
from waterbug.store import classes as stored

from . import activities, aloud, pairing, quiz_rounds, seating
from .open_class import OpenClass
from .presence import CONNECTED_SECONDS
from .state import Activity

REPLAY_SECONDS = 8.0
"""In a timed round, an ending stays on screen for this long before the rematch."""

Method = Literal["random", "neighbour"]


async def start(
    room: OpenClass,
    game: str,
    options: Mapping[str, object],
    position: str | None,
    method: Method = "random",
    by_hand: Sequence[Sequence[int]] = (),
    seconds: int | None = None,
) -> None:
    """End whatever the class is doing, and seat everybody who is here."""
    activity = activities.plan("round", game, options, position)
    least, most = _sizes(activity, options)
    ends = time() + seconds if seconds else None
    activity = replace(activity, round=room.lesson.rounds + 1, least=least, most=most, ends=ends)
    _check_groups(room, activity, by_hand)
    chosen = {number for group in by_hand for number in group}
    units = seating.units(pupil for pupil in room.present() if pupil.number not in chosen)
    sizes, rng = seating.sizes_for(activity, sum(map(len, units))), Random()
    if method == "neighbour":
        neighbours = room.neighbours if most > 1 else {}
        groups = pairing.in_order(pairing.beside(units, neighbours), sizes)
    else:
        past = await asyncio.to_thread(stored.seatings, room.database, room.code)
        met = pairing.meetings((game.round, game.pupils) for game in past if not game.practice)
        groups = await asyncio.to_thread(pairing.at_random, units, sizes, met, rng)
    orders = [*by_hand, *(rng.sample(group, len(group)) for group in groups)]
    lives = [seating.table_for(room, activity, order) for order in orders]
    await activities.switch_to(room, activity, "wall", lives)


async def play_again(room: OpenClass, match_id: str, player: str) -> LiveMatch:
    """A player's wish for a rematch. If a partner was quicker, it is the match that they began."""
    live, activity = (await room.matches.open(match_id, player)).live, room.lesson.activity
    if not (room.at(player) or player in room.teachers):
        raise not_in_class()
    if live.halted:
        raise HaltedError(_("Wait for your teacher."))
    if activity.kind == "spoken" and player in room.teachers:
        await aloud.start(room, replace(activity, ends=None), player, whole_class=False)
        return room.tables.matches[room.lesson.subject]
    if activity.kind != "round" and player in room.teachers:
        opponent = write_player(max(seat.level or 0 for seat in live.record.seats) or None)
        await activities.play_in_front(room, activity, player, opponent)
        return room.tables.matches[room.lesson.subject]
    for pupil in room.at(player):
        if room.tables.main.get(pupil.number) == match_id and live.match.over:
            room.tables.resting.discard(pupil.number)
            await seating.rematch(room, live)
    return room.match_of(player) or live


async def tick(room: OpenClass) -> None:
    """Do what time has made due."""
    activity, tables = room.lesson.activity, room.tables
    if activity.kind != "round" or room.lesson.paused:
        return
    if activity.ends and time() >= activity.ends:
        await activities.stop(room)
        return
    # Just after a restart, nobody has had time to be heard from.
    if monotonic() - room.opened < CONNECTED_SECONDS and room.resumed:
        return
    for live in tables.games() if activity.timed else ():
        here = any(room.presence.connected(seat.player) for seat in live.record.seats)
        current = live.record.id in tables.matches
        if here and current and not live.to_move and tables.age(live) >= REPLAY_SECONDS:
            await seating.rematch(room, live)
    await seating.fit_in(room)
    if seating.counts_alone(activity.rules):
        await quiz_rounds.keep_counting(room)
        await quiz_rounds.skip_the_absent(room)


async def resume(room: OpenClass) -> None:
    """After a restart, put everybody back at their tables."""
    current = room.lesson.activity.round
    if current is None:
        return
    past = await asyncio.to_thread(stored.seatings, room.database, room.code)
    latest = {
        (number, game.practice): game
        for game in past
        if game.round == current
        for number in game.pupils or (0,)  # A game on the projector has no pupils.
    }
    for game in filter(set(latest.values()).__contains__, past):
        live = (await room.matches.open(game.match_id)).live
        room.tables.seat(live)
        room.tables.resting |= {s.pupil for s in live.record.seats if s.pupil and s.level}
    for pupil in room.pupils.values():
        if pupil.removed or not pupil.player:
            room.tables.main.pop(pupil.number, None)
    room.resumed = True


def _sizes(activity: Activity, asked: Mapping[str, object]) -> tuple[int, int]:
    """The least and most children in a game."""
    game = activity.rules
    fixed = activity.position and "players" in game.options_for(
        activity.position.lower().split()[0]
    )
    if fixed or len(seating.seat_range(game)) == 1 or _names_seats(activity.position):
        return game.seats, game.seats
    if game.group_size and not any(key.strip().lower() == "players" for key in asked):
        return game.group_size
    return min(2, game.seats), game.seats


def _names_seats(position: str | None) -> bool:
    return "seat=" in (position or "") or "out=" in (position or "")


def _check_groups(room: OpenClass, activity: Activity, groups: Sequence[Sequence[int]]) -> None:
    fixed = activity.least == activity.most
    most = activity.most if fixed else seating.seat_range(activity.rules)[-1]
    seen: set[int] = set()
    for group in groups:
        if not 0 < len(group) <= most:
            message = _("Each group must have from 1 to {most} children.")
            raise WaterbugError(message.format(most=most))
        for pupil in map(room.pupil, group):
            if pupil.number in seen or pupil.removed:
                message = _("Number {number} is in two groups, or has been removed.")
                raise WaterbugError(message.format(number=pupil.number))
            seen.add(pupil.number)
            if apart := [mate for mate in room.at(pupil.player) if mate.number not in group]:
                message = _("Numbers {number} and {other} share a device, so keep them together.")
                raise WaterbugError(message.format(number=pupil.number, other=apart[0].number))
