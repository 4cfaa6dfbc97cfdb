"""Who is in a class, and on which device."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from time import time
from typing import Any

from waterbug.coach.players import DEFAULT_LEVEL
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, NotAllowedError, NotFoundError
from waterbug.play.live import LiveMatch
from waterbug.play.nicknames import new_nickname
from waterbug.play.record import Seat
from waterbug.store.classes import Pupil

from .open_class import OpenClass
from .state import ClassState, NumberNotice, RejoinRequest

MOST_PUPILS = 300
MOST_ON_A_DEVICE = 2

_VACANT = {"player": None, "level": DEFAULT_LEVEL, "pupil": None, "name": ""}
"""A bot has the seat until a latecomer does."""


async def join(classroom: OpenClass, player: str, sharing: bool) -> Pupil:
    """The pupil at a browser, who is new unless it has one and is not now `sharing`."""
    state = classroom.state
    _check_open(state)
    here = state.pupils_at(player)
    if here and not sharing:
        return here[0]
    if not here and _was_removed(state, player):
        raise NotAllowedError(_("Your teacher has taken you out of this class."))
    if state.locked:
        raise NotAllowedError(_("This class is locked. Ask your teacher to let you in."))
    _check_space(len(here))
    if len(state.pupils) >= MOST_PUPILS:
        raise LimitError(_("This class is full, with {most} children.").format(most=MOST_PUPILS))
    nickname = new_nickname(pupil.nickname for pupil in state.pupils.values())
    pupil = Pupil(state.last_number + 1, nickname, player, joined=time())
    state = replace(_withdrawn(state, player), last_number=pupil.number)
    classroom.presence.hear(player)
    await classroom.save(_with_pupils(state, pupil))
    return pupil


async def seat_latecomers(classroom: OpenClass) -> None:
    """Find something to do for whoever has just joined."""
    if not classroom.state.paused:
        await classroom.state.activity.seat_latecomers(classroom)


async def note_return(classroom: OpenClass, player: str) -> None:
    """A browser has come back to this class from another."""
    back = (pupil._replace(joined=time()) for pupil in classroom.state.pupils_at(player))
    await classroom.save(_with_pupils(classroom.state, *back))


async def ask_to_rejoin(classroom: OpenClass, player: str, number: int, sharing: bool) -> Pupil:
    """Ask the teacher to move a number to this browser."""
    state = classroom.state
    _check_open(state)
    pupil, here = state.pupil(number), state.pupils_at(player)
    if pupil not in here:
        _check_space(len(here) if sharing else 0)
        # Else the teacher, who has just seen one child ask, could let in another.
        if (first := state.rejoin_requests.get(number)) and first.player != player:
            raise NotAllowedError(
                _("Somebody has asked for that number already. Tell your teacher.")
            )
        state = _withdrawn(state, player)
        requests = {**state.rejoin_requests, number: RejoinRequest(player, sharing)}
        await classroom.save(replace(state, rejoin_requests=requests))
    return pupil


async def withdraw(classroom: OpenClass, player: str) -> None:
    """Forget what a browser asked for, and the last answer that it was given."""
    await classroom.save(_withdrawn(classroom.state, player))


async def answer(classroom: OpenClass, number: int, approved: bool) -> None:
    """The teacher's yes or no. With a yes, the old device loses the seat and the new one has it."""
    if not (asked := classroom.state.rejoin_requests.get(number)):
        raise NotFoundError(_("Nobody is asking for that number now."))
    player = asked.player
    if not approved:
        state = _withdrawn(classroom.state, player)
        await classroom.save(_with_notice(state, player, NumberNotice("refused", number)))
        return
    for other in classroom.state.pupils_at(player)[MOST_ON_A_DEVICE - 1 if asked.sharing else 0 :]:
        await _leave(classroom, classroom.state, other._replace(player=None))
    state, old = _withdrawn(classroom.state, player), classroom.state.pupils[number]
    if old.player and old.player != player and not old.removed:
        state = _with_notice(state, old.player, NumberNotice("moved", number))
    state = _with_pupils(state, old._replace(player=player, removed=False, joined=time()))
    classroom.presence.hear(player)
    if classroom.state.pupils_at(player):
        # One screen shows one game, so they join their partner's at its rematch.
        state = replace(state, activity=state.activity.without_seat(classroom, number))
        await _save_with_seat(classroom, state, number, **_VACANT)
    else:
        await _sit_down(classroom, state, number)


async def remove(classroom: OpenClass, number: int) -> None:
    """Take a child out of the class. They can come back only with the teacher's approval."""
    state, pupil = classroom.state, classroom.state.pupil(number)
    if pupil.player:
        state = _with_notice(state, pupil.player, NumberNotice("removed", number))
    await _leave(classroom, state, pupil._replace(removed=True))


async def hand_to_bot(classroom: OpenClass, number: int) -> None:
    """Have a bot play a pupil's seat until they are back."""
    state, live = classroom.state, classroom.progress(number).match
    if not live or live.match.over:
        raise NotFoundError(_("That child is not in a game now."))
    state = replace(state, activity=state.activity.with_resting(classroom, number, True))
    await _save_with_seat(classroom, state, number, player=None, level=DEFAULT_LEVEL)


async def hand_back(classroom: OpenClass, number: int) -> None:
    """Give a pupil their seat again."""
    await _sit_down(classroom, classroom.state, number)


async def come_back(classroom: OpenClass, player: str) -> None:
    """The children at a browser take their seats again from the bots that stood in."""
    for pupil in classroom.state.pupils_at(player):
        if classroom.progress(pupil.number).resting:
            await hand_back(classroom, pupil.number)


async def name_neighbour(classroom: OpenClass, own: int, other: int | None) -> None:
    """A child says whom they are sitting beside, if anybody."""
    state = classroom.state
    if other == own:
        raise WaterbugError(_("That is your own number. Type your neighbour’s."))
    neighbours = {child: beside for child, beside in state.neighbours.items() if child != own}
    if other is not None:
        neighbours[own] = state.pupil(other).number
    await classroom.save(replace(state, neighbours=neighbours))


async def note_device_test(classroom: OpenClass, sockets: bool) -> None:
    """A device says that it got through. It does not join."""
    await classroom.save(replace(classroom.state, device_test=sockets))


async def dismiss_notice(classroom: OpenClass, player: str) -> None:
    await classroom.save(_with_notice(classroom.state, player, None))


def notice_for(state: ClassState, player: str) -> str:
    """What has become of a browser's number, and what its child can do now; or nothing."""
    notice, here = state.notices.get(player), state.pupils_at(player)
    if not here and (notice.what == "removed" if notice else _was_removed(state, player)):
        return _("Your teacher has taken you out of this class. Is that a mistake? Tell them.")
    if not notice:
        return ""
    return {
        "refused": _("Your teacher said no to number {number}. Check your number with them."),
        "moved": _("Number {number} is on another device now. If you need it here, ask for it."),
        "removed": _("Your teacher has taken number {number} out of this class."),
        "unanswered": _("The lesson ended before your teacher said yes. Ask again next time."),
    }[notice.what].format(number=notice.number)


async def _leave(classroom: OpenClass, state: ClassState, pupil: Pupil) -> None:
    state = replace(state, activity=state.activity.without_pupil(classroom, pupil.number))
    await _save_with_seat(classroom, _with_pupils(state, pupil), pupil.number, **_VACANT)


async def _sit_down(classroom: OpenClass, state: ClassState, number: int) -> None:
    player = state.pupil(number).player
    state = replace(state, activity=state.activity.with_resting(classroom, number, False))
    await _save_with_seat(classroom, state, number, player=player, level=None)


async def _save_with_seat(
    classroom: OpenClass, state: ClassState, number: int, **fields: Any
) -> None:
    """Save a state together with a change to a pupil's seat, if they are in a game."""

    def choose(live: LiveMatch) -> dict[int, Seat]:
        seats = () if live.match.over else live.record.seats
        theirs = ((n, seat) for n, seat in enumerate(seats, 1) if seat.pupil == number)
        return {n: new for n, seat in theirs if (new := seat._replace(**fields)) != seat}

    live = classroom.progress(number).match
    reseat = partial(classroom.service.reseat, live.record.id, choose) if live else None
    await classroom.save(state, through=reseat)


def _with_pupils(state: ClassState, *pupils: Pupil) -> ClassState:
    return replace(state, pupils={**state.pupils, **{pupil.number: pupil for pupil in pupils}})


def _with_notice(state: ClassState, player: str, notice: NumberNotice | None) -> ClassState:
    notices = {**state.notices, player: notice}
    return replace(state, notices={whose: it for whose, it in notices.items() if it})


def _withdrawn(state: ClassState, player: str) -> ClassState:
    others = {n: asked for n, asked in state.rejoin_requests.items() if asked.player != player}
    return _with_notice(replace(state, rejoin_requests=others), player, None)


def _was_removed(state: ClassState, player: str) -> bool:
    return any(pupil.removed and pupil.player == player for pupil in state.pupils.values())


def _check_open(state: ClassState) -> None:
    if not state.open:
        raise NotAllowedError(_("This class is not open now. Ask your teacher."))


def _check_space(here: int) -> None:
    if here >= MOST_ON_A_DEVICE:
        raise NotAllowedError(_("Two children are on this device already."))
