"""A poll: one position, a vote from each child, then the votes, then the values.

The caller of each function that changes anything holds the class's lock.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from waterbug.core.errors import WaterbugError
from waterbug.core.game import TIMEOUT
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.play.errors import HaltedError, LimitError, NotAllowedError
from waterbug.store import classes as stored

from . import activities
from .open_class import OpenClass
from .state import Activity

MOST_HANDS = 300
_TRIES = 50
"""Dice that end the game before anybody has a choice are thrown afresh, up to this often."""


async def start(room: OpenClass, activity: Activity) -> None:
    """Ask the class for a move. Dice are thrown first, until there is something to choose."""
    match = _at_a_choice(activity, room.matches.dice)
    if match.over:
        raise WaterbugError(_("The game is already over in that position."))
    asked = replace(activity, position=match.game.text(match.state, full=True))
    await activities.switch_to(room, asked, "poll")


def _at_a_choice(activity: Activity, dice: Random) -> Match[Any]:
    for _try in range(_TRIES):
        match = activity.match()
        match.advance(dice)
        while strategy_of(match.game).kind is GameKind.DICE and len(match.legal_moves) == 1:
            match.play(match.legal_moves[0])
            match.advance(dice)
        if not match.over:
            break
    return match


def question(room: OpenClass) -> Match[Any]:
    """The position that the class is being asked about."""
    if room.lesson.activity.kind != "poll":
        raise HaltedError(_("There is no poll now."))
    return room.lesson.activity.match()


def next_voter(room: OpenClass, player: str) -> int:
    """Whose vote a browser's next one is. Two on a device take turns."""
    numbers = [pupil.number for pupil in room.at(player)]
    earliest = {number: place for place, number in enumerate(room.votes)}
    return min(numbers, key=lambda number: earliest.get(number, -1))


async def vote(room: OpenClass, player: str, move: str, number: int | None = None) -> None:
    """Cast a child's vote, or change it. With their `number`, doing so twice does no harm."""
    move = _checked(room, move)
    if room.lesson.activity.stage != "voting" or room.lesson.paused:
        raise HaltedError(_("Voting has closed. Look at your teacher!"))
    if number is not None and number not in [pupil.number for pupil in room.at(player)]:
        raise NotAllowedError(_("Number {number} is not at this device.").format(number=number))
    await _set(room, number or next_voter(room, player), move)


async def count_hand(room: OpenClass, move: str, raised: bool) -> None:
    """Add a vote from a child with no device, or take one away."""
    move = _checked(room, move)
    counted = [voter for voter in room.votes if voter < 0]
    if raised and len(counted) >= MOST_HANDS:
        raise LimitError(_("A poll can count at most {most} hands.").format(most=MOST_HANDS))
    if raised:
        await _set(room, min(counted, default=0) - 1, move)
    elif same := [voter for voter in counted if room.votes[voter] == move]:
        await _set(room, same[0], None)


def totals(room: OpenClass) -> Counter[str]:
    """The votes for each move."""
    return Counter(room.votes.values())


def hands(room: OpenClass) -> Counter[str]:
    """Those of the votes that the teacher counted."""
    return Counter(move for voter, move in room.votes.items() if voter < 0)


async def advance(room: OpenClass, serial: int, **fields: Any) -> None:
    """Go to another stage, unless the class has left the poll that it was worked out for."""
    if room.lesson.serial != serial:
        raise HaltedError(_("There is no poll now."))
    await room.change(activity=replace(room.lesson.activity, **fields), showing="poll")


def _checked(room: OpenClass, move: str) -> str:
    match = question(room)
    if (move := match.game.check(match.state, move)) == TIMEOUT:
        raise WaterbugError(_("Only the clock can say that time has run out."))
    return move


async def _set(room: OpenClass, voter: int, move: str | None) -> None:
    await room.database.commit(stored.set_vote(room.code, voter, move))
    room.votes.pop(voter, None)
    if move is not None:
        room.votes[voter] = move
    if voter < 0:
        room.touch()
