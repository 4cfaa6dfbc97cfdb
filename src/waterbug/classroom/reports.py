"""Checking a reported result: by what the game says of its endings, and by playing it all ways."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.result_limits import ReportedResult, result_limits_of

from .seats import counts_alone

_MOST_MOVES_TRIED = 50_000
_SOONEST_REPETITION = 4

_Ending = tuple[int | None, frozenset[tuple[str, int]]]
"""A winner, with the statistics."""


class _Reach(NamedTuple):
    """The endings that games of each length can have, from no moves on."""

    by_length: list[set[_Ending]]
    repeat_from: int | None = None
    """Longer games go round the list again from here. None if the search gave up."""
    always_ends: bool = False

    def at(self, length: int | None) -> set[_Ending] | None:
        """The endings at a length, or at any. None if they are not all known."""
        known, again = self.by_length, self.repeat_from
        if length is not None and length < len(known):
            return known[length]
        if again is None:
            return None
        if length is None:
            return set().union(*known)
        return known[again + (length - again) % (len(known) - again)]


def check(game: Game[Any], start: Any, report: ReportedResult) -> None:
    """Refuse a result that no game from `start` can have. The first call may take a moment."""
    if cause := _by_the_rules(game, start, report) or _by_search(game, start, report):
        raise WaterbugError(cause)


def _by_the_rules(game: Game[Any], start: Any, report: ReportedResult) -> str:
    endings, (winner, length, statistics) = result_limits_of(game), report
    if winner is None and not (endings.can_draw() or counts_alone(game)):
        return _("{game} cannot end in a draw.").format(game=game.name)
    values = endings.values(start)
    numbers = [(_(it.label), statistics.get(it.key), values.get(it.key)) for it in game.statistics]
    for label, value, span in [*numbers, (_("Moves in a game"), length, endings.lengths(start))]:
        if value is not None and span and value not in span:
            message = _("“{label}” cannot be {value:,}. Give a number from {least:,} to {most:,}.")
            return message.format(label=label, value=value, least=span[0], most=span[-1])
    if length and endings.winner_after(start, length) not in (None, winner):
        return _("If that was the number of moves, the other player won.")
    return endings.objection(start, report)


def _by_search(game: Game[Any], start: Any, report: ReportedResult) -> str:
    winner, length, statistics = report
    reach = _search(game, start)
    found = reach.at(length)
    if winner is None and game.can_repeat:
        # The search keeps no history, so it knows only whether play can go on for ever.
        if reach.always_ends or (length is not None and length < _SOONEST_REPETITION):
            return _("That game cannot have come back to the same position three times.")
    elif found is not None:
        if not found:
            return _("No game ends after that number of moves.")
        if winner not in (seat for seat, _measured in found):
            if length is None:
                return _("No game from this start ends that way.")
            return _("No game of that length ends that way.")
        if not any(seat == winner and {*statistics.items()} <= known for seat, known in found):
            return _("No game with that winner ends with those numbers.")
    return ""


@lru_cache(maxsize=64)
def _search(game: Game[Any], start: Any) -> _Reach:
    """Go on a move at a time until the positions reached are those of an earlier length."""
    following: dict[Any, list[Any]] = {}
    lengths: dict[frozenset[Any], int] = {}
    by_length: list[set[_Ending]] = []
    positions, allowance = frozenset([start]), _MOST_MOVES_TRIED
    while positions not in lengths:
        lengths[positions] = len(by_length)
        results = {position: game.result(position) for position in positions}
        by_length.append(
            {
                (end.winner, frozenset(game.measure(at).items()))
                for at, end in results.items()
                if end
            }
        )
        going_on = [position for position, end in results.items() if not end]
        for position in going_on:
            if position not in following:
                if game.free_entry or game.dice_due(position):
                    return _Reach(by_length)
                moves = list(islice(game.moves(position), allowance))
                following[position] = [game.after(position, move) for move in moves]
                allowance -= len(moves)
            if (allowance := allowance - 1) <= 0:
                return _Reach(by_length)
        positions = frozenset(after for position in going_on for after in following[position])
    return _Reach(by_length, lengths[positions], always_ends=not positions)
