"""The roll call: children tap their own numbers, and the teacher lets them all in at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from waterbug.store.classes import Pupil

from . import roster
from .open_class import OpenClass

Doubt = Literal["", "twice", "removed", "connected"]
"""Why a claim needs the teacher to look at it, if it does."""


def missing(classroom: OpenClass) -> list[Pupil]:
    """The pupils whose devices are not here. While there are any, a newcomer may be one of them."""
    return [it for it in classroom.state.members if not classroom.presence.answered(it.player)]


def missing_at(classroom: OpenClass, host: str) -> set[Pupil]:
    """The pupils whom a newcomer at a host may be: the missing, and those known at another."""
    hosts = classroom.presence.hosts
    elsewhere = (it for it in classroom.state.members if hosts.get(it.player, host) != host)
    return {*missing(classroom), *elsewhere}


def claimed(classroom: OpenClass) -> dict[int, Doubt]:
    """The numbers that are being asked for, in order."""
    state, presence = classroom.state, classroom.presence

    def doubt(pupil: Pupil, claims: int) -> Doubt:
        if claims > 1:
            return "twice"
        if pupil.removed:
            return "removed"
        own_claim = state.claims.get(pupil.player or "")
        given_up = own_claim and not own_claim.sharing
        return "connected" if presence.in_use(pupil.player) and not given_up else ""

    counts = Counter(claim.number for claim in state.claims.values())
    return {number: doubt(state.pupils[number], counts[number]) for number in sorted(counts)}


async def call(classroom: OpenClass) -> None:
    """Count everybody as missing until their device is next heard from, and project the way in."""
    calls = classroom.state.roll_calls + 1
    await classroom.save(replace(classroom.state, showing="join", subject="", roll_calls=calls))


async def admit(classroom: OpenClass, numbers: Collection[int] | None) -> list[int]:
    """Say yes to every claim that is in no doubt, or to those of them among some `numbers`."""
    clear = [number for number, doubt in claimed(classroom).items() if not doubt]
    chosen = [number for number in clear if numbers is None or number in numbers]
    for number in chosen:
        await roster.answer(classroom, number, True)
    return chosen
