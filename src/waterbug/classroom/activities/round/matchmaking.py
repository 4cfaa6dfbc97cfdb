"""Finding matches in a round: for a group, for a rematch, and for latecomers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.seats import badges_for, counts_alone, seat_of, seat_range
from waterbug.coach.players import DEFAULT_LEVEL
from waterbug.core.badges import COLOURS
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import Seat
from waterbug.store.classes import Pupil

from .pairing import Unit, group_sizes, in_order
from .seating import RoundSeating, units


class _NoSpareSeatError(Exception):
    """The bot whose seat was wanted has just gone out, or ended the game."""


def sizes_for(seating: RoundSeating, children: int) -> list[int]:
    """The sizes of the groups that some children make."""
    return group_sizes(children, seating.least, seating.most, seat_range(seating.setup.rules)[-1])


def match_for(
    classroom: OpenClass, seating: RoundSeating, order: Sequence[int | None]
) -> LiveMatch:
    """A match for children in order of play. None stands for a bot, as does a missing child."""
    seats = seating.least if seating.least == seating.most else 2
    order = [*order, *[None] * (seats - len(order))]
    match, badges = seating.setup_for(order).match(len(order)), badges_for(order)
    seated = []
    for seat in range(1, len(order) + 1):
        place = (seat - match.start.seat) % len(order)
        number, badge = order[place], badges[place]
        bot = Seat(None, DEFAULT_LEVEL, badge)
        seated.append(seat_of(classroom.state.pupils[number], badge) if number else bot)
    return LiveMatch.seated(classroom.code, match, seated, MatchPolicy(), seating.round)


async def begin(classroom: OpenClass, seating: RoundSeating, lives: Sequence[LiveMatch]) -> None:
    """Go on from a seating, with some new matches added to it."""
    if lives or seating is not classroom.state.activity:
        state = replace(classroom.state, activity=seating.seated(classroom, lives))
        await classroom.save(state, through=partial(classroom.service.begin_all, lives))


async def rematch(classroom: OpenClass, live: LiveMatch) -> None:
    """Play a game again, with the next child starting and without those who have gone."""
    seating, state = RoundSeating.of(classroom), classroom.state
    members, ready = seating.members(live), {pupil.number for pupil in _ready(classroom)}
    seats, first = live.record.seats, live.match.start.seat
    turn = [seats[(first + step) % len(seats)].pupil for step in range(len(seats))]
    staying = [number for number in turn if number in members and number in ready]
    mates = (mate.number for n in staying for mate in state.pupils_at(state.pupils[n].player))
    joining = [number for number in dict.fromkeys(mates) if number not in staying]
    flexible = seating.least < seating.most
    if flexible:
        space = min(seating.most + 2, seat_range(live.match.game)[-1]) - len(staying + joining)
        for unit in _waiting(classroom):
            if staying and len(unit) <= space and unit[0] not in joining:
                joining, space = [*joining, *unit], space - len(unit)
    playing: list[int | None] = [*staying, *joining]
    if len(playing) == 1 and seating.most > 1:
        # Alone: with another lone child if there is one, or else against the computer again.
        again = not _with_spare_seats(classroom) and not _waiting(classroom) and len(members) == 1
        playing = [number if number in staying else None for number in turn] if again else []
    fits = playing and len(playing) <= max(seating.most + 2 * flexible, 2)
    lives = [match_for(classroom, seating, playing)] if fits else []
    await begin(classroom, seating.without_match(live), lives)
    await seat_latecomers(classroom)


async def seat_latecomers(classroom: OpenClass) -> None:
    """Find a game for everybody who is here and has none."""
    if not (waiting := _waiting(classroom)):
        return
    for unit in list(waiting):
        mates = classroom.state.pupils_at(classroom.state.pupils[unit[0]].player)
        beside = next(filter(None, (classroom.progress(mate.number).match for mate in mates)), None)
        free = [live for live in _with_spare_seats(classroom) if beside in (None, live)]
        alone = len(unit) == 1 and (beside or len(waiting) % 2)
        # A child whose device is in a game already waits for that game's rematch.
        if (alone and free and await _replace_bot(classroom, free[0], unit[0])) or beside:
            waiting.remove(unit)
    seating, children = RoundSeating.of(classroom), sum(map(len, waiting))
    fixed = seating.least == seating.most
    if children % seating.most if fixed else children == 1:  # A bot would make up the numbers.
        waiting = [*waiting, *_left_alone(classroom)[:1]]
        children = sum(map(len, waiting))
    enough = seating.least if seating.main else min(2, seating.most)
    if counts_alone(seating.setup.rules) and children < enough:
        return  # They count on their own until a circle starts again.
    groups = in_order(waiting, sizes_for(seating, children))
    await begin(classroom, seating, [match_for(classroom, seating, group) for group in groups])


async def _replace_bot(classroom: OpenClass, live: LiveMatch, number: int) -> bool:
    def choose(now: LiveMatch) -> dict[int, Seat]:
        seats, spare = now.record.seats, _spare_seats(now)
        if not spare:
            raise _NoSpareSeatError
        numbered = len(seats) > len(COLOURS)
        seat = min(spare, key=lambda n: not numbered or seats[n - 1].badge != number)
        return {seat: seat_of(state.pupils[number], number if numbered else seats[seat - 1].badge)}

    seating = RoundSeating.of(classroom).with_seat(classroom, number, live)
    state = replace(classroom.state, activity=seating)
    try:
        await classroom.save(
            state, through=partial(classroom.service.reseat, live.record.id, choose)
        )
    except _NoSpareSeatError:
        return False
    return True


def _spare_seats(live: LiveMatch) -> list[int]:
    """The seats of bots that only make up the numbers, and are still in."""
    match = live.match
    spare = [n for n, seat in enumerate(live.record.seats, 1) if seat.level and not seat.pupil]
    return [n for n in spare if live.to_move and n not in match.game.out(match.state)]


def _with_spare_seats(classroom: OpenClass) -> list[LiveMatch]:
    return [live for live in classroom.state.activity.boards(classroom) if _spare_seats(live)]


def _left_alone(classroom: OpenClass) -> list[Unit]:
    """The children who are here, at a finished game that no other child is at."""
    members = RoundSeating.of(classroom).members
    here = units(pupil for pupil in _ready(classroom) if classroom.presence.connected(pupil.player))
    at = ((unit, classroom.progress(unit[0]).match) for unit in here if len(unit) == 1)
    return [unit for unit, live in at if live and not live.to_move and members(live) == [*unit]]


def _ready(classroom: OpenClass) -> list[Pupil]:
    away = {*RoundSeating.of(classroom).resting, *classroom.state.apart}
    return [pupil for pupil in classroom.present() if pupil.number not in away]


def _waiting(classroom: OpenClass) -> list[Unit]:
    seated = RoundSeating.of(classroom).main
    return units(pupil for pupil in _ready(classroom) if pupil.number not in seated)
