"""A class's results: one chart for each game, set of rules and start, however many played."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Any

from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.result_limits import result_limits_of
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.values import OutOfReachError
from waterbug.games import make_game
from waterbug.lessons import verdicts, vote_jobs
from waterbug.play.errors import NotFoundError
from waterbug.play.ports import JobRunner
from waterbug.play.tally import place_of
from waterbug.store import results as stored
from waterbug.store.results import Outcome

from .open_class import OpenClass
from .seats import counts_alone, seat_range

HELP = ("bot", "hint", "undo")


@dataclass
class ResultChart:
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
    size_unknown: bool = False
    """No game has ended, and the round's groups may have any of several sizes."""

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


async def outcomes(classroom: OpenClass) -> list[Outcome]:
    """Every finished game but practice."""
    return await classroom.read(stored.of_class)


async def results(classroom: OpenClass) -> list[Outcome]:
    """The finished games that the teacher has not taken off."""
    finished, taken_off = await outcomes(classroom), set(classroom.state.taken_off)
    return [outcome for outcome in finished if outcome.id not in taken_off]


async def charts(classroom: OpenClass) -> list[ResultChart]:
    """The chart of what the class is doing or has just done, even if empty; then latest first."""
    finished, state = await outcomes(classroom), classroom.state
    taken_off = set(state.taken_off)
    found: dict[str, ResultChart] = {}
    of_kind: dict[object, tuple[str, Match[Any]]] = {}
    for outcome in sorted(finished, key=lambda outcome: outcome.round or inf):
        kind = (outcome.game, *outcome.options.values(), outcome.start)
        if kind not in of_kind:
            match = Match(make_game(outcome.game, outcome.options), outcome.start)
            of_kind[kind] = chart_id(match), match
        key, match = of_kind[kind]
        chart = found.get(key) or ResultChart(key, match)
        chart.match = chart.sizes[match.game.seats] = match
        if outcome.round or key not in found:
            found[key] = found.pop(key, chart)
        chart.games.append(outcome)
        if outcome.id in taken_off:
            continue
        if state.count_helped or not outcome.ending.helped:
            chart.counted.append(outcome)
        else:
            chart.left_out += 1
    if latest := state.latest_chart:
        key = chart_id(latest.match)
        chart = found[key] = found.pop(key, ResultChart(key, latest.match))
        if latest.on_paper or not chart.games:
            chart.match = chart.sizes[latest.match.game.seats] = latest.match
            chart.size_unknown = latest.mixed_sizes
    return list(found.values())[::-1]


async def chart(classroom: OpenClass, key: str) -> ResultChart:
    """The chart with an id."""
    for one in await charts(classroom):
        if one.id == key:
            return one
    raise NotFoundError(_("This class has no such chart."))


async def take_off(classroom: OpenClass, key: str, off: bool) -> None:
    """Take a game off its chart, or put it back."""
    if all(outcome.id != key for outcome in await outcomes(classroom)):
        raise NotFoundError(_("That game was not played in this class."))
    others = [other for other in classroom.state.taken_off if other != key]
    await classroom.save(replace(classroom.state, taken_off=(*others, *[key] * off)))


async def perfect_play(classroom: OpenClass, key: str, runner: JobRunner) -> verdicts.Translations:
    """What perfect play gives on a chart. This is slow, so it is no part of a change."""
    sizes = (await chart(classroom, key)).sizes
    match = sizes[min(sizes)]
    start = match.game.text(match.start, full=True)
    try:
        return verdicts.of_start(await runner.run(vote_jobs.solved, match.game, start, True))
    except OutOfReachError as error:
        message = _("This game is too big for perfect play to be worked out. {cause}")
        raise OutOfReachError(message.format(cause=error)) from None


async def show_verdict(
    classroom: OpenClass, key: str, verdict: verdicts.Translations | None
) -> None:
    """Put what perfect play gives on a chart, or hide it again."""
    shown = {**classroom.state.verdicts, key: verdict}
    kept = {chart: words for chart, words in shown.items() if words}
    await classroom.save(replace(classroom.state, verdicts=kept))
