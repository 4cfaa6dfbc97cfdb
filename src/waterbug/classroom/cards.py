"""Printed cards, each with a code that signs one child in on any device, at any address.

A code is stored as it is printed, so that the same card can be printed again.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from secrets import compare_digest

from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError
from waterbug.store.classes import Pupil

from . import roster
from .names import new_code, read_code
from .open_class import OpenClass
from .state import ClassState

CARD_LENGTH = 8


async def issue(classroom: OpenClass) -> None:
    """Give a card to each pupil who has none. The others keep theirs."""
    if lacking := [pupil.number for pupil in classroom.state.members if not pupil.card]:
        await renew(classroom, lacking)


async def renew(classroom: OpenClass, numbers: Iterable[int]) -> None:
    """Give some pupils new cards. Their old ones stop working."""
    state = classroom.state
    new = {number: state.pupil(number)._replace(card=new_code(CARD_LENGTH)) for number in numbers}
    await classroom.save(replace(state, pupils={**state.pupils, **new}))


def holder(state: ClassState, typed: str) -> Pupil | None:
    """The pupil whose card has a code."""
    code, carded = read_code(typed).encode(), state.pupils.values()
    return next((it for it in carded if it.card and compare_digest(it.card.encode(), code)), None)


async def sign_in(classroom: OpenClass, player: str, typed: str, sharing: bool) -> Pupil:
    """Move a card's number to a browser. Only a removed child's waits for the teacher."""
    if not (pupil := holder(classroom.state, typed)):
        raise NotFoundError(_("That card does not work here. Check it, or ask your teacher."))
    if pupil.removed:
        return await roster.ask_to_rejoin(classroom, player, pupil.number, sharing)
    await roster.move(classroom, pupil.number, player, sharing)
    return classroom.state.pupils[pupil.number]
