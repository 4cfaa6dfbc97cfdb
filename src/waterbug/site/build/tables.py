"""The tables that a site ships, so that no preset waits for NumPy or for a long build."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from waterbug import solvers
from waterbug.coach import experiments, patterns
from waterbug.core.game import Game
from waterbug.core.ladder import ladder_of
from waterbug.core.lesson import lesson_of
from waterbug.core.match import Match
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.tutor import BEST_PLAN, tutor_of
from waterbug.core.values import OutOfReachError
from waterbug.games import game_classes
from waterbug.solvers import exact, tables


def preset_tables() -> dict[str, bytes]:
    """By name, the tables of every preset, and of the rules that its pages lead a child to."""
    games = dict.fromkeys(game for preset in _presets() for game in _rules_met(preset))
    return {spec.file_name: bytes(spec.table()) for game in games for spec in _tables_of(game)}


def _presets() -> Iterator[Game[Any]]:
    for rules in game_classes():
        yield rules()
        yield from (rules(preset.options) for preset in rules.presets)


def _rules_met(game: Game[Any]) -> Iterator[Game[Any]]:
    ladder = ladder_of(game)
    yield from (game, game.for_two(), tutor_of(game).scaled_for_puzzles())
    yield from map(ladder.game_for, ladder.stages)
    yield from (cell.match.game for sheet in patterns.all_sheets(game) for cell in sheet.cases)
    yield from (match.game for match in _lesson_matches(game) if match)


def _lesson_matches(game: Game[Any]) -> Iterator[Match[Any] | None]:
    topic = lesson_of(game)
    lesson, script = topic.lesson(), topic.script()
    yield from (step.match for step in (*lesson.plan, lesson.easier, lesson.harder))
    yield from (step.match for step in lesson.on_screen.values())
    for task in (*(task for step in script.steps for task in step), script.easier, script.harder):
        yield from (task.match, *task.later)


def _tables_of(game: Game[Any]) -> list[tables.TableSpec]:
    """What a process that knows nothing yet reads, to solve a game from its start."""
    if strategy_of(game).kind is GameKind.SCORED:
        return []  # It is searched, which may take minutes and leaves no table.
    tables.in_memory.clear()
    exact.solver_of.cache_clear()
    with suppress(OutOfReachError):
        solvers.value(game, game.start())
        if experiments.plans_for(game):
            tutor_of(game).quick_trial([(BEST_PLAN.key, 0)] * 2)
    return [spec for spec in tables.in_memory if spec.worth_shipping]
