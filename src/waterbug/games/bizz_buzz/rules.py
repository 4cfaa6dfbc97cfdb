"""Bizz Buzz Bang: count in turn, with words in place of multiples."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from waterbug.core.game import About, Statistic
from waterbug.core.i18n import N_
from waterbug.core.options import ChoiceOption, NumberOption, Preset
from waterbug.games.families.counting import CountingGame, WordCard, clock_option
from waterbug.games.families.number_kinds import Condition

_WORDS = ("bizz", "buzz", "bang")


class BizzBuzz(CountingGame):
    about = About(
        "bizz-buzz",
        N_("Bizz Buzz Bang"),
        N_("Count up, but say words for the multiples."),
        youngest=8,
        minutes=5,
        order=11,
    )
    bizz = NumberOption(N_("BIZZ for multiples of"), 3, least=2, most=99)
    buzz = NumberOption(N_("BUZZ for multiples of"), 7, least=2, most=99)
    bang = NumberOption(N_("BANG for multiples of"), 0, least=2, most=99, or_none=True)
    both = ChoiceOption(
        N_("For both BIZZ and BUZZ, say"), {"bizz-buzz": N_("BIZZ BUZZ"), "bang": N_("BANG")}
    )
    digits = ChoiceOption(
        N_("Do numbers written with those digits count too?"), {False: N_("No"), True: N_("Yes")}
    )
    seconds = clock_option()
    presets = (
        Preset(N_("Bizz Buzz")),
        Preset(N_("Digits too"), {"digits": True}),
        Preset(N_("Add BANG!"), {"bang": 5}),
        Preset(N_("On my own"), {"players": 1}),
        Preset(N_("Beat the clock"), {"seconds": 10}),
    )
    statistics = (Statistic("count_reached", N_("The count got to"), record=True),)

    @cached_property
    def _cards(self) -> list[WordCard]:
        bases = [*zip(_WORDS, (self.bizz, self.buzz, self.bang), strict=True)]
        multiples = [WordCard(word, Condition("multiple", n)) for word, n in bases if n]
        written = [WordCard(word, Condition("contains", n)) for word, n in bases[:2]]
        return multiples + written * self.digits

    def word_cards(self) -> Sequence[WordCard]:
        return self._cards

    def words(self) -> tuple[str, ...]:
        return _WORDS if self.bang or self.both == "bang" else _WORDS[:2]

    def known_words(self) -> Sequence[str]:
        return _WORDS

    def answer(self, number: int) -> str:
        return self._shortened(super().answer(number))

    def sayings(self) -> list[str]:
        return [*dict.fromkeys(map(self._shortened, super().sayings()))]

    def _shortened(self, answer: str) -> str:
        return "bang" if self.both == "bang" and "bizz-buzz" in answer else answer
