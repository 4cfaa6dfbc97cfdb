"""The guesses on a sheet: each child's, and the whole class's laid over one another."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from waterbug.core.i18n import _, ngettext

from .desks import Reason
from .sheet_map import Colours, SheetMap

_WINS, _LOSES, _DRAWS = range(3)
_WORRYING = 3
"""So many wrong guesses are worth a visit, if they are also one in this many of a child's."""


class Guesses(NamedTuple):
    colours: Colours
    marked: int
    wrong: tuple[int, ...]
    """The cells, smallest first. Empty until the answers are known."""

    @property
    def complete(self) -> bool:
        return self.marked == len(self.colours)


class Overlay(NamedTuple):
    counts: tuple[tuple[int, ...], ...]
    """For each cell, how many made each choice."""
    sheets: int
    """How many have any guess on them."""

    def most_disputed(self, sheet: SheetMap) -> int | None:
        """The cell with most children outside its majority, and of those the most evenly split."""
        disputes = [(sum(counts) - (most := max(counts)), -most) for counts in self.counts]
        cell = max(sheet.smallest_first, key=disputes.__getitem__)
        return cell if disputes[cell][0] else None


@lru_cache(maxsize=2_048)
def read_guesses(sheet: SheetMap, saved: str, answers: tuple[int, ...] | None) -> Guesses:
    """From a child's progress. What is no choice on this sheet counts as no guess."""
    found, choices = map(json.loads(saved).get, sheet.keys), len(sheet.choices)
    colours = [it if type(it) is int and 0 <= it < choices else None for it in found]
    wrong = [
        it for it in sheet.smallest_first if answers and colours[it] not in (None, answers[it])
    ]
    return Guesses(tuple(colours), len(colours) - colours.count(None), tuple(wrong))


def marked_by_hand(sheet: SheetMap, marks: Mapping[int, int]) -> Guesses:
    """The one sheet of a class that has no devices."""
    return read_guesses(sheet, json.dumps(dict(marks)), None)


def overlay_of(sheet: SheetMap, everybody: Sequence[Guesses]) -> Overlay:
    begun, choices = [it.colours for it in everybody if it.marked], range(len(sheet.choices))
    by_cell = [*zip(*begun, strict=True)] or [() for _cell in sheet.cells]
    by_choice = ([cell.count(choice) for cell in by_cell] for choice in choices)
    return Overlay(tuple(zip(*by_choice, strict=True)), len(begun))


def opinions(sheet: SheetMap, cell: int, counts: Sequence[int]) -> str:
    """Such as "9 say that 7 loses; 11 say that it wins"."""
    case = sheet.name(cell)
    if not any(counts):
        return _("Nobody has a guess for {case} yet.").format(case=case)
    if sheet.pattern.choices:
        said = "; ".join(
            ngettext("{count} says “{choice}”", "{count} say “{choice}”", count).format(
                count=count, choice=choice
            )
            for choice, count in zip(sheet.choices, counts, strict=True)
            if count
        )
        return _("For {case}: {opinions}.").format(case=case, opinions=said)
    chosen = [it for it in (_LOSES, _WINS, _DRAWS)[: len(counts)] if counts[it]]
    clauses = (
        _outcome_words(it, counts[it])[it != chosen[0]].format(count=counts[it], case=case)
        for it in chosen
    )
    return "; ".join(clauses) + "."


def _outcome_words(choice: int, count: int) -> tuple[str, str]:
    """For the first clause of a sentence, and for a later one."""
    if choice == _LOSES:
        return (
            ngettext("{count} says that {case} loses", "{count} say that {case} loses", count),
            "",
        )
    if choice == _WINS:
        return (
            ngettext("{count} says that {case} wins", "{count} say that {case} wins", count),
            ngettext("{count} says that it wins", "{count} say that it wins", count),
        )
    return (
        ngettext("{count} says that {case} draws", "{count} say that {case} draws", count),
        ngettext("{count} says that it draws", "{count} say that it draws", count),
    )


def reason_to_visit(sheet: SheetMap, guesses: Guesses, quiet: bool, judged: bool) -> Reason | None:
    """`judged` says whether the answers are known."""
    wrong = len(guesses.wrong)
    if not guesses.marked:
        return (6, _("Has not marked a guess yet.")) if quiet else None
    if wrong >= _WORRYING and wrong * _WORRYING >= guesses.marked:
        return 5, _("Many guesses are off. Play {case} together.").format(
            case=sheet.name(guesses.wrong[0])
        )
    if not guesses.complete:
        return (4, _("Has stopped part of the way through the sheet.")) if quiet else None
    if wrong:
        return 3, _("Has filled the sheet. Ask about {case}.").format(
            case=sheet.name(guesses.wrong[0])
        )
    return (1, _("Has found the whole pattern. Ask how.")) if judged else None
