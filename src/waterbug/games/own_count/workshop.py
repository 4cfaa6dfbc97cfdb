"""Making a counting game from cards."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import N_, _
from waterbug.core.notation import whole
from waterbug.core.options import NumberOption, Preset
from waterbug.core.workshop import (
    Answer,
    Blank,
    Challenge,
    Changes,
    Drawing,
    Question,
    Remark,
    RuleCard,
    Workshop,
)
from waterbug.games.families.counting import WORDS, Position, WordCard
from waterbug.games.families.number_kinds import KINDS, Condition

from . import critic
from .hundred_square import opening_square
from .pictures import card_picture, count_picture, kind_picture
from .rules import MOST_CARDS, SHORTEST_COUNT, OwnCount, too_many_cards

_USUAL_SECONDS, _USUAL_TOP = 10, 100


def _no_such_card() -> WaterbugError:
    return WaterbugError(_("That card is not here any more."))


class OwnCountWorkshop(Workshop[Position]):
    game: OwnCount
    starts = (
        Preset(N_("Fours and threes")),
        Preset(N_("Prime time"), {"cards": "pop:prime,boing:square"}),
        Preset(N_("Unlucky seven"), {"cards": "buzz:multiple-7,buzz:contains-7,ding:ends-0"}),
        Preset(
            N_("Countdown"),
            {"cards": "zoom:multiple-5,boom:multiple-3", "start": 40, "way": "down"},
        ),
        Preset(N_("Frog hops"), {"cards": "splash:even,plop:ends-5", "start": 3, "step": 3}),
        Preset(
            N_("The big band"),
            {"cards": "bizz:even,buzz:multiple-3,bang:multiple-5,wow:triangle,tada:contains-1"},
        ),
    )

    def cards(self) -> list[RuleCard]:
        game = self.game
        count = {
            "way": Blank(
                _(OwnCount.way.label),
                game.way,
                {key: _(words) for key, words in OwnCount.way.choices.items()},
            ),
            "start": _number(OwnCount.first, game.first),
            "step": _number(OwnCount.step, game.step),
        }
        counting = _("Count {way} from {start} in steps of {step}.")
        players = {"players": _number(OwnCount.players, game.players)}
        return [
            *(self._word_card(key, card) for key, card in self._keyed().items()),
            RuleCard("count", counting, count, count_picture(game), removable=False),
            RuleCard("players", _("The number of players is {players}."), players, removable=False),
            *([_clock(game.seconds)] if game.seconds else []),
        ]

    def spare_cards(self) -> list[RuleCard]:
        kinds = KINDS if len(self.game.cards) < MOST_CARDS else {}
        words = [
            self._word_card(kind, card)._replace(picture=kind_picture(self.game, card.when))
            for kind, card in zip(kinds, map(self._new_card, kinds), strict=True)
        ]
        return words if self.game.seconds else [*words, _clock(_USUAL_SECONDS)]

    def fill(self, card: str, blank: str, value: str) -> Changes:
        gap = next((it.blanks.get(blank) for it in self.cards() if it.key == card), None)
        if gap is None:
            raise _no_such_card()
        number = whole(value)
        if gap.numbers and (number is None or number not in gap.numbers):
            message = _("Give a whole number from {least} to {most:,}.")
            raise WaterbugError(message.format(least=gap.numbers[0], most=gap.numbers[-1]))
        if gap.choices and value not in gap.choices:
            raise WaterbugError(_("Choose one from the list."))
        cards = self._keyed()
        if card not in cards:
            return self._turned(value) if blank == "way" else {blank: number}
        word, (kind, n) = cards[card]
        if blank == "word":
            word = value
        elif blank == "n":
            n = int(value)
        else:
            keeps = KINDS[kind].numbers and n in KINDS[value].numbers
            kind, n = value, n if keeps else KINDS[value].usual
        return _with_cards([*(cards | {card: WordCard(word, Condition(kind, n))}).values()])

    def add(self, card: str) -> Changes:
        if card == "clock" and not self.game.seconds:
            return {"seconds": _USUAL_SECONDS}
        if card not in KINDS:
            raise _no_such_card()
        if len(self.game.cards) >= MOST_CARDS:
            raise too_many_cards()
        return _with_cards([*self.game.cards, self._new_card(card)])

    def remove(self, card: str) -> Changes:
        if card == "clock" and self.game.seconds:
            return {"seconds": "none"}
        if card not in (cards := self._keyed()):
            raise _no_such_card()
        return _with_cards([it for key, it in cards.items() if key != card])

    def drawing(self, picked: str, tall: bool) -> Drawing:
        return Drawing(opening_square(self.game))

    def remarks(self) -> list[Remark]:
        return [*critic.remarks(self.game)]

    def questions(self) -> list[Question]:
        return critic.questions(self.game)

    def answer(self, question: str) -> Answer:
        return critic.answer(self.game, question)

    def challenges(self) -> list[Challenge]:
        return critic.challenges()

    def _keyed(self) -> dict[str, WordCard]:
        return {f"word{place}": card for place, card in enumerate(self.game.cards, 1)}

    def _new_card(self, kind: str) -> WordCard:
        """With a word, and if it can a number, that no card has yet."""
        word = next(word for word in WORDS if word not in self.game.words())
        usual, used = KINDS[kind].usual, {card.when for card in self.game.cards}
        fresh = (n for n in (usual, *KINDS[kind].numbers) if Condition(kind, n) not in used)
        return WordCard(word, Condition(kind, next(fresh, usual)))

    def _word_card(self, key: str, card: WordCard) -> RuleCard:
        kinds = {name: _(kind.words).format(n="").strip() for name, kind in KINDS.items()}
        blanks = {
            "word": Blank(_("The word"), card.word, {it: _(word) for it, word in WORDS.items()}),
            "is_so": Blank(_("The kind of number"), card.when.kind, kinds),
        }
        sentence = _("Say {word} when the number {is_so}.")
        if numbers := KINDS[card.when.kind].numbers:
            blanks["n"] = Blank(_("The number"), str(card.when.n), numbers=numbers)
            # Translators: {is_so} is a phrase such as “ends in {n}”, less its number.
            sentence = _("Say {word} when the number {is_so} {n}.")
        return RuleCard(key, sentence, blanks, card_picture(self.game, card))

    def _turned(self, way: str) -> Changes:
        """A count that is turned round starts at its other end, unless it has room already."""
        game = self.game
        if way == "down" and game.first <= (SHORTEST_COUNT - 1) * game.step:
            top = max(_USUAL_TOP, 10 * game.step)
            return {"way": way, "start": range(game.first, top + 1, game.step)[-1]}
        if way == "up" and game.runs_out:
            return {"way": way, "start": game.numbers[-1]}
        return {"way": way}


def _with_cards(cards: Sequence[WordCard]) -> Changes:
    return {"cards": OwnCount.cards.write(tuple(cards))}


def _number(option: NumberOption, value: int) -> Blank:
    return Blank(_(option.label), str(value), numbers=range(option.least, option.most + 1))


def _clock(seconds: int) -> RuleCard:
    blanks = {"seconds": _number(OwnCount.seconds, seconds)}
    return RuleCard("clock", _("Answer before the clock counts to {seconds}."), blanks)
