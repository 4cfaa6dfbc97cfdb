"""Homework codes in a class's record: an act for each child and item."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from time import time

from waterbug.api.homework import marking
from waterbug.api.homework.assignment import Assignment, read_link
from waterbug.api.homework.codes import Codes, HandIn
from waterbug.api.homework.marking import HandIns, MarksReply
from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.lessons.verdicts import in_every_language
from waterbug.store import acts
from waterbug.store.acts import Act


async def hand_ins(classroom: OpenClass, assignment: Assignment) -> HandIns:
    query = partial(acts.on_subject, classroom.code, "homework", acts.digest(assignment.link))
    codes = {act.pupil: act.answer for act in await classroom.database.fetch(query)}
    read = Codes(assignment).read
    return {child: it for child, code in codes.items() if (it := read(code))}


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


async def propose(classroom: OpenClass, assignment: Assignment, text: str) -> MarksReply:
    """It stores nothing. A class numbers children as they join, and a teacher's list does not."""
    found, rest = marking.read_codes(assignment, text)
    reply = marking.table(assignment, await hand_ins(classroom, assignment), rest)
    usual = await _usual_children(classroom)
    reply["proposed"] = [marking.proposal(assignment, it, usual.get(it.number)) for it in found]
    return reply


async def enter(
    classroom: OpenClass, assignment: Assignment, children: Mapping[str, int]
) -> MarksReply:
    """Each code goes to its child, and is taken from any other who had it."""
    given = [
        (classroom.state.pupil(child).number, _read(assignment, code))
        for code, child in children.items()
    ]
    before = await hand_ins(classroom, assignment)
    sent = [hand_in for _child, hand_in in given]
    known = {child: it for child, it in before.items() if it not in sent or (child, it) in given}
    numbers = {child: it.number for child, it in known.items()}
    for child, hand_in in given:
        if (other := numbers.setdefault(child, hand_in.number)) != hand_in.number:
            message = _(
                "Child {child} would have the codes of two numbers, {one} and {other}."
                " Choose somebody else, or remove one."
            )
            raise WaterbugError(message.format(child=child, one=other, other=hand_in.number))
    intake = marking.keep_best(assignment, known, given)
    for child in before.keys() - known.keys():
        await remove(classroom, assignment, child)
    if made := [act for it in intake.changed.items() for act in _acts(assignment, *it)]:
        await classroom.database.commit(partial(acts.put_all, classroom.code, made))
    return marking.table(assignment, known, intake)


async def remove(classroom: OpenClass, assignment: Assignment, number: int) -> None:
    where = classroom.code, "homework", acts.digest(assignment.link), number
    await classroom.database.commit(partial(acts.remove, *where))


def _read(assignment: Assignment, code: str) -> HandIn:
    if not (hand_in := Codes(assignment).read(code)):
        raise WaterbugError(_("{code} has a mistake in it. Check each letter.").format(code=code))
    return hand_in


async def _usual_children(classroom: OpenClass) -> dict[int, int]:
    """By the number in a code: the child who last gave it, or else the one who has it here."""
    entered = await classroom.database.fetch(partial(acts.of_kind, classroom.code, "homework"))
    last = {act.pupil: act for act in entered}
    members = {pupil.number for pupil in classroom.state.members}
    acts_in_order = sorted((last[child] for child in members & last.keys()), key=lambda it: it.time)
    unknown = {child: child for child in members - last.keys()}
    return unknown | {act.detail["number"]: act.pupil for act in acts_in_order}


def _acts(assignment: Assignment, child: int, hand_in: HandIn) -> Iterator[Act]:
    link, code, now = assignment.link, Codes(assignment).write(hand_in), time()
    for index, (item, result) in enumerate(zip(assignment.items, hand_in.results, strict=True)):
        words = {
            "asked": in_every_language(partial(getattr, item, "title")),
            "said": in_every_language(partial(item.in_words, result)),
        }
        yield Act(
            *("homework", acts.digest(link), child, str(index), now + index / 1000),
            *(item.game.about.id, dict(item.game.options), "", code),
            correct=item.is_done(result.score) or None,
            detail={"link": link, "number": hand_in.number, **words},
        )
