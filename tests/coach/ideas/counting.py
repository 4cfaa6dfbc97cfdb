"""The reasons of counting games."""

import re
from math import prod

from tests.counting_reference import is_true

from .registry import checks


@checks("each-card")
def _(game, before, after, found):
    assert (after.out, after.number != before.number) == (before.out, True)
    sentences = found.reason.why.partition("Here is why: ")[2].removesuffix(".").split(". ")
    assert len(sentences) == len({card.split(":")[1] for card in game.options["cards"].split(",")})
    for sentence in sentences:
        if "÷" in sentence:
            number, base, times, *over = map(int, re.findall(r"\d+", sentence))
            assert (number, *divmod(number, base)) == (before.number, times, sum(over))
            continue
        phrase, _colon, working = sentence.removeprefix("It ").partition(": ")
        assert is_true(phrase, before.number), sentence
        for parts, result in re.findall(r"([^,=]+) = (\d+)", working):
            terms = [*map(int, re.findall(r"\d+", parts))]
            terms = range(terms[-1] + 1) if "…" in parts else terms
            assert (prod if "×" in parts else sum)(terms) == int(result), sentence
