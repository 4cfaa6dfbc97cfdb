"""Who is in a class, and on which device."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from time import time
from typing import Any

from waterbug.coach.players import DEFAULT_LEVEL
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, LimitError, NotAllowedError, NotFoundError
from waterbug.play.live import LiveMatch
from waterbug.play.nicknames import new_nickname
from waterbug.play.record import Seat
from waterbug.store.classes import Pupil
from waterbug.store.pupil_traces import numbers_with_work

from .open_class import OpenClass
from .presence import LATELY_SECONDS
from .state import Claim, ClassState, NumberNotice

MOST_PUPILS = 300
MOST_ON_A_DEVICE = 2
MOST_CLAIMS = 5
"""To one number, at one time."""

_MOST_NOTICES = 2 * MOST_PUPILS
"""A card that goes from one made-up cookie to the next leaves one for each."""
_VACANT = {"player": None, "level": DEFAULT_LEVEL, "pupil": None, "name": ""}
"""A bot has the seat until a latecomer does."""


async def join(
    classroom: OpenClass,
    player: str,
    sharing: bool,
    make_room: Callable[[int], Awaitable[None]] | None = None,
) -> Pupil:
    """The pupil at a browser, who is new unless it has one and is not now `sharing`.

    `make_room` is told by how many a new one makes the class grow, and may refuse.
    """
    if classroom.state.last_at(player) and not sharing:
        return await _resume(classroom, player)
    state, here = classroom.state, classroom.state.pupils_at(player)
    _check_open(state)
    if not here and removed_at(state, player):
        raise NotAllowedError(_removed_words())
    if state.locked:
        raise NotAllowedError(_("This class is locked. Ask your teacher to let you in."))
    _check_space(len(here))
    spare = await _spare_pupil(classroom) if len(state.pupils) >= MOST_PUPILS else None
    if make_room:
        await make_room(0 if spare and not spare.removed else 1)
    if spare:
        await remove(classroom, spare.number)
        state = _without_notices_of(classroom.state, spare.number)
    nickname = new_nickname(pupil.nickname for pupil in state.pupils.values())
    number = spare.number if spare else state.last_number + 1
    pupil = Pupil(number, nickname, player, joined=0 if here else time())
    state = replace(_forgotten(state, player), last_number=max(number, state.last_number))
    classroom.presence.hear(player)
    await classroom.save(_with_pupils(state, pupil))
    return pupil


async def seat_latecomers(classroom: OpenClass) -> None:
    """Find something to do for whoever has just joined."""
    if not classroom.state.paused:
        await classroom.state.activity.seat_latecomers(classroom)


async def ask_to_rejoin(classroom: OpenClass, player: str, number: int, sharing: bool) -> Pupil:
    """Ask the teacher to move a number to this browser. If it is here, show that child's work."""
    state = classroom.state
    pupil, here = state.pupil(number), state.pupils_at(player)
    if pupil in state.last_at(player):
        await _resume(classroom, player)
        pupil = classroom.state.pupils[number]._replace(joined=time())
        await classroom.save(_with_pupils(classroom.state, pupil))
        return pupil
    _check_open(state)
    _check_space(len(here) if sharing else 0)
    state = _withdrawn(state, player)
    if len(state.claimants(number)) >= MOST_CLAIMS:
        message = _("{most} devices are asking for that number already. Tell your teacher.")
        raise LimitError(message.format(most=MOST_CLAIMS))
    await classroom.save(replace(state, claims={**state.claims, player: Claim(number, sharing)}))
    return pupil


async def sign_out(classroom: OpenClass, player: str) -> None:
    """Somebody else has a browser now. Its children keep their numbers and their work."""
    await step_away(classroom, player)
    await classroom.save(_forgotten(classroom.state, player))


async def step_away(classroom: OpenClass, player: str) -> None:
    """A browser has gone to another class."""
    for pupil in classroom.state.pupils_at(player):
        await _leave(classroom, classroom.state, pupil._replace(player=None, last_player=player))
    if player in classroom.state.claims:
        await withdraw(classroom, player)


async def withdraw(classroom: OpenClass, player: str) -> None:
    """Forget what a browser asked for, and the last answer that it was given."""
    await classroom.save(_withdrawn(classroom.state, player))


async def answer(classroom: OpenClass, number: int, approved: bool) -> None:
    """The teacher's yes to the one device that asks for a number, or no to all that do."""
    state = classroom.state
    if not (players := state.claimants(number)):
        raise NotFoundError(_("Nobody is asking for that number now."))
    if not approved:
        notice = NumberNotice("twice" if len(players) > 1 else "refused", number)
        for player in players:
            state = _with_notice(_withdrawn(state, player), player, notice)
        await classroom.save(state)
    elif len(players) > 1:
        raise HaltedError(_("More than one device asks for that number. Find out whose it is."))
    else:
        await move(classroom, number, players[0], state.claims[players[0]].sharing)


async def move(classroom: OpenClass, number: int, player: str, sharing: bool) -> None:
    """Put a pupil on a browser. The old device loses the seat, and the new one has it."""
    here = classroom.state.pupils_at(player)
    if classroom.state.pupils[number] in here:
        await ask_to_rejoin(classroom, player, number, sharing)
        return
    _check_space(len(here) if sharing else 0)
    for other in () if sharing else here:
        await _leave(classroom, classroom.state, other._replace(player=None))
    state, old = _forgotten(classroom.state, player), classroom.state.pupils[number]
    if old.browser:
        state = _with_notice(state, old.browser, NumberNotice("moved", number))
    for rival in state.claimants(number):
        state = _with_notice(_withdrawn(state, rival), rival, NumberNotice("moved", number))
    joined = 0 if state.pupils_at(player) else time()
    moved = old._replace(player=player, last_player=None, removed=False, joined=joined)
    await _arrive(classroom, state, moved)


async def remove(classroom: OpenClass, number: int) -> None:
    """Take a child out of the class. They can come back only with the teacher's approval."""
    state, pupil = classroom.state, classroom.state.pupil(number)
    if pupil.player:
        state = _with_notice(state, pupil.player, NumberNotice("removed", number))
    await _leave(classroom, state, pupil._replace(removed=True))


async def put_back(classroom: OpenClass, number: int) -> None:
    """Undo a removal. The child signs in again, at their last device or at any other."""
    state, pupil = classroom.state, classroom.state.pupil(number)
    if pupil.removed:
        state = _without_notices_of(state, number)
        last = pupil.player or pupil.last_player
        back = pupil._replace(removed=False, player=None, last_player=last)
        await classroom.save(_with_pupils(state, back))


async def hand_to_bot(classroom: OpenClass, number: int) -> None:
    """Have a bot play a pupil's seat until they are back."""
    state, live = classroom.state, classroom.progress(number).match
    if not live or live.match.over:
        raise NotFoundError(_("That child is not in a game now."))
    state = replace(state, activity=state.activity.with_resting(classroom, number, True))
    await _save_with_seat(classroom, state, number, player=None, level=DEFAULT_LEVEL)


async def give_up_seat(classroom: OpenClass, number: int) -> None:
    """A pupil goes off to do something else. A bot has their seat until another child does."""
    state = classroom.state
    state = replace(state, activity=state.activity.without_seat(classroom, number))
    await _save_with_seat(classroom, state, number, **_VACANT)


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
    if not here and (notice.what == "removed" if notice else removed_at(state, player)):
        return _removed_words()
    if not notice:
        return ""
    return {
        "refused": _("Your teacher said no to number {number}. Check your number with them."),
        "twice": _("More than one child tapped {number}. Tap it again only if it is yours."),
        "moved": _("Number {number} is on another device now. If you need it here, ask for it."),
        "removed": _("Your teacher has taken number {number} out of this class."),
        "unanswered": _("The lesson ended before your teacher said yes. Ask again next time."),
    }[notice.what].format(number=notice.number)


def removed_at(state: ClassState, player: str) -> list[Pupil]:
    """The children who were using a browser when they were removed, until another child has it."""
    return [pupil for pupil in state.pupils.values() if pupil.removed and pupil.player == player]


def _removed_words() -> str:
    return _("Your teacher has taken you out of this class. You can ask to come back.")


async def _spare_pupil(classroom: OpenClass) -> Pupil:
    """One who has gone and left no work, whose number a full class can give out again.

    Otherwise anybody with its code could fill a class for good, by making up cookies.
    """

    def is_about(pupil: Pupil) -> bool:
        # Of one who has just joined through another server, this one may not have heard yet.
        return classroom.presence.lately(pupil.player) or time() - pupil.joined < LATELY_SECONDS

    state = classroom.state
    gone = [it for it in state.pupils.values() if it.removed or not (it.card or is_about(it))]
    kept = {claim.number for claim in state.claims.values()}
    if gone:
        kept |= await classroom.database.fetch(partial(numbers_with_work, state.code))
    if not (spare := [pupil for pupil in gone if pupil.number not in kept]):
        raise LimitError(_("This class is full, with {most} children.").format(most=MOST_PUPILS))
    return max(spare, key=lambda pupil: (pupil.removed, pupil.number))


async def _resume(classroom: OpenClass, player: str) -> Pupil:
    """Bring back the children who were at a browser before it went to another class."""
    for pupil in classroom.state.last_at(player):
        if not pupil.player:
            back = pupil._replace(player=player, last_player=None)
            await _arrive(classroom, _withdrawn(classroom.state, player), back)
    return classroom.state.pupils_at(player)[0]


async def _arrive(classroom: OpenClass, state: ClassState, pupil: Pupil) -> None:
    state, number, player = _with_pupils(state, pupil), pupil.number, pupil.player or ""
    classroom.presence.hear(player)
    if classroom.state.pupils_at(player):
        # One screen shows one game, so they join their partner's at its rematch.
        state = replace(state, activity=state.activity.without_seat(classroom, number))
        await _save_with_seat(classroom, state, number, **_VACANT)
    else:
        await _sit_down(classroom, state, number)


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
    latest = [(whose, it) for whose, it in notices.items() if it][-_MOST_NOTICES:]
    return replace(state, notices=dict(latest))


def _without_notices_of(state: ClassState, number: int) -> ClassState:
    others = {whose: it for whose, it in state.notices.items() if it.number != number}
    return replace(state, notices=others)


def _withdrawn(state: ClassState, player: str) -> ClassState:
    others = {whose: claim for whose, claim in state.claims.items() if whose != player}
    return _with_notice(replace(state, claims=others), player, None)


def _forgotten(state: ClassState, player: str) -> ClassState:
    """With nothing left of a browser's past: its claim, and the children who once had it."""
    away = (pupil for pupil in state.pupils.values() if pupil.last_player == player)
    past = (
        it._replace(player=None, last_player=None) for it in (*away, *removed_at(state, player))
    )
    return _with_pupils(_withdrawn(state, player), *past)


def _check_open(state: ClassState) -> None:
    if not state.open:
        raise NotAllowedError(_("This class is not open now. Ask your teacher."))


def _check_space(here: int) -> None:
    if here >= MOST_ON_A_DEVICE:
        raise NotAllowedError(_("Two children are on this device already."))
