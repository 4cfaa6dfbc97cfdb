"""What the workshop says of an invented count, and the challenges that it sets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import listed
from waterbug.core.workshop import Answer, Challenge, Question, Remark
from waterbug.games.families.counting import said

from .hundred_square import opening_rows, opening_square, square_round
from .meeting import first_plain, first_with, why_never
from .rules import OwnCount
from .search import QUICK

_LONG_WAIT = 100


def remarks(game: OwnCount) -> Iterator[Remark]:
    """None tells when the words meet, which is for the child to guess."""
    yield Remark(True, _how_it_ends(game))
    for word in game.words():
        if trouble := _seldom_said(game, word):
            yield Remark(False, trouble.replace("{word}", said(word)))
    if len({*game.cards}) < len(game.cards):
        yield Remark(False, _("Two cards are just the same. Change one, or take it away."))
    plain = first_plain(game)
    if plain.first:
        yield Remark(True, _("Some numbers get a word, and some do not."))
    elif plain.proof:
        yield Remark(True, _("Every number gets a word. Nobody ever says a number!"))
    else:
        text = _("Every number gets a word, as far as {last:,}. I looked no further.")
        yield Remark(True, text.format(last=plain.searched))


def _how_it_ends(game: OwnCount) -> str:
    if game.runs_out:
        text = _("The count ends at {last}, after {count:,} numbers.")
        return text.format(last=game.numbers[-1], count=len(game.numbers))
    if game.players == 1:
        return _("The count goes on until you slip.")
    return _("The count goes on until only one player is still in.")


def _seldom_said(game: OwnCount, word: str) -> str:
    found = first_with(game, [word], QUICK)
    if found.proof:
        return _("{word} is never said in this count.")
    if not found.first:
        text = _("{word} is not said as far as {last:,}. I looked no further.")
        return text.format(word="{word}", last=found.searched)
    if game.counted(found.first) >= _LONG_WAIT:
        return _("{word} is not said in the first hundred turns.")
    return ""


def questions(game: OwnCount) -> list[Question]:
    """When the words meet, and what the count is like on the opening square."""
    words, rows = game.words(), opening_rows(game)
    meet = _("When do all the words first come together?")
    if not words[1:]:
        meet = _("At which number is {word} first said?").format(word=said(words[0]))
    plain = _("In your count, how many numbers from {first:,} to {last:,} get no word?")
    most = _("In your count, which word is said most from {first:,} to {last:,}?")
    plain, most = (it.format(first=rows[0], last=rows[-1]) for it in (plain, most))
    choices = {**{word: said(word) for word in words}, "tie": _("It is a tie")}
    return [
        Question("together", meet, {"never": _("Never")}, takes_number=True),
        Question("plain", plain, takes_number=True),
        *([Question("most", most, choices)] if words[1:] else []),
    ]


def answer(game: OwnCount, question: str) -> Answer:
    """To one of `questions`."""
    if question not in (it.key for it in questions(game)):
        raise WaterbugError(_("This game has no such question."))
    return {"together": _together, "plain": _plain, "most": _most}[question](game)


def _meeting(game: OwnCount, after: int = 0) -> int | None:
    """None only if it is proved that the words never meet."""
    found = first_with(game, game.words(), after=after)
    if found.searched:
        message = _(
            "I looked as far as {last:,}, and found no number with all the words. "
            "I cannot prove that there is none, so this is still a mystery!"
        )
        # The game is not too large, as an `OutOfReachError` would tell the child.
        raise WaterbugError(message.format(last=found.searched))
    return found.first


def _meet_at(game: OwnCount, number: int | None) -> str:
    if number is None:
        return _("The words never all come together.")
    text = _("The first {words} is at {number:,}.")
    return text.format(words=said("-".join(game.words())), number=number)


def _together(game: OwnCount) -> Answer:
    if (number := _meeting(game)) is None:
        return Answer("never", f"{_meet_at(game, None)} {why_never(game)}", opening_square(game))
    fitting = (
        next(it for it in game.conditions(word) if it.holds(number)) for word in game.words()
    )
    why = (_("It {is_so}.").format(is_so=it.in_words()) for it in dict.fromkeys(fitting))
    return Answer(str(number), " ".join([_meet_at(game, number), *why]), square_round(game, number))


def _pictured(game: OwnCount) -> list[int]:
    return [*filter(game.comes_to, opening_rows(game))]


def _plain(game: OwnCount) -> Answer:
    numbers = _pictured(game)
    plain = sum(not game.words_for(number) for number in numbers)
    counted = ngettext(
        "Your count has {count} number here.", "Your count has {count} numbers here.", len(numbers)
    )
    white = ngettext("{plain} gets no word.", "{plain} get no word.", plain)
    text = f"{counted} {white}".format(count=len(numbers), plain=plain)
    return Answer(str(plain), text, opening_square(game))


def _most(game: OwnCount) -> Answer:
    times = Counter(dict.fromkeys(game.words(), 0))
    times.update(word for number in _pictured(game) for word in game.words_for(number))
    (word, most), (_second, next_most), *_others = ranked = times.most_common()
    counts = listed(f"{said(it)} {count}" for it, count in ranked)
    text = _("Here is how often each word is said: {counts}.").format(counts=counts)
    return Answer(word if most > next_most else "tie", text, opening_square(game))


def challenges() -> list[Challenge]:
    """The easiest first."""
    return [
        Challenge("thirty", _("Make all the words first meet at 30."), _meet_at_30),
        Challenge("every", _("Make a game in which every number gets a word."), _every_number),
        Challenge("never", _("Make words that are all said, but never meet."), _never_meet),
        Challenge("hundred", _("Make three words first meet at 100."), _three_at_100),
        Challenge("late", _("Make two words first meet after 1,000."), _meet_late),
        Challenge("once", _("Make words that meet once, and never again."), _meet_once),
    ]


def _unfair(game: OwnCount, words: int = 0) -> Remark | None:
    """Starting at the answer, or running out of numbers, would meet a challenge with no thought."""
    if game.numbers[:2] != range(1, 3):
        return Remark(False, _("For this challenge, count up from 1 in steps of 1."))
    if words and len(game.words()) != words:
        text = _("This challenge needs exactly {count} different words.")
        return Remark(False, text.format(count=words))
    if len(game.words()) < 2:
        return Remark(False, _("This challenge needs two or more different words."))
    return None


def _meets_in(game: OwnCount, wanted: range) -> Remark:
    number = _meeting(game)
    return Remark(number is not None and number in wanted, _meet_at(game, number))


def _meet_at_30(game: OwnCount) -> Remark:
    return _unfair(game) or _meets_in(game, range(30, 31))


def _three_at_100(game: OwnCount) -> Remark:
    return _unfair(game, 3) or _meets_in(game, range(100, 101))


def _meet_late(game: OwnCount) -> Remark:
    if unfair := _unfair(game, 2):
        return unfair
    if any(card.when.kind == "above" for card in game.cards):
        return Remark(False, _("Try it without a “more than” card."))
    number = _meeting(game)
    return Remark((number or 0) > 1_000, _meet_at(game, number))


def _every_number(game: OwnCount) -> Remark:
    if unfair := _unfair(game):
        return unfair
    plain = first_plain(game)
    if plain.first:
        return Remark(False, _("{number:,} gets no word.").format(number=plain.first))
    if plain.searched:
        text = _("Every number gets a word, as far as {last:,}. I looked no further.")
        return Remark(False, text.format(last=plain.searched))
    return Remark(True, _("Every number gets a word. Nobody ever says a number!"))


def _never_meet(game: OwnCount) -> Remark:
    # In a count from 1 in steps of 1, every card has a number that fits it.
    if unfair := _unfair(game):
        return unfair
    number = _meeting(game)
    return Remark(number is None, _meet_at(game, number) if number else why_never(game))


def _meet_once(game: OwnCount) -> Remark:
    if unfair := _unfair(game):
        return unfair
    if (first := _meeting(game)) is None:
        return Remark(False, _meet_at(game, None))
    if again := _meeting(game, after=first):
        text = _("The words meet at {first:,}, but again at {again:,}.")
        return Remark(False, text.format(first=first, again=again))
    return Remark(True, _("The words meet at {first:,}, and never again.").format(first=first))
