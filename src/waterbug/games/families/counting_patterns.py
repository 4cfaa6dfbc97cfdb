"""Which numbers get a word in a counting game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import lcm
from typing import NamedTuple

from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.patterns import Cell, Pattern, Sheets, in_rows
from waterbug.core.vocabulary import (
    Opening,
    Prediction,
    RulePlayer,
    RuleTopic,
    Vocabulary,
    the_number,
)

from .counting import CountingGame, Position, said

_ANY_WORD = "word"


class Colouring(NamedTuple):
    """What a sheet asks of each number."""

    question: str
    choices: Sequence[str]
    choice: Callable[[str], int]
    """Of the right answer."""
    openings: Sequence[Opening]
    """Each has for its key the words that it is about, unless it is `any_word`."""


def word_opening(words: str, choices: set[int]) -> Opening:
    """For the answers that have all of some words in them."""
    name = said(words)
    claims = _("You say that {case} gets no {word}."), _("You say that {case} gets {word}.")
    no, yes = (claim.replace("{word}", name) for claim in claims)
    labels = _("No {word}").format(word=name), name
    return Opening(words, _("Say {word} when").format(word=name), choices, labels, (no, yes))


def any_word(last_choice: int) -> Opening:
    """For every answer but the number, which is the first choice."""
    return Opening(
        _ANY_WORD,
        _("Say a word when"),
        range(1, last_choice + 1),
        (_("The number"), _("A word")),
        (_("You say that {case} gets no word."), _("You say that {case} gets a word.")),
    )


class CountingSheets(Sheets[Position]):
    game: CountingGame

    def patterns(self) -> list[Pattern]:
        numbers, colouring = self.game.numbers, self.colouring()
        if numbers[:2] == range(1, 3):
            titles = _("The hundred square"), _("The second hundred")
        else:
            titles = _("The count"), _("The next hundred numbers")
        first = self.square(titles[0], numbers[:100], colouring)
        if not (more := numbers[100:200]):
            return [first]
        return [first._replace(harder=1), self.square(titles[1], more, colouring)]

    def colouring(self) -> Colouring:
        """A colour for each answer."""
        answers = self.game.sayings()

        def opening(words: str) -> Opening:
            parts = set(words.split("-"))
            having = {n for n, answer in enumerate(answers, 1) if parts <= set(answer.split("-"))}
            return word_opening(words, having)

        return Colouring(
            _("What do you say for each number?"),
            [_("The number"), *map(said, answers)],
            lambda answer: answers.index(answer) + 1 if answer in answers else 0,
            [*map(opening, answers), any_word(len(answers))],
        )

    def vocabulary(self) -> Vocabulary:
        """The cards of a rule, with the numbers at which the game's multiples meet."""
        conditions = [card.when for card in self.game.word_cards()]
        bases = [it.n for it in conditions if it.kind == "multiple"]
        together = {lcm(a, b) for a in bases for b in bases} | {lcm(*bases)}
        numbers = sorted({*range(31), *together, *(it.n for it in conditions)})
        return Vocabulary("number", [the_number()], numbers=numbers, digits=True)

    def square(self, title: str, numbers: range, colouring: Colouring) -> Pattern:
        """A sheet of some numbers that follow one another in the count."""
        game = self.game.changed({"players": 2, "seconds": "none"})

        def follow(opening: Opening, says: Prediction, position: Position) -> str:
            """The right answer, except where the rule is wrong about its own word."""
            number, right = position.number, game.answer(position.number)
            due = colouring.choice(right) in opening.choices
            if says((number,)) == due:
                return right
            if due:
                return str(number)
            return game.words()[0] if opening.key == _ANY_WORD else opening.key

        return Pattern(
            title,
            colouring.question,
            in_rows([Cell(number, Match(game, number)) for number in map(str, numbers)], 10),
            choices=colouring.choices,
            answer=lambda cell, _oracle: colouring.choice(game.answer(cell.match.state.number)),
            reflows=True,
            topic=RuleTopic(
                self.vocabulary(),
                colouring.openings,
                lambda _game, position: (position.number,),
                kind="words",
                player=RulePlayer(game, follow),
            ),
        )
