"""What is true of the whole of an invented count, however far it goes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from waterbug.core.i18n import N_, _
from waterbug.core.notation import listed
from waterbug.games.families.number_kinds import Condition

from .rules import MOST_CARDS, OwnCount
from .search import SMALL, THOROUGH, Finding, Proof, clash, search, shared_factor

_PROOFS = {
    Proof.BOTTOM: N_("I tried every number, down to the bottom."),
    Proof.BOUNDED: N_("Only small numbers could do it, and I tried them all."),
    Proof.REMAINDERS: N_("The remainders go round in a pattern, and never fit."),
    Proof.FACTORS: N_("Their factors show that big numbers cannot do it."),
    Proof.THEOREM: N_("Mathematicians have proved that big numbers cannot do it."),
    Proof.DIGITS: N_("There is no way to choose the digits."),
}
_EVERY_NUMBER = range(1, 2)
"""`search` takes an upward count to go on for ever."""
_REPEATING = ("multiple", "odd", "even", "ends")


def _ways(game: OwnCount, words: Sequence[str]) -> Iterator[list[Condition]]:
    """Each choice of one card for every word."""
    return ([*dict.fromkeys(way)] for way in product(*map(game.conditions, words)))


def first_with(
    game: OwnCount, words: Sequence[str], effort: int = THOROUGH, after: int = 0
) -> Finding:
    """The first number of the count that gets all of some words. It may go on `after` one."""
    numbers = game.numbers
    if after:
        numbers = range(after + numbers.step, numbers.stop, numbers.step)
    found = [search(way, numbers, effort) for way in _ways(game, words)]
    first = min((it.first for it in found if it.first), key=game.counted, default=None)
    searched = min((it.searched for it in found if it.searched), default=None)
    if searched and not (first and first <= searched):
        return Finding(searched=searched)
    return Finding(first) if first else found[0]


def why_never(game: OwnCount) -> str:
    """For words that are proved never to come together."""
    clashes: dict[str, str] = {}
    for way in _ways(game, game.words()):
        conditions, proof = clash(way, game.numbers)
        # A reason that holds in every count says more.
        if general := search(conditions, _EVERY_NUMBER).proof:
            sentence, proof = _("No number {is_so}."), general
        else:
            sentence = _("No number in this count {is_so}.")
        why = _why_not_prime(conditions, _EVERY_NUMBER if general else game.numbers)
        clashes[sentence.format(is_so=_all_of(conditions))] = why or _(_PROOFS[proof])
    return " ".join([*clashes, *dict.fromkeys(clashes.values())])


def _all_of(conditions: Sequence[Condition]) -> str:
    *others, last = (it.in_words() for it in conditions)
    return _("{some} and {last}").format(some=listed(others), last=last) if others else last


def _why_not_prime(clashing: Sequence[Condition], numbers: range) -> str:
    """The factor is prime, so it cannot itself be one of the numbers, and is smaller than all."""
    others = [it for it in clashing if it.kind != "prime"]
    if len(others) == len(clashing) or not (factor := shared_factor(others, numbers)):
        return ""
    if not others:
        return _("{factor} is a smaller factor of every number in this count.").format(
            factor=factor
        )
    if numbers is _EVERY_NUMBER:
        text = _("{factor} is a smaller factor of every number that {is_so}.")
    else:
        text = _("{factor} is a smaller factor of every number in this count that {is_so}.")
    return text.format(factor=factor, is_so=_all_of(others))


def first_plain(game: OwnCount) -> Finding:
    """The first number of the count that gets no word."""
    tried = game.numbers[:SMALL]
    if plain := next((number for number in tried if not game.words_for(number)), None):
        return Finding(plain)
    if game.runs_out:
        return Finding(proof=Proof.BOTTOM)
    conditions = [card.when for card in game.cards]
    if any(it.kind == "above" for it in conditions):
        return Finding(proof=Proof.BOUNDED)
    # Crittenden and Vanden Eynden: k progressions that cover 2**k numbers in a row cover all.
    repeating = [it for it in conditions if it.kind in _REPEATING]
    repeating += [it._replace(kind="ends") for it in conditions if it.kind == "contains"]
    if all(any(it.holds(number) for it in repeating) for number in tried[: 2**MOST_CARDS]):
        return Finding(proof=Proof.REMAINDERS)
    return Finding(searched=tried[-1])
