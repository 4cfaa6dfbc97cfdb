"""Taking in codes, and the table of who did what. Where they are kept is the caller's affair."""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import listed

from .assignment import Assignment
from .codes import MOST_NUMBER, Codes, HandIn
from .pasted import find_codes

MOST_PASTED = 20_000

HandIns = Mapping[int, HandIn]
"""By the child's number. In a class that need not be the one that they gave."""


class PastedCodesRequest(BaseModel, extra="forbid"):
    text: Annotated[str, Field(max_length=MOST_PASTED)]


class WhoseCodesRequest(BaseModel, extra="forbid"):
    children: Annotated[dict[str, int], Field(max_length=2 * MOST_NUMBER)]
    """For each code, a child's number in the class."""


class SpreadsheetRequest(BaseModel):
    separator: Literal[",", ";"] = ","


class MarkCell(TypedDict):
    words: str
    done: bool


class MarkRow(TypedDict):
    number: int
    gave: str
    """In words, the number in the code, if it is another."""
    cells: list[MarkCell]
    done: str
    code: str


class ProposedCode(TypedDict):
    code: str
    number: int
    done: str
    child: int | None
    """The number in the class of the child whose it seems to be."""


class MarksReply(TypedDict):
    rows: list[MarkRow]
    taken: list[int]
    """The numbers whose codes were just entered."""
    notes: list[str]
    problems: list[str]
    left: str
    """The codes that were refused, to be put right."""
    proposed: list[ProposedCode]
    """For a class's record, once the teacher has said whose each is."""


class Intake(NamedTuple):
    changed: HandIns
    taken: Sequence[int] = ()
    notes: Sequence[str] = ()
    refused: Sequence[tuple[str, str]] = ()
    """Each code as it was typed, and why."""


def read_codes(assignment: Assignment, text: str) -> tuple[list[HandIn], Intake]:
    """The codes in some text, and what there is to say of the rest."""
    found = find_codes(assignment, text)
    why = {
        "mistyped": _("{code} has a mistake in it. Check each letter."),
        "other": _("{code} is a code for another homework."),
    }
    refused = [(code, why[fault].format(code=code)) for code, fault in found.refused]
    if not found.hand_ins and not refused:
        refused.append(("", _("There is no code in that. A code looks like K7XM-4PRT.")))
    notes = _notes(skipped=found.skipped if found.hand_ins else ())
    return found.hand_ins, Intake({}, (), notes, [*dict.fromkeys(refused)])


def keep_best(
    assignment: Assignment, known: HandIns, given: Sequence[tuple[int, HandIn]]
) -> Intake:
    """Each is `given` with its child. Of two codes for one, that with more done is kept."""
    best, twice = dict(known), set()
    for child, hand_in in given:
        if best.setdefault(child, hand_in) != hand_in:
            twice.add(hand_in.number)
            best[child] = max(hand_in, best[child], key=lambda it: _amount(assignment, it))
    changed = {child: it for child, it in best.items() if it != known.get(child)}
    taken = sorted({child for child, _hand_in in given})
    return Intake(changed, taken, _notes(len(taken), sorted(twice)))


def take_in(assignment: Assignment, known: HandIns, text: str) -> Intake:
    """Each code in some text is the child's whose number it has."""
    hand_ins, rest = read_codes(assignment, text)
    intake = keep_best(assignment, known, [(it.number, it) for it in hand_ins])
    return intake._replace(notes=[*intake.notes, *rest.notes], refused=rest.refused)


def proposal(assignment: Assignment, hand_in: HandIn, child: int | None) -> ProposedCode:
    row = _row(assignment, hand_in.number, hand_in)
    return {"code": row["code"], "number": hand_in.number, "done": row["done"], "child": child}


def table(assignment: Assignment, known: HandIns, intake: Intake | None = None) -> MarksReply:
    intake = intake or Intake({})
    every = {**known, **intake.changed}
    return {
        "rows": [_row(assignment, number, every[number]) for number in sorted(every)],
        "taken": [*intake.taken],
        "notes": [*intake.notes],
        "problems": [why for _code, why in intake.refused],
        "left": "".join(f"{code}\n" for code, _why in intake.refused if code),
        "proposed": [],
    }


def spreadsheet(assignment: Assignment, known: HandIns, separator: str) -> bytes:
    """It has only our own words, so nothing in it can be taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    titles = (f"{item.subject}: {item.title}" for item in assignment.items)
    writer.writerow([_("Number"), *titles, _("Done (self-reported)"), _("Code")])
    for row in table(assignment, known)["rows"]:
        words, done = (it["words"] for it in row["cells"]), sum(it["done"] for it in row["cells"])
        writer.writerow([row["number"], *words, done, row["code"]])
    return text.getvalue().encode("utf-8-sig")


def _amount(assignment: Assignment, hand_in: HandIn) -> tuple[int, int, float]:
    pairs = [*zip(assignment.items, hand_in.results, strict=True)]
    return (
        sum(item.is_done(result.score) for item, result in pairs),
        -sum(result.earlier for result in hand_in.results),
        sum(result.score / item.most for item, result in pairs),
    )


def _notes(taken: int = 0, twice: Sequence[int] = (), skipped: Sequence[str] = ()) -> list[str]:
    notes = []
    if taken:
        words = ngettext(
            "Read the code of {count} child.", "Read the codes of {count} children.", taken
        )
        notes.append(words.format(count=taken))
    if twice:
        words = _(
            "Two different codes have the same number: {numbers}. The one with more done is kept."
        )
        notes.append(words.format(numbers=listed(map(str, twice))))
    if skipped:
        words = ngettext(
            "Skipped {count} line with no code: “{line}”",
            "Skipped {count} lines with no code, such as “{line}”",
            len(skipped),
        )
        notes.append(words.format(count=len(skipped), line=skipped[0][:40]))
    return notes


def _row(assignment: Assignment, child: int, hand_in: HandIn) -> MarkRow:
    cells: list[MarkCell] = [
        {"words": item.in_words(result), "done": item.is_done(result.score)}
        for item, result in zip(assignment.items, hand_in.results, strict=True)
    ]
    done = _("{count} of {most}").format(count=sum(it["done"] for it in cells), most=len(cells))
    code = Codes(assignment).write(hand_in)
    gave = (
        "" if child == hand_in.number else _("Gave number {number}").format(number=hand_in.number)
    )
    return {"number": child, "gave": gave, "cells": cells, "done": done, "code": code}
