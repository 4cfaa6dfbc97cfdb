"""The one-pile games with which inventing is taught, and the puzzles about them."""

from __future__ import annotations

from itertools import cycle
from random import Random
from typing import Any

from waterbug.core.i18n import _
from waterbug.core.lesson import PrintedPuzzle
from waterbug.core.match import Match
from waterbug.core.notation import joined, listed
from waterbug.games import make_game
from waterbug.lessons.monochrome import to_monochrome
from waterbug.solvers import value

from . import pictures

FIVES = "/own-take?challenge=fives"
"""The workshop's challenge to make the multiples of 5 the losing numbers."""

_STONES = range(7, 16)
_AMOUNTS = range(2, 7)


def one_pile(stones: int, *amounts: int) -> Match[Any]:
    """Whoever takes the last stone wins."""
    options = {"piles": stones, "take": joined(sorted(amounts)), "name": "pebble-race"}
    return Match(make_game("own-take", options))


def _loses(stones: int, *amounts: int) -> bool:
    match = one_pile(stones, *amounts)
    return value(match.game, match.state).outcome == "loss"


def pile_puzzles(rng: Random, count: int) -> list[PrintedPuzzle]:
    """Half ask who wins a game, and half ask for the rule that makes the second player win."""
    sizes = sorted(rng.sample(_STONES, count))
    wanted = rng.sample([True, False, rng.random() < 0.5], 3)
    return [
        *(_who_wins(rng, *pair) for pair in zip(sizes[::2], cycle(wanted))),
        *(_missing_card(rng, stones) for stones in sizes[1::2]),
    ]


def _who_wins(rng: Random, stones: int, second: bool) -> PrintedPuzzle:
    choices = [(1, one, other) for one in _AMOUNTS for other in _AMOUNTS if one < other]
    amounts = rng.choice([it for it in choices if _loses(stones, *it) == second])
    losing = [size for size in range(1, stones + 1) if _loses(size, *amounts)]
    verdict = _("Go second.") if second else _("Go first.")
    reason = _("The losing numbers are {numbers}.").format(numbers=listed(map(str, losing)))
    picture = to_monochrome(pictures.pile(stones, *amounts))
    task = _("Take what a card says. The last stone wins. Go first or second?")
    return PrintedPuzzle(task, picture, f"{verdict}\n{reason}", picture)


def _missing_card(rng: Random, stones: int) -> PrintedPuzzle:
    def answers(given: tuple[int, ...]) -> list[int]:
        return [it for it in _AMOUNTS if it not in given and _loses(stones, *given, it)]

    givens = [(1,), *((1, amount) for amount in _AMOUNTS)]
    given = rng.choice([it for it in givens if answers(it) and not _loses(stones, *it)])
    right = answers(given)
    losing = [size for size in range(1, stones + 1) if _loses(size, *given, right[0])]
    reason = _("With {amount}, the losing numbers are {numbers}.")
    return PrintedPuzzle(
        _("Fill in the card, from 2 to 6, so that the second player can always win."),
        to_monochrome(pictures.pile(stones, *given, "?")),
        "\n".join(
            [
                " / ".join(f"−{amount}" for amount in right),
                reason.format(amount=right[0], numbers=listed(map(str, losing))),
            ]
        ),
        to_monochrome(pictures.pile(stones, *given, right[0])),
    )
