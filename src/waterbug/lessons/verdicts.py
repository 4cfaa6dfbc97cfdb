"""Moves and a solver's answers in words for a whole class, which may read several languages."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from waterbug.coach.hints import chance_to_win, percent
from waterbug.core.game import Game
from waterbug.core.i18n import ENGLISH, _, language, languages, ngettext, use_language
from waterbug.core.lesson import lesson_of
from waterbug.core.match import Match
from waterbug.core.values import Value
from waterbug.solvers import Solution

Translations = Mapping[str, str]
"""The same words in each language, by its code."""


@dataclass(frozen=True)
class MoveVerdict:
    """What a move is worth."""

    worth: Translations
    best: bool
    exact: bool


def read(words: Translations) -> str:
    """Stored words, in the reader's language."""
    return words.get(language(), words[ENGLISH])


def move_in_words(match: Match[Any], move: str) -> str:
    """A move, without giving away whether it is a right answer."""
    if match.game.free_entry:
        return move.upper().replace("-", " ")
    return _move_in_words(match.game, match.state, move, language())


@lru_cache(maxsize=4096)
def _move_in_words(game: Game[Any], position: Any, move: str, _language: str) -> str:
    """Kept, since each takes a drawing to find."""
    return lesson_of(game).move_in_words(position, move)


def of_start(solution: Solution) -> Translations:
    """What perfect play gives from the start of a chart's games."""
    return in_every_language(partial(_of_start, solution))


def in_every_language(say: Callable[[], str]) -> Translations:
    """Words that are to be stored."""
    words = {}
    for code in languages():
        with use_language(code):
            words[code] = say()
    return words


def _of_start(solution: Solution) -> str:
    if solution.win_probability is not None:
        message = _("With perfect play, the first player wins {share} of games.")
        return message.format(share=percent(solution.win_probability))
    if solution.outcome is None:
        return _("With perfect play nobody ever slips, and the count goes on for ever.")
    if solution.outcome == "draw":
        return _("With perfect play, every game is a draw.")
    first = solution.outcome == "win"
    if solution.score and first:
        message = _("With perfect play, the first player wins by {margin}.")
    elif solution.score:
        message = _("With perfect play, the second player wins by {margin}.")
    elif first:
        message = _("With perfect play, the first player always wins.")
    else:
        message = _("With perfect play, the second player always wins.")
    return message.format(margin=abs(solution.score or 0))


def of_moves(solution: Solution) -> dict[str, MoveVerdict]:
    """Each move's `worth` in a few words, whether that is `exact`, and if it is a `best` one."""
    moves = {move: Value() for move in solution.best} | dict(solution.moves or {})
    if solution.exact:
        # Where every move loses, all keep the value, and none deserves a tick.
        lost = solution.outcome == "loss" and solution.score is None
        best = set() if lost else set(solution.best)
        most = max(value.worth for value in moves.values())
        words = {move: partial(_worth, value, move in best, most) for move, value in moves.items()}
    else:
        top = max(map(_roughly, moves.values()))
        best = {move for move, value in moves.items() if _roughly(value) == top}
        words = {move: partial(_estimated_worth, value) for move, value in moves.items()}
    return {
        move: MoveVerdict(in_every_language(say), move in best, solution.exact)
        for move, say in words.items()
    }


def _roughly(value: Value) -> int:
    """An estimate as it is shown: a margin, or else a percentage that claims no certainty."""
    if value.score is not None:
        return value.score
    return min(99, max(1, round(100 * value.worth)))


def _estimated_worth(value: Value) -> str:
    number = _roughly(value)
    if value.score is None:
        return _("About {chance}").format(chance=percent(number / 100))
    if not number:
        return _("About even")
    message = _("Ahead by about {count}") if number > 0 else _("Behind by about {count}")
    return message.format(count=abs(number))


def _worth(value: Value, best: bool, most: float) -> str:
    if value.win_probability is not None:
        return chance_to_win(value.win_probability, most)
    if value.score:
        count = abs(value.score)
        won = ngettext("Wins by {count}", "Wins by {count}", count)
        lost = ngettext("Loses by {count}", "Loses by {count}", count)
        return (won if value.score > 0 else lost).format(count=count)
    if value.outcome is None:
        return _("Right") if best else _("Wrong")
    return {"win": _("Wins"), "draw": _("Draws"), "loss": _("Loses")}[value.outcome]
