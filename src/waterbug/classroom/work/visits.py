"""Whom to visit during a round, by the games that have been finished in it."""

from __future__ import annotations

import asyncio
import json
import logging
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf
from time import monotonic
from weakref import WeakKeyDictionary

from waterbug.classroom.observation import Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.thinking.background import detached
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, ngettext
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.play.ports import job_owner
from waterbug.store import move_verdicts, round_games
from waterbug.store.move_verdicts import Scope

from .judging import judge_matches
from .verdicts import JudgedMove, Stake

JUDGING_SECONDS = 5
_ENOUGH: Mapping[Stake, int] = {"win": 4, "chance": 10, "answer": 6}
"""So many turns of a kind say something of a child."""

Turns = Counter[tuple[Stake, bool | None]]

_log = logging.getLogger(__name__)


@dataclass
class _RoundSoFar:
    round: int
    turns: dict[int, Turns] = field(default_factory=dict)
    """By pupil."""
    counted: set[str] = field(default_factory=set)
    """The matches that are in `turns`."""
    boards: frozenset[tuple[str, bool]] = frozenset()
    """The matches when it was last judged, and whether each was over."""
    began: float = -inf
    judging: asyncio.Task[None] | None = None

    def count(self, pupils: Mapping[int, int], moves: Iterable[JudgedMove]) -> None:
        """Add a match, whose `pupils` are by seat."""
        for move in moves:
            if move.seat in pupils:
                self.turns.setdefault(pupils[move.seat], Counter())[move.stake, move.right] += 1


_rounds: WeakKeyDictionary[OpenClass, _RoundSoFar] = WeakKeyDictionary()


async def round_visits(classroom: OpenClass) -> list[Visit]:
    """It waits for nothing: games that have just ended are judged in the background."""
    activity = classroom.state.activity
    if activity.round is None or activity.setup is None:
        return []
    if strategy_of(activity.setup.rules).kind is GameKind.SCORED:  # Its engine is large.
        return []
    known = _rounds.get(classroom)
    if known is None or known.round != activity.round:
        known = _rounds[classroom] = _RoundSoFar(activity.round)
    if known.judging is None and monotonic() - known.began >= JUDGING_SECONDS:
        boards = frozenset((key, not live.to_move) for key, live in classroom.matches.items())
        if boards != known.boards:
            known.boards, known.began = boards, monotonic()
            known.judging = detached(_catch_up(classroom, known))
    here = (pupil.number for pupil in classroom.present() if pupil.number in known.turns)
    return [visit for number in here if (visit := _visit(number, known.turns[number]))]


async def _catch_up(classroom: OpenClass, known: _RoundSoFar) -> None:
    # One owner for all classes, which so leave the other slow worker to children, or unstarted.
    job_owner.set("judging")
    fetch = classroom.database.fetch
    try:
        games = await fetch(partial(round_games.finished, classroom.code, known.round))
        judged = {key for key in games if games[key]}
        if judged != known.counted:  # After a restart, or if somebody else has judged some.
            scope = Scope(classroom.code, [*classroom.state.pupils], known.round)
            played = await fetch(partial(move_verdicts.played, scope))
            known.turns, known.counted = {}, judged
            for match in (it for it in played if it.id in judged):
                known.count(match.pupils, map(JudgedMove._make, json.loads(match.verdicts)))
        async for record, moves in judge_matches(classroom, [*games.keys() - judged]):
            known.count({n: it.pupil for n, it in enumerate(record.seats, 1) if it.pupil}, moves)
            known.counted.add(record.id)
    except WaterbugError as error:
        known.boards = frozenset()
        _log.info("Left for next time: %s", error)
    finally:
        known.judging = None


def _visit(number: int, turns: Turns) -> Visit | None:
    for stake, enough in _ENOUGH.items():
        found, missed = turns[stake, True], turns[stake, False]
        if found + missed < enough:
            continue
        if missed > found:
            urgency = 6 if missed >= found + 2 * enough else 5 if missed >= found + enough else 4
            return Visit(urgency, number, _struggling(stake, found, found + missed))
        if not missed and stake == "win":
            return Visit(1, number, _("Has found every winning move: ask how."))
        if not missed and stake == "chance":
            return Visit(1, number, _("Has made a best choice every time: ask how."))
    return None


def _struggling(stake: Stake, found: int, count: int) -> str:
    if stake == "chance":
        words = _("Made a best choice at {found} of {count} turns: ask what their plan is.")
    elif stake == "answer":
        words = _("Gave the right answer at {found} of {count} turns: count together.")
    elif not found:
        words = _("Had a winning move {count} times, and has not found one yet.")
    else:
        words = ngettext(
            "Had a winning move {count} times, and found it once.",
            "Had a winning move {count} times, and found it {found} times.",
            found,
        )
    return words.format(found=found, count=count)
