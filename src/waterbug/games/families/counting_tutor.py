"""Teaching a counting game: try each card on the number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isqrt
from random import Random
from typing import ClassVar

from waterbug.core.i18n import _
from waterbug.core.tutor import Dial, HintContext, HintMark, Reason, Tutor

from .counting import CountingGame, Position, said
from .number_kinds import Condition, cube_root, digit_sum

_MOST_ON_A_DIAL = 1_000_000


def _check(condition: Condition, number: int) -> str:
    """Whether a number meets a condition, and how one can tell."""
    holds = condition.holds(number)
    if condition.kind == "multiple":
        times, over = divmod(number, condition.n)
        if over:
            sentence = _("{number} ÷ {base} = {times} with {over} left over.")
        else:
            sentence = _("{number} ÷ {base} = {times} exactly.")
        return sentence.format(number=number, base=condition.n, times=times, over=over)
    if condition.kind == "contains" and holds:
        return _("It has {base} written in it.").format(base=condition.n)
    working = _working(condition, number, holds)
    # Translators: {is_so} is a phrase such as “is prime” or “does not end in 3”.
    sentence = _("It {is_so}: {working}.") if working else _("It {is_so}.")
    return sentence.format(is_so=condition.in_words(holds), working=working)


def _working(condition: Condition, number: int, holds: bool) -> str:
    match condition.kind, holds:
        case "sum", _ if number > 9:
            return f"{' + '.join(str(number))} = {digit_sum(number)}"
        case "prime", False if number > 1:
            factor = next(n for n in range(2, number) if number % n == 0)
            return f"{factor} × {number // factor} = {number}"
        case "square", _:
            sides = range(isqrt(number), isqrt(number) + (1 if holds else 2))
            return ", ".join(f"{side} × {side} = {side**2}" for side in sides)
        case "cube", True:
            return f"{' × '.join([str(cube_root(number))] * 3)} = {number}"
        case "triangle", True if number > 1:
            rows = isqrt(2 * number)
            terms = range(1, rows + 1) if rows < 6 else (1, 2, "…", rows)
            return f"{' + '.join(map(str, terms))} = {number}"
        case "factor", True:
            return f"{number} × {condition.n // number} = {condition.n}"
        case "doubling", True if number > 1:
            return f"2 × {number // 2} = {number}"
    return ""


class CountingTutor(Tutor[Position]):
    game: CountingGame
    idea: ClassVar[str] = "each-card"

    def instruction(self, position: Position, move: str) -> str:
        return _("Say {answer}.").format(answer=said(move))

    def pointer(self, position: Position, move: str) -> list[HintMark]:
        return [HintMark("ring", [*move] if move.isdigit() else move.split("-"), tone="good")]

    def question(self) -> str:
        return _("Which number comes next? Does it fit any of the cards?")

    def look(self, number: int) -> str:
        """A hint's second step."""
        return _("The number is {number}. Try each card on it.").format(number=number)

    def worth_checking(self, number: int) -> list[Condition]:
        """The conditions that a hint goes through."""
        return [*dict.fromkeys(card.when for card in self.game.word_cards())]

    def reason(self, advice: HintContext[Position]) -> Reason:
        number = advice.position.number
        checked = self.worth_checking(number)
        divisions = {it.n: divmod(number, it.n) for it in checked if it.kind == "multiple"}
        return Reason(
            self.idea,
            advice.moves[0],
            self.look(number),
            " ".join([_("Here is why:"), *(_check(it, number) for it in checked)]),
            [HintMark("label", ["count"], str(number))],
            facts={"divisions": divisions},
        )

    def puzzle_positions(self, rng: Random) -> Iterator[Position]:
        numbers = self.game.numbers
        places = range(9, len(numbers), 3)
        owed = numbers if self.game.runs_out else (numbers[it + rng.randrange(3)] for it in places)
        return (Position(number, frozenset(), 1) for number in owed)

    def dials(self, position: Position) -> list[Dial]:
        numbers = self.game.numbers
        if numbers.step == 1:
            label = _("The next number")
            return [Dial("number", label, position.number, _MOST_ON_A_DIAL, numbers.start)]
        most = min(len(numbers), _MOST_ON_A_DIAL)
        return [Dial("counted", _("Numbers counted"), self.game.counted(position.number), most)]

    def from_dials(self, values: Sequence[int], seat: int) -> Position:
        numbers = self.game.numbers
        number = values[0] if numbers.step == 1 else numbers.start + values[0] * numbers.step
        return Position(max(number, 0), frozenset(), seat)
