"""The class's rules, grouped by what they predict, and the position that tells two apart."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import combinations
from string import ascii_uppercase
from typing import NamedTuple

from pydantic import ValidationError

from waterbug.api.conjectures import RuleCards
from waterbug.coach.conjectures import cards
from waterbug.coach.conjectures.conjecture import Conjecture
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.store.acts import digest

from .desks import Desk, Reason
from .recording import key_of
from .sheet_map import Colours, SheetMap


class SaidRule(NamedTuple):
    """A finished rule, on one sheet."""

    words: str
    key: str
    """That of the act which tests it."""
    meaning: str
    """The same for rules that predict the same, however they are worded."""
    allowed: tuple[frozenset[int], ...]
    """For each cell, the answers with which it agrees."""
    colours: Colours
    labels: tuple[str, ...]
    """What it says of each cell."""


class RuleGroup(NamedTuple):
    number: int
    """From 1, for the commonest."""
    wordings: tuple[tuple[str, tuple[Desk, ...]], ...]
    """Each with who said it, the commonest first."""
    rule: SaidRule
    wrong: tuple[int, ...] | None
    """The cells, smallest first. None until the answers are known."""
    holds: bool

    @property
    def letter(self) -> str:
        """A number here would be taken for a child's, or for a position."""
        rounds, place = divmod(self.number - 1, len(ascii_uppercase))
        return ascii_uppercase[place] * (rounds + 1)

    @property
    def desks(self) -> list[Desk]:
        return [desk for _words, desks in self.wordings for desk in desks]


class Difference(NamedTuple):
    groups: tuple[RuleGroup, RuleGroup]
    cell: int
    """The smallest about which they cannot both be right."""


@lru_cache(maxsize=2_048)
def read_rule(sheet: SheetMap, saved: str) -> SaidRule | None:
    """From a child's progress. None unless it holds a finished rule with this sheet's cards."""
    try:
        laid = RuleCards.model_validate(json.loads(saved).get("cards"))
        conjecture = Conjecture(sheet.game, sheet.number, rule := laid.read())
    except (ValidationError, WaterbugError):
        return None
    opening = conjecture.opening
    yes = frozenset(opening.choices)
    sides = frozenset(range(len(sheet.choices))) - yes, yes
    says = [case.predicted for case in sorted(conjecture.cases, key=lambda case: case.place)]
    allowed = tuple(sides[it] for it in says)
    return SaidRule(
        words=cards.sentence(rule, conjecture.topic),
        key=key_of(laid),
        meaning=digest([*map(sorted, allowed)]),
        allowed=allowed,
        colours=tuple(map(min, allowed)) if all(sides) else tuple(None for _it in says),
        labels=tuple(opening.labels[it] for it in says),
    )


def groups_of(
    sheet: SheetMap,
    said: Sequence[tuple[Desk, SaidRule]],
    answers: tuple[int, ...] | None,
    good_plans: Container[str],
) -> list[RuleGroup]:
    """A plan for a game of dice holds if it passed its test, though it be wrong here and there."""
    alike = defaultdict(list)
    for desk, rule in said:
        alike[rule.meaning].append((desk, rule))
    groups = []
    for number, members in enumerate(sorted(alike.values(), key=lambda it: -len(it)), 1):
        by_words = defaultdict(list)
        for desk, rule in members:
            by_words[rule.words].append(desk)
        common = sorted(by_words.items(), key=lambda it: (-len(it[1]), len(it[0])))
        rule = next(rule for _desk, rule in members if rule.words == common[0][0])
        wrong = None if answers is None else _mistakes(sheet, rule, answers)
        holds = wrong == () or any(rule.key in good_plans for _desk, rule in members)
        wordings = tuple((words, tuple(desks)) for words, desks in common)
        groups.append(RuleGroup(number, wordings, rule, wrong, holds))
    return groups


@lru_cache(maxsize=512)
def _mistakes(sheet: SheetMap, rule: SaidRule, answers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(cell for cell in sheet.smallest_first if answers[cell] not in rule.allowed[cell])


def difference(
    sheet: SheetMap, groups: Sequence[RuleGroup], chosen: Sequence[str]
) -> Difference | None:
    """Between the commonest two that disagree, taking first those whose meanings are `chosen`."""
    ranked = sorted(groups, key=lambda group: group.rule.meaning not in chosen)
    for one, other in combinations(ranked, 2):
        for cell in sheet.smallest_first:
            if one.rule.allowed[cell].isdisjoint(other.rule.allowed[cell]):
                return Difference((one, other) if one.number < other.number else (other, one), cell)
    return None


def reason_to_visit(sheet: SheetMap, group: RuleGroup | None, quiet: bool) -> Reason | None:
    if group is None:
        return (6, _("Has not finished a rule yet.")) if quiet else None
    if group.holds:
        return 2, _("Has a rule that holds. Ask why it works.")
    if not group.wrong:
        return None
    words = _("Has a rule that breaks at {case}. Try it together.")
    return 5 if quiet else 3, words.format(case=sheet.name(group.wrong[0]))
