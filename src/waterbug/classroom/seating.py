"""Seats in a round: making a group's match, rematches, latecomers, and bots that stand in.

The caller of each function holds the class's lock.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from waterbug.coach.players import DEFAULT_LEVEL
from waterbug.core.badges import COLOURS
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.options import NumberOption
from waterbug.play.errors import NotFoundError
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import Seat
from waterbug.store.classes import Pupil
from waterbug.store.database import Change

from .names import label
from .open_class import OpenClass
from .pairing import Unit, group_sizes, in_order
from .state import Activity


def seat_range(game: Game[Any]) -> range:
    """How many players a game can have."""
    option = game.option_table().get("players")
    if isinstance(option, NumberOption):
        return range(option.least, option.most + 1)
    return range(game.seats, game.seats + 1)


def counts_alone(game: Game[Any]) -> bool:
    """Whether a game is one of right answers, which a child can go on giving with nobody else."""
    return game.free_entry and 1 in seat_range(game)


def units(pupils: Iterable[Pupil]) -> list[Unit]:
    """The children on each device."""
    devices = defaultdict(list)
    for pupil in pupils:
        devices[pupil.player].append(pupil.number)
    return list(map(tuple, devices.values()))


def sizes_for(activity: Activity, children: int) -> list[int]:
    """The sizes of the groups that some children make in a round."""
    limit = seat_range(activity.rules)[-1]
    return group_sizes(children, activity.least, activity.most, limit)


def seat_of(pupil: Pupil, badge: int) -> Seat:
    """A pupil's seat."""
    return Seat(pupil.player, None, badge, pupil.number, label(pupil))


def badges_for(order: Sequence[int | None]) -> list[int]:
    """The badges of some children, where None is a bot.

    Colours go by number, so each child keeps theirs while the same children replay. With too many
    players for colours the badge is written on the piece, so it is the child's own number.
    """
    if len(order) > len(COLOURS):
        spare = count(max(number or 0 for number in order) + 1)
        return [number or next(spare) for number in order]
    by_number = sorted(range(len(order)), key=lambda place: (not order[place], order[place] or 0))
    return [by_number.index(place) + 1 for place in range(len(order))]


def table_for(room: OpenClass, activity: Activity, order: Sequence[int | None]) -> LiveMatch:
    """A match for children in order of play. None stands for a bot, as does a missing child."""
    seats = activity.least if activity.least == activity.most else 2
    order = [*order, *[None] * (seats - len(order))]
    match, badges = activity.match(len(order)), badges_for(order)
    seated = []
    for seat in range(1, len(order) + 1):
        place = (seat - match.start.seat) % len(order)
        number, badge = order[place], badges[place]
        bot = Seat(None, DEFAULT_LEVEL, badge)
        seated.append(seat_of(room.pupils[number], badge) if number else bot)
    return LiveMatch.seated(room.code, match, seated, MatchPolicy(), activity.round)


async def rematch(room: OpenClass, live: LiveMatch) -> None:
    """Play a finished game again, with the next child starting and without those who have gone."""
    tables, activity = room.tables, room.lesson.activity
    members, ready = tables.members(live), {pupil.number for pupil in _ready(room)}
    seats, first = live.record.seats, live.match.start.seat
    turn = [seats[(first + step) % len(seats)].pupil for step in range(len(seats))]
    staying = [number for number in turn if number in members and number in ready]
    mates = (mate.number for n in staying for mate in room.at(room.pupils[n].player))
    joining = [number for number in dict.fromkeys(mates) if number not in staying]
    if activity.least < activity.most:
        room_left = min(activity.most + 2, seat_range(live.match.game)[-1]) - len(staying + joining)
        for unit in _waiting(room):
            if staying and len(unit) <= room_left and unit[0] not in joining:
                joining, room_left = [*joining, *unit], room_left - len(unit)
    playing: list[int | None] = [*staying, *joining]
    if len(playing) == 1 and activity.most > 1:
        # Alone: with another lone child if there is one, or else against the computer again.
        again = not _stand_ins(room) and not _waiting(room) and len(members) == 1
        playing = [number if number in staying else None for number in turn] if again else []
    if playing and len(playing) <= max(activity.most + 2 * (activity.least < activity.most), 2):
        await room.begin([table_for(room, activity, playing)])
    for number in tables.members(live):
        del tables.main[number]
    tables.tidy()
    await fit_in(room)
    room.touch(members)


async def fit_in(room: OpenClass) -> None:
    """Find a game for everybody who is here and has none."""
    activity = room.lesson.activity
    if activity.kind != "round" or not (waiting := _waiting(room)):
        return
    for unit in list(waiting):
        mates = (room.tables.main_of(mate.number) for mate in room.at(room.pupils[unit[0]].player))
        beside = next(filter(None, mates), None)
        free = [live for live in _stand_ins(room) if beside in (None, live)]
        alone = len(unit) == 1 and (beside or len(waiting) % 2)
        # A child whose device is in a game already waits for that game's rematch.
        if (alone and free and await _replace_bot(room, free[0], unit[0])) or beside:
            waiting.remove(unit)
    children = sum(map(len, waiting))
    fixed = activity.least == activity.most
    if children % activity.most if fixed else children == 1:  # A bot would make up the numbers.
        waiting = [*waiting, *_left_alone(room)[:1]]
        children = sum(map(len, waiting))
    enough = activity.least if room.tables.main else min(2, activity.most)
    if counts_alone(activity.rules) and children < enough:
        return  # They count on their own until a circle starts again.
    groups = in_order(waiting, sizes_for(activity, children))
    await room.begin([table_for(room, activity, group) for group in groups])


async def hand_to_bot(room: OpenClass, number: int) -> None:
    """Have a bot play a pupil's seat until they are back."""
    live = room.tables.main_of(number)
    if not live or live.match.over:
        raise NotFoundError(_("That child is not in a game now."))
    await _change_seat(room, number, {"player": None, "level": DEFAULT_LEVEL})
    room.tables.resting.add(number)
    room.tables.practice.pop(number, None)
    room.touch()


async def sit_down(room: OpenClass, pupil: Pupil, *also: Change) -> None:
    """Give a pupil's seat to the browser that they are using now."""
    await _change_seat(room, pupil.number, {"player": pupil.player, "level": None}, *also)
    room.tables.resting.discard(pupil.number)
    room.tables.practice.pop(pupil.number, None)
    room.touch()


async def vacate(room: OpenClass, number: int, *also: Change) -> None:
    """Take a pupil out of their game for good. A bot has the seat until a latecomer does."""
    empty = {"player": None, "level": DEFAULT_LEVEL, "pupil": None, "name": ""}
    await _change_seat(room, number, empty, *also)
    for places in (room.tables.main, room.tables.practice):
        places.pop(number, None)
    room.tables.tidy()


async def _change_seat(room: OpenClass, number: int, fields: dict[str, Any], *also: Change) -> None:
    def choose(live: LiveMatch) -> dict[int, Seat]:
        seats = () if live.match.over else live.record.seats
        theirs = ((n, seat) for n, seat in enumerate(seats, 1) if seat.pupil == number)
        return {n: new for n, seat in theirs if (new := seat._replace(**fields)) != seat}

    if live := room.tables.main_of(number):
        await room.matches.reseat(live.record.id, choose, *also)
    else:
        await room.database.commit(*also)


async def _replace_bot(room: OpenClass, live: LiveMatch, number: int) -> bool:
    def choose(now: LiveMatch) -> dict[int, Seat]:
        pupil, seats = room.pupils[number], now.record.seats
        numbered = len(seats) > len(COLOURS)
        spare = sorted(
            _spare_seats(now), key=lambda n: not numbered or seats[n - 1].badge != number
        )
        return {n: seat_of(pupil, number if numbered else seats[n - 1].badge) for n in spare[:1]}

    live = await room.matches.reseat(live.record.id, choose)
    if seated := any(seat.pupil == number for seat in live.record.seats):
        room.tables.seat(live, [number])
        room.touch()
    return seated


def _spare_seats(live: LiveMatch) -> list[int]:
    """The seats of bots that only make up the numbers, and are still in."""
    match = live.match
    spare = [n for n, seat in enumerate(live.record.seats, 1) if seat.level and not seat.pupil]
    return [n for n in spare if live.to_move and n not in match.game.out(match.state)]


def _stand_ins(room: OpenClass) -> list[LiveMatch]:
    return [live for live in room.tables.games() if _spare_seats(live)]


def _left_alone(room: OpenClass) -> list[Unit]:
    """The children who are here, at a finished game that no other child is at."""
    tables = room.tables
    here = units(pupil for pupil in _ready(room) if room.presence.connected(pupil.player))
    at = ((unit, tables.main_of(unit[0])) for unit in here if len(unit) == 1)
    return [
        unit for unit, live in at if live and not live.to_move and tables.members(live) == [*unit]
    ]


def _ready(room: OpenClass) -> list[Pupil]:
    return [pupil for pupil in room.present() if pupil.number not in room.tables.resting]


def _waiting(room: OpenClass) -> list[Unit]:
    return units(pupil for pupil in _ready(room) if pupil.number not in room.tables.main)
