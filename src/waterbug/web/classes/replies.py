"""A class and its charts, as its teacher's routes give them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NotRequired

from typing_extensions import TypedDict

from waterbug.classroom import charts
from waterbug.classroom.controls import describe_timer
from waterbug.classroom.flags import PupilFlag, flag_of
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.timer import TimerReply
from waterbug.lessons import verdicts

from .pupil_state import PupilName


class ListedPupil(PupilName):
    flag: PupilFlag
    match: str | None


class ClassReply(TypedDict):
    code: str
    name: str
    open: bool
    locked: bool
    paused: bool
    undo: bool
    hints: bool
    checking: bool
    analysis: bool
    count_helped: bool
    activity: str
    round: int | None
    timer: TimerReply | None
    asking: list[int]
    pupils: list[ListedPupil]
    link: NotRequired[str]
    opened: NotRequired[bool]
    """With `link`, only when the class is made."""


class RoundWins(TypedDict):
    round: int | None
    wins: Mapping[int, int]


class ChartReply(TypedDict):
    id: str
    game: str
    options: Mapping[str, str]
    start: str
    games: int
    left_out: int
    rounds: list[RoundWins]
    players: list[int]
    results: list[str]
    lengths: dict[int, int]
    statistics: dict[str, dict[int, int]]
    perfect_play: str | None


def describe_class(classroom: OpenClass) -> ClassReply:
    state = classroom.state
    return {
        "code": state.code,
        "name": state.name,
        "open": state.open,
        "locked": state.locked,
        "paused": state.paused,
        "undo": state.undo,
        "hints": state.hints,
        "checking": state.checking,
        "analysis": state.analysis,
        "count_helped": state.count_helped,
        "activity": state.activity.kind,
        "round": state.activity.round,
        "timer": describe_timer(classroom),
        "asking": sorted({claim.number for claim in state.claims.values()}),
        "pupils": [
            {
                "number": pupil.number,
                "nickname": nickname(pupil),
                "flag": flag_of(classroom, pupil.number),
                "match": live.record.id
                if (live := classroom.progress(pupil.number).match)
                else None,
            }
            for pupil in state.members
        ],
    }


async def describe_charts(classroom: OpenClass) -> list[ChartReply]:
    found, state = await charts.charts(classroom), classroom.state
    if (current := state.activity.chart) and current.mixed_sizes:
        # Until one of its games ends, a round in groups has no one set of options to give.
        found = [chart for chart in found if chart.games]
    return [_describe_chart(chart, state.verdicts.get(chart.id)) for chart in found]


def _describe_chart(chart: charts.ResultChart, verdict: verdicts.Translations | None) -> ChartReply:
    game = chart.match.game
    rounds: dict[int | None, Counter[int]] = defaultdict(Counter)
    for (number, _size), wins in chart.rows().items():
        rounds[number] += wins

    def totals(statistic: str | None) -> dict[int, int]:
        return {int(value): wins.total() for value, wins in chart.spread(statistic).items()}

    return {
        "id": chart.id,
        "game": game.about.id,
        "options": game.options,
        "start": chart.match.position,
        "games": len(chart.counted),
        "left_out": chart.left_out,
        "rounds": [{"round": key, "wins": wins} for key, wins in rounds.items()],
        "players": sorted(chart.sizes),
        "results": [outcome.id for outcome in chart.games],
        "lengths": totals(None),
        "statistics": {statistic.key: totals(statistic.key) for statistic in game.statistics},
        "perfect_play": verdicts.read(verdict) if verdict else None,
    }
