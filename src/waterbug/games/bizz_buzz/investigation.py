"""The investigation of Bizz Buzz Bang: where two lists of multiples meet."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, islice
from math import ceil, lcm

from waterbug.art import diagrams
from waterbug.art.palette import INK
from waterbug.core.board import Tip
from waterbug.core.i18n import _
from waterbug.core.investigation import Case, Investigation, Task
from waterbug.core.match import Match
from waterbug.core.notation import listed
from waterbug.core.scene import Ellipse, Shape, Text
from waterbug.games.families.counting import said

from .rules import BizzBuzz

_MOST_DOTS = 42


def _case(game: BizzBuzz, number: int) -> Case:
    """A number, over as many dots to ring in groups if it is small."""
    dots = number if number <= _MOST_DOTS else 0
    top = -14 * ceil(dots / 10)
    size = min(90, 600 / len(str(number)))
    shapes: list[Shape] = [Text(0, top - 8, str(number), size, fill=INK)]
    for dot in range(dots):
        row, col = divmod(dot, 10)
        x = 38 * (col - (min(dots, 10) - 1) / 2)
        shapes.append(Ellipse(x, top + 56 + 30 * row, 10, fill=INK))
    how = "; ".join(_groups(number, base) for base in (game.bizz, game.buzz, game.bang) if base)
    answer = said(game.answer(number))
    return Case(diagrams.centred(shapes, 420, 270), answer, how, Match(game, str(number)))


def _groups(number: int, size: int) -> str:
    groups, over = divmod(number, size)
    return f"{groups} × {size}" + f" + {over}" * bool(over)


def _claim(game: BizzBuzz) -> Task:
    """One claim fails if the two numbers share a factor, and the other if they do not."""
    both, product = lcm(game.bizz, game.buzz), game.bizz * game.buzz
    if both < product:
        claim = _("The first multiple of both {bizz} and {buzz} must be {bizz} × {buzz}.")
        why = _("{number} comes sooner, because the two numbers share a factor.")
        claim = claim.format(bizz=game.bizz, buzz=game.buzz)
        return Task(claim, [_case(game, both)], answer=why.format(number=both))
    first = next(n for n in count(1) if not any(game.answer(it).isdigit() for it in (n, n + 1)))
    why = _("Both {number} and {next} get a word.").format(number=first, next=first + 1)
    return Task(_("Two numbers in a row never both get a word."), [_case(game, first)], answer=why)


def investigation(game: BizzBuzz, rules: Sequence[Tip]) -> Investigation:
    bizz, buzz, both = game.bizz, game.buzz, lcm(game.bizz, game.buzz)
    tried = 2 * bizz, 3 * bizz + 1, 2 * buzz, 5 * bizz, both, both + buzz + 1, *range(20, 26)
    small = sorted(islice(dict.fromkeys(tried), 6))
    pattern = _(
        "The multiples of both are {numbers} and so on. Adding {both} changes neither remainder, "
        "so they come every {both} numbers."
    ).format(numbers=listed(both * n for n in (1, 2, 3)), both=both)
    big = 1000 * both
    plan = _("{big} is a multiple of both {bizz} and {buzz}. So count on just {bizz} from there.")
    digits = [_("Check its digits too.")] * game.digits
    new = (6, 9) if {bizz, buzz} == {4, 6} else (4, 6)
    other, meet = BizzBuzz({"bizz": new[0], "buzz": new[1]}), lcm(*new)
    change = _("Now there are just two rules: BIZZ for multiples of {bizz}, and BUZZ for {buzz}.")
    return Investigation(
        _("Can you know what to say without counting all the way?"),
        rules,
        Task(_("What do you say for each number? Making groups may help."), _cases(game, *small)),
        Task(
            _("Which numbers are multiples of both {bizz} and {buzz}? Write a rule.").format(
                bizz=bizz, buzz=buzz
            ),
            answer=pattern,
        ),
        Task(
            _("This number is too big to count to. What do you say, and how do you know?"),
            _cases(game, big + bizz),
            answer=" ".join([plan.format(big=big, bizz=bizz, buzz=buzz), *digits]),
        ),
        _claim(game),
        Task(
            " ".join([change.format(bizz=new[0], buzz=new[1]), _("What do you say?")]),
            _cases(other, 2 * new[0], meet, meet + new[1]),
            answer=_(
                "They meet at {number}, before their product, because they share a factor."
            ).format(number=meet),
        ),
        Task(
            _("On your own: what do you say? Explain how you know."),
            _cases(game, 3 * both + buzz),
            answer=_("Look for a reason that uses groups or a known multiple, and not counting."),
        ),
    )


def _cases(game: BizzBuzz, *numbers: int) -> list[Case]:
    return [_case(game, number) for number in numbers]
