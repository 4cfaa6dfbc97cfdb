"""Sorting what is stored of a class's work by child. This runs in a worker."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from waterbug.core.errors import WaterbugError
from waterbug.lessons import verdicts
from waterbug.solvers.progress import doing_step
from waterbug.store.acts import Act
from waterbug.store.move_verdicts import PlayedMatch
from waterbug.store.work import PupilDesign, PupilGame, StoredWork

from .entry import HOMEWORK, Entry, EntryKind
from .saved import GuessedSheet, SavedWork, SheetAnswers, read_rule
from .verdicts import JudgedMove


class ChildWork(NamedTuple):
    """Each list has the oldest first."""

    number: int
    entries: Sequence[Entry]
    sheets: Sequence[GuessedSheet]
    designs: Sequence[PupilDesign]
    games: Sequence[PupilGame]


def by_child(work: StoredWork, numbers: Sequence[int]) -> Iterator[ChildWork]:
    played: dict[int, list[Entry]] = defaultdict(list)
    for match in work.matches:
        for entry in _of_match(match):
            played[entry.number].append(entry)
    answers = SheetAnswers()
    for done, number in enumerate(numbers):
        with doing_step(done, len(numbers)):
            acts = [*_of_acts([act for act in work.acts if act.pupil == number])]
            saved = SavedWork([it for it in work.topics if it.pupil == number], acts, answers)
        yield ChildWork(
            number,
            sorted([*played[number], *acts, *saved.entries], key=lambda it: it.time),
            sorted(saved.sheets, key=lambda it: it.time),
            sorted((it for it in work.designs if it.pupil == number), key=lambda it: it.time),
            [it for it in work.games if it.pupil == number],
        )


def _of_match(match: PlayedMatch) -> Iterator[Entry]:
    moves = [*map(JudgedMove._make, json.loads(match.verdicts))]
    for seat, number in match.pupils.items():
        own = [move for move in moves if move.seat == seat]
        if (own or match.finished) and not match.policy.practice:
            yield Entry(number, "game", match.time, match.game, match.options, subject=match.id)
        for _seat, position, move, stake, right, best in own:
            yield Entry(
                *(number, "move", match.time, match.game, match.options, position),
                answer=move,
                right=right,
                judged=bool(stake),
                stake=stake,
                best=best,
                hint=match.policy.hinted,
                subject=match.id,
            )


def _of_acts(acts: Sequence[Act]) -> Iterator[Entry]:
    hinted: set[tuple[str, str]] = set()
    for act in acts:
        if act.kind == "hint":
            hinted.add((act.subject, act.position))
            continue
        detail = act.detail
        kind: EntryKind = HOMEWORK if act.kind == "homework" else act.kind
        entry = Entry(
            *(act.pupil, kind, act.time, act.game, act.options, act.position),
            question=verdicts.read(detail["asked"]) if "asked" in detail else "",
            answer=verdicts.read(detail["said"]) if "said" in detail else act.answer,
            right=act.correct,
            judged=act.judged and detail.get("stake") != "" and kind != HOMEWORK,
            stake=detail.get("stake", "") if act.kind == "poll" else "",
            best=detail.get("best", ""),
            hint=(act.subject, act.position) in hinted,
            subject=act.subject,
        )
        if act.kind != "rule":
            yield entry
            continue
        with suppress(WaterbugError, ValidationError):  # Its game may have been taken away.
            yield read_rule(entry, detail.get("sheet"), detail.get("cards"))[1]
