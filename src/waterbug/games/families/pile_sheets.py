"""Sheets of who wins from each size of one pile, or of two."""

from __future__ import annotations

from typing import Any

from waterbug.art.sketches import counters_sketch, piles_sketch
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.notation import joined
from waterbug.core.patterns import Cell, Pattern, in_rows
from waterbug.core.vocabulary import Numbers, RuleTopic

from .take_away import round_size


def number_sheet(title: str, game: Game[Any], most: int, across: int, topic: RuleTopic) -> Pattern:
    """One pile of each size from 1."""
    cells = [
        Cell(str(left), Match(game, str(left)), sketch=counters_sketch(left, most))
        for left in range(1, most + 1)
    ]
    question = _("This many are left, and it is your turn. Can you win?")
    return Pattern(title, question, in_rows(cells, across), reflows=True, topic=topic)


def pile_table(
    title: str, game: Game[Any], most: int, topic: RuleTopic, others: Numbers = ()
) -> Pattern:
    """Two piles of each size from 0, beside any `others`."""
    sizes = range(most + 1)
    return Pattern(
        title,
        _("It is your turn. Can you win?"),
        [[pile_cell(game, (a, b, *others), "", most) for b in sizes] for a in sizes],
        [_("Pile {pile}").format(pile=1), *map(str, sizes)],
        [_("Pile {pile}").format(pile=2), *map(str, sizes)],
        topic=topic,
    )


def pile_cell(game: Game[Any], piles: Numbers, text: str, most: int) -> Cell:
    """Some piles, on a sheet whose largest has `most` stones."""
    return Cell(text, Match(game, joined(piles)), sketch=piles_sketch(piles, most))


def rounds_argument(take: tuple[int, ...]) -> list[str]:
    """Why one pile's losing numbers are evenly spaced, if a turn takes 1 up to some limit."""
    if not (size := round_size(take)):
        return []
    return [
        _("Losing numbers are {size} apart, and nobody can take {size}.").format(size=size),
        _("From any other number, you can take just enough to leave a losing number."),
    ]
