"""Taking in codes, and the table of who did what. Where they are kept is the caller's affair."""

from __future__ import annotations

import csv
import io
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import listed

from .assignment import Assignment
from .codes import Codes, HandIn
from .pasted import find_codes

MOST_PASTED = 20_000

HandIns = Mapping[int, HandIn]
"""By the child's number."""


class PastedCodesRequest(BaseModel, extra="forbid"):
    text: Annotated[str, Field(max_length=MOST_PASTED)]


class SpreadsheetRequest(BaseModel):
    separator: Literal[",", ";"] = ","


class MarkCell(TypedDict):
    words: str
    done: bool


class MarkRow(TypedDict):
    number: int
    cells: list[MarkCell]
    done: str
    code: str


class MarksReply(TypedDict):
    rows: list[MarkRow]
    taken: list[int]
    """The numbers whose codes were just entered."""
    notes: list[str]
    problems: list[str]
    left: str
    """The codes that were refused, to be put right."""


class Intake(NamedTuple):
    changed: HandIns
    taken: Sequence[int] = ()
    notes: Sequence[str] = ()
    refused: Sequence[tuple[str, str]] = ()
    """Each code as it was typed, and why."""


def take_in(
    assignment: Assignment, known: HandIns, text: str, numbers: Collection[int] | None = None
) -> Intake:
    """`numbers` are a class's. Of two codes for one child, the one with more done is kept."""
    found, best = find_codes(assignment, text), dict(known)
    why = {
        "mistyped": _("{code} has a mistake in it. Check each letter."),
        "other": _("{code} is a code for another homework."),
    }
    refused = [(code, why[fault].format(code=code)) for code, fault in found.refused]
    taken, twice = set(), set()
    for hand_in in found.hand_ins:
        number = hand_in.number
        if numbers is not None and number not in numbers:
            code = Codes(assignment).write(hand_in)
            message = _("{code} is from number {number}, and nobody in this class has that number.")
            refused.append((code, message.format(code=code, number=number)))
            continue
        taken.add(number)
        if best.setdefault(number, hand_in) != hand_in:
            twice.add(number)
            best[number] = max(hand_in, best[number], key=lambda it: _amount(assignment, it))
    if not taken and not refused:
        refused.append(("", _("There is no code in that. A code looks like K7XM-4PRT.")))
    changed = {number: it for number, it in best.items() if it != known.get(number)}
    notes = _notes(len(taken), sorted(twice), found.skipped if taken else ())
    return Intake(changed, sorted(taken), notes, [*dict.fromkeys(refused)])


def table(assignment: Assignment, known: HandIns, intake: Intake | None = None) -> MarksReply:
    intake = intake or Intake({})
    every = {**known, **intake.changed}
    return {
        "rows": [_row(assignment, every[number]) for number in sorted(every)],
        "taken": [*intake.taken],
        "notes": [*intake.notes],
        "problems": [why for _code, why in intake.refused],
        "left": "".join(f"{code}\n" for code, _why in intake.refused if code),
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


def _notes(taken: int, twice: Sequence[int], skipped: Sequence[str]) -> list[str]:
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


def _row(assignment: Assignment, hand_in: HandIn) -> MarkRow:
    cells: list[MarkCell] = [
        {"words": item.in_words(result), "done": item.is_done(result.score)}
        for item, result in zip(assignment.items, hand_in.results, strict=True)
    ]
    done = _("{count} of {most}").format(count=sum(it["done"] for it in cells), most=len(cells))
    code = Codes(assignment).write(hand_in)
    return {"number": hand_in.number, "cells": cells, "done": done, "code": code}
