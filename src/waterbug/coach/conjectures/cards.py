"""A rule that is laid out in word cards: what it predicts, and how it reads."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from string import Formatter
from typing import Literal, NamedTuple

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import N_, _
from waterbug.core.notation import quoted
from waterbug.core.vocabulary import Opening, Prediction, RuleTopic, Vocabulary

MOST_CLAUSES = 16

Slot = Literal["opening", "of", "test", "number", "base", "other"]
CardValue = int | str


@dataclass(frozen=True)
class Clause:
    """One condition. A slot that is None is still blank, or is not used by this `test`."""

    of: str | None = None
    """The key of a quantity, or of a statement, which needs no more cards."""
    test: str | None = None
    number: int | None = None
    base: int | None = None
    other: int | str | None = None
    """A number, or the key of a quantity."""
    denied: bool = False
    join: Literal["and", "or"] = "and"
    """To the clause before. As in Python, `and` binds the more tightly."""


@dataclass(frozen=True)
class Rule:
    clauses: tuple[Clause, ...]
    opening: str | None = None
    """By default the sheet's first."""


class Card(NamedTuple):
    value: CardValue
    text: str


class Words(NamedTuple):
    """A run of a rule's sentence, and the slot that tapping it changes. A blank has no text."""

    slot: Slot
    text: str


class _Test(NamedTuple):
    words: str
    denied: str
    holds: Callable[..., bool]
    """Of each of `slots`, and then of the quantity."""

    @property
    def slots(self) -> list[Slot]:
        return [slot for slot in ("number", "base", "other") if f"{{{slot}}}" in self.words]


_TESTS = {
    "odd": _Test(N_("{of} is odd"), N_("{of} is not odd"), lambda it: it % 2 == 1),
    "even": _Test(N_("{of} is even"), N_("{of} is not even"), lambda it: it % 2 == 0),
    "multiple": _Test(
        N_("{of} is a multiple of {base}"),
        N_("{of} is not a multiple of {base}"),
        lambda base, it: it % base == 0,
    ),
    "remainder": _Test(
        N_("{of} is {number} more than a multiple of {base}"),
        N_("{of} is not {number} more than a multiple of {base}"),
        lambda number, base, it: it >= number and (it - number) % base == 0,
    ),
    "equal": _Test(
        N_("{of} is equal to {other}"),
        N_("{of} is not equal to {other}"),
        lambda other, it: it == other,
    ),
    "more": _Test(
        N_("{of} is more than {other}"),
        N_("{of} is not more than {other}"),
        lambda other, it: it > other,
    ),
    "less": _Test(
        N_("{of} is less than {other}"),
        N_("{of} is not less than {other}"),
        lambda other, it: it < other,
    ),
    "ahead": _Test(
        N_("{of} is {number} more than {other}"),
        N_("{of} is not {number} more than {other}"),
        lambda number, other, it: it == other + number,
    ),
    "digit": _Test(
        N_("{of} has {number} written in it"),
        N_("{of} does not have {number} written in it"),
        lambda number, it: str(number) in str(it),
    ),
}


def menus(topic: RuleTopic) -> dict[Slot, list[Card]]:
    """The cards that may go in each slot."""
    cards = topic.vocabulary
    quantities = [Card(it.key, it.words) for it in cards.quantities]
    numbers = [Card(number, str(number)) for number in cards.numbers]
    several = len(quantities) > 1
    left_out = {"digit": not cards.digits, "ahead": not several}
    blanks = {"of": "", "number": "▢", "base": "▢", "other": "▢"}
    return {
        "opening": [Card(it.key, it.words) for it in topic.openings],
        "of": [*(Card(it.key, it.words) for it in cards.statements), *quantities],
        "test": [
            Card(key, _(test.words).format(**blanks).strip())
            for key, test in _TESTS.items()
            if not left_out.get(key)
        ],
        "number": numbers,
        "base": [card for card in numbers if card.value not in (0, 1)],
        "other": numbers + quantities * several,
    }


def check(rule: Rule, topic: RuleTopic) -> None:
    """Refuse a rule that is too long, or that has a card which this sheet lacks."""
    if len(rule.clauses) > MOST_CLAUSES:
        raise WaterbugError(_("A rule can have {most} parts at most.").format(most=MOST_CLAUSES))
    for slot, menu in menus(topic).items():
        used = [rule.opening] if slot == "opening" else [getattr(it, slot) for it in rule.clauses]
        for value in {*used} - {None, *(card.value for card in menu)}:
            raise WaterbugError(_("This sheet has no card {text}.").format(text=quoted(str(value))))


def opening_of(rule: Rule, topic: RuleTopic) -> Opening:
    """What a checked rule predicts."""
    return next(it for it in topic.openings if rule.opening in (None, it.key))


def wording(clause: Clause, cards: Vocabulary) -> list[Words]:
    """A clause as far as it goes, with a blank for each card that it still needs."""
    names = {it.key: it.words for it in cards.quantities}
    for statement in cards.statements:
        if statement.key == clause.of:
            return [Words("of", statement.denied if clause.denied else statement.words)]
    if clause.of is None or clause.test is None:
        return (
            [Words("of", names[clause.of]), Words("test", "")] if clause.of else [Words("of", "")]
        )
    test = _TESTS[clause.test]
    slots: dict[str, Slot] = {"of": "of", **{slot: slot for slot in test.slots}}

    def runs() -> Iterator[Words]:
        sentence = _(test.denied if clause.denied else test.words)
        for text, name, _spec, _conversion in Formatter().parse(sentence):
            if text.strip():
                yield Words("test", text.strip())
            if name:
                value = getattr(clause, name)
                yield Words(slots[name], "" if value is None else names.get(value, str(value)))

    return [*runs()]


def sentence(rule: Rule, topic: RuleTopic) -> str:
    """A finished rule, as it is read aloud."""
    words, joins = [opening_of(rule, topic).words], {"and": _("and"), "or": _("or")}
    for index, clause in enumerate(rule.clauses):
        words += [joins[clause.join]] if index else []
        words += [it.text for it in wording(clause, topic.vocabulary)]
    return " ".join(words) + "."


def prediction(rule: Rule, cards: Vocabulary) -> Prediction | None:
    """What a checked rule's finished clauses say; None if it has none."""
    return _joined(rule, [_condition(clause, cards) for clause in rule.clauses])


def whole_prediction(rule: Rule, cards: Vocabulary) -> Prediction:
    """The same for a rule that is to be tried, which must have no blank."""
    conditions = [_condition(clause, cards) for clause in rule.clauses]
    if all(conditions) and (says := _joined(rule, conditions)):
        return says
    raise WaterbugError(_("Finish your rule first. Put a card in each empty space."))


def _joined(rule: Rule, conditions: Sequence[Prediction | None]) -> Prediction | None:
    alternatives: list[list[Prediction]] = [[]]
    for clause, condition in zip(rule.clauses, conditions, strict=True):
        if clause.join == "or":
            alternatives.append([])
        if condition:
            alternatives[-1].append(condition)
    finished = [reduce(_both, each) for each in alternatives if each]
    return reduce(_either, finished) if finished else None


def _both(first: Prediction, second: Prediction) -> Prediction:
    return lambda numbers: first(numbers) and second(numbers)


def _either(first: Prediction, second: Prediction) -> Prediction:
    return lambda numbers: first(numbers) or second(numbers)


def _condition(clause: Clause, cards: Vocabulary) -> Prediction | None:
    denied = clause.denied
    if statement := next((it.holds for it in cards.statements if it.key == clause.of), None):
        return lambda numbers: statement(numbers) != denied
    if clause.of is None or clause.test is None:
        return None
    test, quantities = _TESTS[clause.test], {it.key: it.value for it in cards.quantities}
    values = [getattr(clause, slot) for slot in test.slots]
    if None in values:
        return None
    of, other = quantities[clause.of], quantities.get(values[-1]) if values else None
    if other:
        compares = partial(test.holds, *values[:-1])
        return lambda numbers: compares(other(numbers), of(numbers)) != denied
    holds = partial(test.holds, *values)
    return lambda numbers: holds(of(numbers)) != denied
