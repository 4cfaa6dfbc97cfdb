"""The moves that a class votes on by a show of hands, each under a letter."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.scene import Scene

from .verdicts import MoveVerdict, move_in_words, read
from .vote_marks import MovePlaces, votes_on_board

MOST_LISTED = 9
"""As many as can be read from the back of a room."""
_SHORTLIST = 6
"""Where there are more, this leaves room for the children's own."""
_LETTER_SIZE = 1 / 18


class BallotLine(NamedTuple):
    letter: str
    move: str
    words: str
    worth: str
    best: bool


class Ballot(NamedTuple):
    lines: Sequence[BallotLine]
    others: Mapping[str, str]
    """The words of each move that could be added."""
    board: Scene
    ticked_board: Scene
    unlisted_best: int
    exact: bool


def ballot(
    match: Match[Any], places: MovePlaces, values: Mapping[str, MoveVerdict], added: Sequence[str]
) -> Ballot:
    """Every move, or else a few with a best one among them, and then any that were `added`."""
    legal, best = match.legal_moves, [move for move, value in values.items() if value.best]
    asked = [match.game.check(match.state, move) for move in added]
    listed = [*dict.fromkeys([*_shortlist(legal, best), *asked])]
    if len(listed) > MOST_LISTED:
        raise WaterbugError(_("A slide lists at most {most} moves.").format(most=MOST_LISTED))
    letters = dict(zip(listed, ascii_uppercase, strict=False))
    lines = [
        BallotLine(letter, move, move_in_words(match, move), _worth(values, move), move in best)
        for move, letter in letters.items()
    ]
    others = [move for move in legal if move not in listed and len(listed) < MOST_LISTED]
    return Ballot(
        lines,
        {move: move_in_words(match, move) for move in others},
        votes_on_board(match, places, letters, [], _LETTER_SIZE),
        votes_on_board(
            match, places, letters, [move for move in best if move in listed], _LETTER_SIZE
        ),
        len(set(best) - set(listed)),
        all(value.exact for value in values.values()),
    )


def _shortlist(legal: Sequence[str], best: Sequence[str]) -> Sequence[str]:
    """In the game's own order, which gives nothing away, and the same at every asking."""
    if len(legal) <= MOST_LISTED:
        return legal
    rest = [move for move in legal if move not in best[:1]]
    chosen = [*best[:1], *Random(len(legal)).sample(rest, _SHORTLIST)][:_SHORTLIST]
    return [move for move in legal if move in chosen]


def _worth(values: Mapping[str, MoveVerdict], move: str) -> str:
    return read(values[move].worth) if move in values else ""
