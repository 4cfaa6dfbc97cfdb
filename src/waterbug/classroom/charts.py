"""A class's results: one chart for each game, set of rules and start, however many played."""

from __future__ import annotations

import asyncio
import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any

from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.result_limits import result_limits_of
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.games import make_game
from waterbug.play.errors import NotFoundError
from waterbug.play.tally import place_of
from waterbug.store import results as stored
from waterbug.store.results import Outcome

from .open_class import OpenClass
from .seating import counts_alone, seat_range

HELP = ("bot", "hint", "undo")


@dataclass
class Chart:
    """The finished games of one kind."""

    id: str
    match: Match[Any]
    """Unplayed: it stands for the game, options and start, with the latest number of players."""
    sizes: dict[int, Match[Any]] = field(default_factory=dict)
    """The same for each number of players that has played."""
    games: list[Outcome] = field(default_factory=list)
    """Counted or not, oldest first."""
    counted: list[Outcome] = field(default_factory=list)
    left_out: int = 0
    """Games with a bot, hint or undo that the teacher has not asked for."""

    def size(self, outcome: Outcome) -> int:
        """How many played a game."""
        return int(outcome.options.get("players", self.match.game.seats))

    def place(self, outcome: Outcome) -> int:
        """Where the winner came in the order of play; 0 for no winner."""
        return place_of(self.sizes[self.size(outcome)], outcome.ending) if self.places_matter else 1

    @cached_property
    def places_matter(self) -> bool:
        """In a game of right answers, who starts says nothing about who wins."""
        return not counts_alone(self.match.game)

    @property
    def mixed(self) -> bool:
        """Whether its games differ in how many places there were to win from."""
        return self.places_matter and len(self.sizes) > 1

    @property
    def can_draw(self) -> bool:
        """Whether its games can end with no winner."""
        return result_limits_of(self.match.game).can_draw()

    @property
    def has_dice(self) -> bool:
        """Whether the length of its games counts throws too."""
        return strategy_of(self.match.game).kind is GameKind.DICE

    def places(self) -> list[int]:
        """The columns of the table of wins."""
        drawn = [0] * (0 in self.wins())
        return [*range(1, max(self.sizes) + 1), *drawn] if self.places_matter else []

    def wins(self) -> Counter[int]:
        """How often each place won."""
        return Counter(map(self.place, self.counted))

    def is_mark(self, statistic: str) -> bool:
        """Whether a statistic is a yes or no, rather than a number."""
        return isinstance(self.match.game.measure(self.match.start).get(statistic), bool)

    def marked(self, statistic: str) -> int | None:
        """In how many games such a statistic was a yes. None if no game says, as on paper."""
        spread = self.spread(statistic)
        return sum(wins.total() for yes, wins in spread.items() if yes) if spread else None

    def rows(self) -> dict[tuple[int | None, int], Counter[int]]:
        """How often each place won, by round (None for paper) and, if `mixed`, by size."""
        rows: dict[tuple[int | None, int], Counter[int]] = defaultdict(Counter)
        for outcome in sorted(self.counted, key=lambda it: (it.round or inf, self.size(it))):
            rows[outcome.round, self.size(outcome) * self.mixed][self.place(outcome)] += 1
        return rows

    def spread(self, statistic: str | None) -> dict[int, Counter[int]]:
        """For each value of a statistic, or else of the length, how often each place won."""
        values: dict[int, Counter[int]] = defaultdict(Counter)
        for outcome in self.counted:
            ending = outcome.ending
            value = ending.statistics.get(statistic) if statistic else ending.length
            if value is not None:
                values[value][self.place(outcome)] += 1
        return values


def chart_id(match: Match[Any]) -> str:
    """The same for matches that belong on one chart. A round's groups may differ in size."""
    game, start = match.game, match.start
    if not counts_alone(game) and "players" in game.options and start == game.start():
        game = game.changed({"players": seat_range(game)[0]})
        start = game.start()
    options = sorted(o for o in game.options.items() if o[0] != "players" or not counts_alone(game))
    kind = (game.about.id, options, game.text(start, full=True))
    return hashlib.sha256(repr(kind).encode()).hexdigest()[:12]


async def outcomes(room: OpenClass) -> list[Outcome]:
    """Every finished game but practice. They are read again only after another has ended."""
    if room.outcomes is None or (room.outcomes.done() and room.outcomes.exception()):
        reading = asyncio.to_thread(stored.of_class, room.database, room.code)
        room.outcomes = asyncio.ensure_future(reading)
    return [outcome for outcome in await asyncio.shield(room.outcomes) if not outcome.practice]


async def results(room: OpenClass) -> list[Outcome]:
    """The finished games that the teacher has not taken off."""
    finished, taken_off = await outcomes(room), set(room.lesson.taken_off)
    return [outcome for outcome in finished if outcome.id not in taken_off]


async def take_off(room: OpenClass, key: str, off: bool) -> None:
    """Take a game off its chart, or put it back. The caller holds the class's lock."""
    if all(outcome.id != key for outcome in await outcomes(room)):
        raise NotFoundError(_("That game was not played in this class."))
    others = [other for other in room.lesson.taken_off if other != key]
    await room.change(taken_off=others + [key] * off)


async def charts(room: OpenClass) -> list[Chart]:
    """The chart of what the class is doing or has just done, even if empty; then latest first."""
    finished, lesson = await outcomes(room), room.lesson
    taken_off = set(lesson.taken_off)
    found: dict[str, Chart] = {}
    of_kind: dict[object, tuple[str, Match[Any]]] = {}
    for outcome in sorted(finished, key=lambda outcome: outcome.round or inf):
        kind = (outcome.game, *outcome.options.values(), outcome.start)
        if kind not in of_kind:
            match = Match(make_game(outcome.game, outcome.options), outcome.start)
            of_kind[kind] = chart_id(match), match
        key, match = of_kind[kind]
        chart = found.get(key) or Chart(key, match)
        chart.match = chart.sizes[match.game.seats] = match
        if outcome.round or key not in found:
            found[key] = found.pop(key, chart)
        chart.games.append(outcome)
        if outcome.id in taken_off:
            continue
        if lesson.count_helped or not outcome.ending.helped:
            chart.counted.append(outcome)
        else:
            chart.left_out += 1
    activity = lesson.activity if lesson.activity.has_chart else lesson.previous
    if activity.has_chart:
        match = activity.match(activity.most if activity.kind == "round" else None)
        key = chart_id(match)
        chart = found[key] = found.pop(key, Chart(key, match))
        if activity.kind == "paper" or not chart.games:
            chart.match = chart.sizes[match.game.seats] = match
    return list(found.values())[::-1]


async def chart(room: OpenClass, key: str) -> Chart:
    """The chart with an id."""
    for one in await charts(room):
        if one.id == key:
            return one
    raise NotFoundError(_("This class has no such chart."))
