"""A short game in pictures, to show how the rules work. Its moves are random, and teach no plan."""

from __future__ import annotations

from random import Random
from typing import Any

from waterbug.core.board import Tip, View, board_of
from waterbug.core.i18n import _
from waterbug.core.lesson import lesson_of
from waterbug.core.match import Match
from waterbug.core.strategy import strategy_of

_LEAST_MOVES, _MOST_MOVES = 4, 14
_TRIES = 40


def sample_game(start: Match[Any]) -> list[Tip]:
    """The start, and then what each move does. A game that is too long to watch is cut short."""
    games = [_played(start, Random(seed)) for seed in range(_TRIES)]
    whole = (it for it in games if it.over and len(it.steps) >= _LEAST_MOVES)
    moves = min(whole, key=lambda it: len(it.steps), default=games[0]).moves
    match, board = _afresh(start), board_of(start.game)
    pictures = [_picture(match, _("Watch a game."))]
    for move in moves:
        match.play(move)
        badges = View.of(match).badges
        words = [board.announce(match.steps[-1], badges)]
        if (result := match.result) and result.winner:
            words.append(_("{name} wins!").format(name=badges[result.winner - 1].name))
        if any(words):
            pictures.append(_picture(match, " ".join(words)))
    return pictures


def _afresh(start: Match[Any]) -> Match[Any]:
    return Match(start.game, start.game.text(start.state, full=True))


def _played(start: Match[Any], rng: Random) -> Match[Any]:
    match = _afresh(start)
    match.advance(rng)
    while not match.over and len(match.steps) < _MOST_MOVES:
        answer = match.game.free_entry and strategy_of(match.game).rule_of_thumb(match.state)
        match.play(answer or rng.choice(match.legal_moves))
        match.advance(rng)
    return match


def _picture(match: Match[Any], words: str) -> Tip:
    """A game of answers has a keypad on its board, which nobody is to press."""
    if match.game.free_entry:
        return Tip(words, lesson_of(match.game).picture(match))
    return Tip(words, board_of(match.game).scene(View.of(match)))
