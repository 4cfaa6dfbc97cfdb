"""Homework codes in a class's record: an act for each child and item."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from time import time

from waterbug.api.homework import marking
from waterbug.api.homework.assignment import Assignment, read_link
from waterbug.api.homework.codes import Codes, HandIn
from waterbug.api.homework.marking import HandIns, MarksReply
from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.lessons.verdicts import in_every_language
from waterbug.store import acts
from waterbug.store.acts import Act


async def hand_ins(classroom: OpenClass, assignment: Assignment) -> HandIns:
    query = partial(acts.on_subject, classroom.code, "homework", acts.digest(assignment.link))
    codes = {act.answer for act in await classroom.database.fetch(query)}
    return {it.number: it for it in map(Codes(assignment).read, codes) if it}


async def assignments(classroom: OpenClass) -> list[tuple[Assignment, int]]:
    """Each that has codes, and how many. The latest is first."""
    pupils: dict[str, set[int]] = defaultdict(set)
    query = partial(acts.of_kind, classroom.code, "homework")
    for act in reversed(await classroom.database.fetch(query)):
        pupils[act.detail["link"]].add(act.pupil)
    found = []
    for link, numbers in pupils.items():
        with suppress(WaterbugError):  # Its game may have been taken away.
            found.append((read_link(link), len(numbers)))
    return found


async def enter(classroom: OpenClass, assignment: Assignment, text: str) -> MarksReply:
    known, numbers = await hand_ins(classroom, assignment), classroom.state.members
    intake = marking.take_in(assignment, known, text, {pupil.number for pupil in numbers})
    if made := [act for it in intake.changed.values() for act in _acts(assignment, it)]:
        await classroom.database.commit(partial(acts.put_all, classroom.code, made))
    return marking.table(assignment, known, intake)


async def remove(classroom: OpenClass, assignment: Assignment, number: int) -> None:
    where = classroom.code, "homework", acts.digest(assignment.link), number
    await classroom.database.commit(partial(acts.remove, *where))


def _acts(assignment: Assignment, hand_in: HandIn) -> Iterator[Act]:
    link, code, now = assignment.link, Codes(assignment).write(hand_in), time()
    for index, (item, result) in enumerate(zip(assignment.items, hand_in.results, strict=True)):
        words = {
            "asked": in_every_language(partial(getattr, item, "title")),
            "said": in_every_language(partial(item.in_words, result)),
        }
        yield Act(
            *("homework", acts.digest(link), hand_in.number, str(index), now + index / 1000),
            *(item.game.about.id, dict(item.game.options), "", code),
            correct=item.is_done(result.score) or None,
            detail={"link": link, **words},
        )
