"""A counting game of one's own: up to five cards, each of which says when to say a word."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.core.errors import OptionError
from waterbug.core.game import About, Statistic
from waterbug.core.i18n import N_, _
from waterbug.core.invention import Invention
from waterbug.core.notation import listed, quoted, whole
from waterbug.core.options import ChoiceOption, NumberOption, Option
from waterbug.games.families.counting import (
    HIGHEST,
    WORDS,
    CountingGame,
    Position,
    WordCard,
    clock_option,
)
from waterbug.games.families.number_kinds import KINDS, Condition

MOST_CARDS = 5
SHORTEST_COUNT = 5
_LONGEST_WAIT = 1_000
"""Numbers that may pass before the first word."""


def too_many_cards() -> OptionError:
    """The refusal of a sixth."""
    return OptionError(_("A game can have {most} word cards at most.").format(most=MOST_CARDS))


class CardsOption(Option[tuple[WordCard, ...]]):
    """As in `bizz:multiple-3,pop:prime`. The word `none` reads as the empty tuple."""

    def write(self, value: tuple[WordCard, ...]) -> str:
        cards = (
            f"{word}:{kind}-{n}" if KINDS[kind].numbers else f"{word}:{kind}"
            for word, (kind, n) in value
        )
        return ",".join(cards) or "none"

    def allowed(self) -> str:
        kinds = (f"{key}-N" if kind.numbers else key for key, kind in KINDS.items())
        return _(
            "Give up to {most} cards, as in bizz:multiple-3,pop:prime. The words are: {words}. "
            "The kinds of number are: {kinds}."
        ).format(most=MOST_CARDS, words=listed(WORDS), kinds=listed(kinds))

    def _parse(self, text: str) -> tuple[WordCard, ...]:
        cards = [] if text in ("none", "") else text.split(",")
        if len(cards) > MOST_CARDS:
            raise too_many_cards()
        return tuple(map(_read_card, cards))


def _read_card(text: str) -> WordCard:
    word, _colon, condition = text.partition(":")
    kind, dash, typed = condition.partition("-")
    numbers, n = KINDS[kind].numbers, whole(typed)
    if word not in WORDS or (dash and not numbers):
        raise LookupError
    if numbers and (n is None or n not in numbers):
        message = _("The card {text} needs a number from {least} to {most:,}.")
        raise OptionError(message.format(text=quoted(text), least=numbers[0], most=numbers[-1]))
    return WordCard(word, Condition(kind, n or 0))


class OwnCount(CountingGame, Invention[Position]):
    about = About(
        "own-count",
        N_("My Counting Game"),
        N_("Choose the words, and the numbers that get them."),
        youngest=7,
        minutes=5,
        order=201,
    )
    cards = CardsOption(
        N_("Word cards"),
        (WordCard("bizz", Condition("multiple", 4)), WordCard("zap", Condition("contains", 3))),
    )
    first = NumberOption(N_("Start counting at"), 1, least=1, most=10_000, key="start")
    step = NumberOption(N_("Count in steps of"), 1, least=1, most=100)
    way = ChoiceOption(N_("Which way to count"), {"up": N_("upwards"), "down": N_("downwards")})
    seconds = clock_option()
    statistics = (
        Statistic(
            "counted",
            N_("Numbers counted"),
            record=True,
            best=N_("Most numbers counted so far: {value}"),
        ),
    )

    @property
    def numbers(self) -> range:
        if self.way == "down":
            return range(self.first, 0, -self.step)
        return range(self.first, HIGHEST + 1, self.step)

    def comes_to(self, number: int) -> bool:
        """Whether the count has a number in it, even one too high for a position."""
        steps, over = divmod(number - self.first, self.numbers.step)
        return steps >= 0 and not over

    def word_cards(self) -> Sequence[WordCard]:
        return self.cards

    def check_options(self) -> None:
        if not self.cards:
            raise OptionError(_("Your game has no words yet. Add a word card."))
        if len(self.numbers) < SHORTEST_COUNT:
            message = _("This count gets to the bottom too soon. Start at {least} or more.")
            raise OptionError(message.format(least=(SHORTEST_COUNT - 1) * self.step + 1))
        if any(map(self.words_for, self.numbers[:_LONGEST_WAIT])):
            return
        if len(self.numbers) <= _LONGEST_WAIT:
            raise OptionError(_("No number in this count gets a word. Change a card."))
        message = _("None of the first {count:,} numbers gets a word. Change a card, or the count.")
        raise OptionError(message.format(count=_LONGEST_WAIT))
