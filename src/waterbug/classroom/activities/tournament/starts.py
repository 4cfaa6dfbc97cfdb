"""A fresh starting position for any game: where a few moves at random lead."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from random import Random
from statistics import mean
from typing import Any

from waterbug.classroom.game_setup import GameSetup
from waterbug.core.game import DICE
from waterbug.core.match import Match
from waterbug.core.strategy import strategy_of
from waterbug.core.tutor import tutor_of

_CANDIDATES = 60
_TRIALS = 4
_LONG_GAME = 24
"""Moves. A trial game is followed no further."""
_MOVES_TRIED = 60
_SHARE_LEFT = 0.6
"""Of the usual game's length."""


def fresh_start(setup: GameSetup, used: Iterable[str | None], rng: Random) -> str | None:
    """One with a real choice, no win in one move, and most of the game still to come.

    It is unlike those `used`, while there are such. Rules that leave none keep their own start.
    """
    usual = setup.match()
    game, essence = usual.game, tutor_of(usual.game).essence
    length = _length(usual, rng)
    stale = {essence(game.load(text)[1]) for text in used if text}
    found = []
    for _candidate in range(_CANDIDATES):
        match = _played_on(usual, rng.randint(1, max(2, round(length * 2 / 3))), rng)
        if match.over or essence(match.state) == essence(usual.start) or not _is_open(match):
            continue
        text, new = game.text(match.state, full=True), essence(match.state) not in stale
        left = _length(match, rng)
        if new and left >= _SHARE_LEFT * length:
            return text
        found.append((new, left, text))
    return max(found)[2] if found else setup.position


def _is_open(match: Match[Any]) -> bool:
    game, state = match.game, match.state
    moves = list(islice(game.moves(state), _MOVES_TRIED))
    results = (game.result(game.after(state, move)) for move in moves)
    won = any(result and result.winner == state.seat for result in results)
    return (len(moves) > 1 or game.free_entry) and not won


def _length(match: Match[Any], rng: Random) -> float:
    """About how many more moves there are for whichever player has fewer."""

    def trial() -> int:
        steps = _played_on(match, _LONG_GAME, rng).steps[len(match.steps) :]
        movers = Counter(step.before.seat for step in steps if not step.move.startswith(DICE))
        return min(movers[1], movers[2])

    return mean(trial() for _trial in range(_TRIALS))


def _played_on(match: Match[Any], moves: int, rng: Random) -> Match[Any]:
    match = match.copy()
    match.advance(rng)
    for _move in range(moves):
        if match.over:
            break
        game, state = match.game, match.state
        # At random, a game of right answers would end at once.
        right = strategy_of(game).rule_of_thumb(state) if game.free_entry else None
        match.play(right or rng.choice(match.legal_moves))
        match.advance(rng)
    return match
