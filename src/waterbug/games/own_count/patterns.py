"""The sheets of an invented count, and the cards for a rule about them."""

from __future__ import annotations

from waterbug.core.i18n import _, ngettext
from waterbug.core.patterns import Pattern
from waterbug.core.vocabulary import Quantity, Statement, Vocabulary
from waterbug.games.families.counting import said
from waterbug.games.families.counting_patterns import (
    Colouring,
    CountingSheets,
    any_word,
    word_opening,
)
from waterbug.games.families.number_kinds import Condition, digit_sum

_MOST_WORDS = 3
"""More words make more answers than a sheet has colours."""
_NAMED = ("prime", "square", "cube", "triangle", "mirror", "doubling", "fibonacci")


def _statement(key: str, condition: Condition) -> Statement:
    words, denied = (
        _("the number {is_so}").format(is_so=condition.in_words(holds)) for holds in (True, False)
    )
    return Statement(key, words, denied, lambda numbers: condition.holds(numbers[0]))


class OwnCountSheets(CountingSheets):
    def patterns(self) -> list[Pattern]:
        words = self.game.words()
        return [*super().patterns(), *map(self._one_word, words[_MOST_WORDS:] and words)]

    def colouring(self) -> Colouring:
        words = self.game.words()
        if len(words) <= _MOST_WORDS:
            return super().colouring()
        amounts = (
            ngettext("{count} word", "{count} words", count).format(count=count)
            for count in range(1, len(words) + 1)
        )
        return Colouring(
            _("How many words does each number get?"),
            [_("The number"), *amounts],
            lambda answer: 0 if answer.isdigit() else len(answer.split("-")),
            [any_word(len(words)), word_opening("-".join(words), {len(words)})],
        )

    def vocabulary(self) -> Vocabulary:
        usual = super().vocabulary()
        digits = [
            Quantity("last", _("its last digit"), lambda numbers: numbers[0] % 10),
            Quantity("first", _("its first digit"), lambda numbers: int(str(numbers[0])[0])),
            Quantity("sum", _("the sum of its digits"), lambda numbers: digit_sum(numbers[0])),
        ]
        factors = {card.when for card in self.game.word_cards() if card.when.kind == "factor"}
        statements = [
            *(_statement(kind, Condition(kind)) for kind in _NAMED),
            *(_statement(f"factor{it.n}", it) for it in sorted(factors)),
        ]
        quantities = [*usual.quantities, *digits]
        return usual._replace(name="counting", quantities=quantities, statements=statements)

    def _one_word(self, word: str) -> Pattern:
        opening = word_opening(word, {1})
        colouring = Colouring(
            _("Which numbers get {word}?").format(word=said(word)),
            opening.labels,
            lambda answer: int(word in answer.split("-")),
            [opening],
        )
        return self.square(said(word), self.game.numbers[:100], colouring)
