"""The chart of games played: who won, by order of play, and each game's own statistics."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from waterbug.core.i18n import _
from waterbug.core.match import Match

from .record import MatchEnding

MOST_ROWS = 100
"""Games listed one by one. The totals count them all."""
_MOST_PLACES = 4
"""At a larger table, the later places have a total only once they have won."""


class TallyTotal(TypedDict):
    label: str
    count: int


class TallyReply(TypedDict):
    games: int
    totals: list[TallyTotal]
    columns: list[str]
    rows: list[list[str]]
    best: str


def tally(match: Match[Any], endings: Sequence[MatchEnding]) -> TallyReply:
    """The chart of some endings of matches like this one, newest first."""
    game = match.game

    wins = Counter(place_of(match, ending) for ending in endings)
    listed = range(1, game.seats + 1) if game.seats <= _MOST_PLACES else (1, 2)
    places = sorted({*listed, *wins}, key=lambda place: place or game.seats + 1)
    columns = [_("Game"), _("Winner"), *(_(statistic.label) for statistic in game.statistics)]
    rows = [
        [
            str(number),
            place_name(place_of(match, ending)),
            *(_cell(ending.statistics.get(statistic.key)) for statistic in game.statistics),
        ]
        for number, ending in list(enumerate(endings, 1))[: -MOST_ROWS - 1 : -1]
    ]
    if game.seats == 1:
        places = []
        for row in (columns, *rows):
            del row[1]
    return {
        "games": len(endings),
        "totals": [{"label": place_name(place), "count": wins[place]} for place in places],
        "columns": columns,
        "rows": rows,
        "best": _best(match, endings),
    }


def _best(match: Match[Any], endings: Sequence[MatchEnding]) -> str:
    """The record, in a game that keeps one. A game with a move taken back cannot set it."""
    for statistic in match.game.statistics:
        values = [end.statistics.get(statistic.key, 0) for end in endings if not end.undo]
        if statistic.record and values:
            return _(statistic.best).format(value=max(values))
    return ""


def place_of(match: Match[Any], ending: MatchEnding) -> int:
    """1 if whoever moved first won, 2 for the second, and so on; 0 for no winner."""
    winner = ending.winner
    return (winner - match.start.seat) % match.game.seats + 1 if winner else 0


def place_name(place: int) -> str:
    """A place in the order of play, or a draw."""
    names = (_("Draw"), _("First"), _("Second"), _("Third"), _("Fourth"))
    return names[place] if place < len(names) else _("Turn {place}").format(place=place)


def _cell(value: int | bool | None) -> str:
    if isinstance(value, bool):
        return _("yes") if value else ""
    return "" if value is None else str(value)
