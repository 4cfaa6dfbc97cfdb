"""Who is in a class, and on which device.

The caller of each function holds the class's lock.
"""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, NotAllowedError, NotFoundError
from waterbug.play.nicknames import new_nickname
from waterbug.store import classes as stored
from waterbug.store.classes import Pupil

from . import seating
from .open_class import Ask, Notice, OpenClass

MOST_PUPILS = 300
MOST_ON_A_DEVICE = 2


async def join(room: OpenClass, player: str, sharing: bool) -> Pupil:
    """The pupil at a browser, who is new unless it has one and is not now `sharing`."""
    _check_open(room)
    here = room.at(player)
    if here and not sharing:
        return here[0]
    if not here and was_removed(room, player):
        raise NotAllowedError(_("Your teacher has taken you out of this class."))
    if room.lesson.locked:
        raise NotAllowedError(_("This class is locked. Ask your teacher to let you in."))
    _check_space(here)
    if len(room.pupils) >= MOST_PUPILS:
        raise LimitError(_("This class is full, with {most} children.").format(most=MOST_PUPILS))
    nickname = new_nickname(pupil.nickname for pupil in room.pupils.values())
    pupil = Pupil(len(room.pupils) + 1, nickname, player)
    await room.database.commit(stored.save_pupil(room.code, pupil))
    _enter(room, pupil)
    withdraw(room, player)
    return pupil


def was_removed(room: OpenClass, player: str) -> bool:
    """Whether the teacher removed a child who was using a browser."""
    return any(pupil.removed and pupil.player == player for pupil in room.pupils.values())


def notice_for(room: OpenClass, player: str) -> str:
    """What has become of a browser's number, and what its child can do now; or nothing."""
    notice = room.notices.get(player)
    if not notice and not room.at(player) and was_removed(room, player):
        notice = Notice("removed", 0)
    if not notice:
        return ""
    if notice.what == "removed" and not room.at(player):
        return _("Your teacher has taken you out of this class. Is that a mistake? Tell them.")
    return {
        "refused": _("Your teacher said no to number {number}. Check your number with them."),
        "moved": _("Number {number} is on another device now. If you need it here, ask for it."),
        "removed": _("Your teacher has taken number {number} out of this class."),
        "unanswered": _("The lesson ended before your teacher said yes. Ask again next time."),
    }[notice.what].format(number=notice.number)


def ask(room: OpenClass, player: str, number: int, sharing: bool) -> Pupil:
    """Ask the teacher to move a number to this browser."""
    _check_open(room)
    pupil, here = room.pupil(number), room.at(player)
    if pupil not in here:
        _check_space(here if sharing else [])
        # Else the teacher, who has just seen one child ask, could let in another.
        if (first := room.asks.get(number)) and first.player != player:
            raise NotAllowedError(
                _("Somebody has asked for that number already. Tell your teacher.")
            )
        withdraw(room, player)
        room.asks[number] = Ask(player, sharing)
        room.touch()
    return pupil


async def answer(room: OpenClass, number: int, approved: bool) -> None:
    """The teacher's yes or no. With a yes, the old device loses the seat and the new one has it."""
    if not (asked := room.asks.get(number)):
        raise NotFoundError(_("Nobody is asking for that number now."))
    if approved:
        here = room.at(asked.player)
        for other in here[MOST_ON_A_DEVICE - 1 if asked.sharing else 0 :]:
            await _leave(room, other._replace(player=None))
        old = room.pupils[number]
        pupil = old._replace(player=asked.player, removed=False)
        if room.at(asked.player):
            # One screen shows one game, so they join their partner's at its rematch.
            await seating.vacate(room, number, stored.save_pupil(room.code, pupil))
        else:
            await seating.sit_down(room, pupil, stored.save_pupil(room.code, pupil))
        _enter(room, pupil)
        if old.player and old.player != asked.player and not old.removed:
            room.notices[old.player] = Notice("moved", number)
        room.notices.pop(asked.player, None)
    else:
        room.notices[asked.player] = Notice("refused", number)
    del room.asks[number]
    room.touch()


async def remove(room: OpenClass, number: int) -> None:
    """Take a child out of the class. They can come back only with the teacher's approval."""
    pupil = room.pupil(number)
    await _leave(room, pupil._replace(removed=True))
    if pupil.player:
        room.notices[pupil.player] = Notice("removed", number)


async def _leave(room: OpenClass, pupil: Pupil) -> None:
    changes = stored.save_pupil(room.code, pupil), stored.set_vote(room.code, pupil.number, None)
    await seating.vacate(room, pupil.number, *changes)
    room.pupils[pupil.number] = pupil
    room.votes.pop(pupil.number, None)
    room.touch()


def _enter(room: OpenClass, pupil: Pupil) -> None:
    room.pupils[pupil.number] = pupil
    room.presence.hear(pupil.player or "")
    room.touch()


def withdraw(room: OpenClass, player: str) -> None:
    """Forget what a browser asked for, and the last answer that it was given."""
    room.asks = {number: asked for number, asked in room.asks.items() if asked.player != player}
    room.notices.pop(player, None)


def _check_open(room: OpenClass) -> None:
    if not room.lesson.open:
        raise NotAllowedError(_("This class is not open now. Ask your teacher."))


def _check_space(here: list[Pupil]) -> None:
    if len(here) >= MOST_ON_A_DEVICE:
        raise NotAllowedError(_("Two children are on this device already."))
