"""Children by tasks: how each has got on with each puzzle of a set, or stage of a ladder."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple

from waterbug.api.ladder_records import Records, read_records
from waterbug.api.progress import LADDER_TOPIC
from waterbug.api.puzzles import numbered_set, puzzle_match
from waterbug.classroom.observation import Observation, Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.coach.ladder_progress import StageRecord
from waterbug.coach.puzzles import Puzzle
from waterbug.core.board import board_of
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.ladder import Find, Ladder, Play, ladder_of
from waterbug.core.match import Match
from waterbug.core.scene import Scene
from waterbug.core.tutor import tutor_of
from waterbug.store import thinking as stored
from waterbug.store.thinking import PuzzleAct

from .background import so_far
from .desks import Desk, Reason, is_quiet, numbers_at, progress_of, visit_to
from .positions import picture_of
from .recording import subject_of

Mark = Literal["first-try", "retry", "hint", "trying", "stuck", "not-begun"]

STUCK_AFTER = 3
"""Misses and hints at one task, together."""
_DONE: tuple[Mark, ...] = ("first-try", "retry", "hint")
_MOST_ANSWERS = 3


class Work(NamedTuple):
    """One child's, at one task."""

    passed: Literal["first-try", "retry", "hint"] | None = None
    slips: int = 0
    updated: float = 0
    """0 if it is not begun."""


class TaskRow(NamedTuple):
    desk: Desk
    marks: tuple[Mark, ...]


class Task(NamedTuple):
    title: str
    done: int
    stuck: int


@dataclass(frozen=True, kw_only=True)
class TaskObservation(Observation):
    tasks: Sequence[Task]
    rows: Sequence[TaskRow]


@dataclass(frozen=True, kw_only=True)
class PuzzleObservation(TaskObservation):
    game: Game[Any]
    puzzles: Sequence[Puzzle]
    """Empty while they are being made."""
    problem: str

    def picture(self, number: int) -> Scene:
        return picture_of(puzzle_match(self.game, self.puzzles[number]))

    def answers(self, number: int) -> list[str]:
        """A few of the right moves, in words."""
        puzzle = self.puzzles[number]
        match = puzzle_match(self.game, puzzle)
        say = partial(tutor_of(match.game).instruction, match.state)
        return [*map(say, puzzle.solutions[:_MOST_ANSWERS])]


@dataclass(frozen=True, kw_only=True)
class LadderObservation(TaskObservation):
    ladder: Ladder[Any]

    def picture(self, number: int) -> Scene:
        """A stage's first position, if it has any."""
        game = self.ladder.game_for(stage := self.ladder.stages[number])
        if isinstance(stage, Play | Find):
            return picture_of(Match(game, stage.positions[0]))
        return board_of(self.ladder.game).cover()


async def observe_puzzles(
    classroom: OpenClass, game: Game[Any], seed: int, desks: Sequence[Desk], began: float
) -> PuzzleObservation:
    found, problem = so_far(classroom, numbered_set, game, seed)
    query, acts = (
        partial(stored.puzzle_acts, classroom.code, subject_of(game, seed)),
        defaultdict(list),
    )
    for act in await classroom.database.fetch(query):
        acts[act.pupil, act.number].append(act)
    numbers = range(len(found or ()))
    work = [(desk, [_at_puzzle(acts[desk.number, it]) for it in numbers]) for desk in desks]
    titles = [_("Puzzle {number}").format(number=it + 1) for it in numbers]
    grid = _grid(titles, work, began)
    return PuzzleObservation(**vars(grid), game=game, puzzles=found or (), problem=problem)


async def observe_ladder(
    classroom: OpenClass, game: Game[Any], desks: Sequence[Desk], began: float
) -> LadderObservation:
    ladder = ladder_of(game)
    stages, topic = ladder.stages, LADDER_TOPIC + game.about.id
    saved, work = await progress_of(classroom, desks, topic), []
    for desk in desks:
        records = _records(own.text) if (own := saved.get((desk.owner, topic))) else {}
        work.append((desk, [_at_stage(records.get(stage.name)) for stage in stages]))
    grid = _grid([_(stage.title) for stage in stages], work, began)
    return LadderObservation(**vars(grid), ladder=ladder)


@lru_cache(maxsize=1_024)
def _records(saved: str) -> Records:
    return read_records(json.loads(saved))


def _at_stage(record: StageRecord | None) -> Work:
    return Work(record.passed, record.misses + record.hints, record.updated) if record else Work()


def _at_puzzle(acts: Sequence[PuzzleAct]) -> Work:
    """What a child does after solving it changes nothing."""
    for slips, act in enumerate(acts):
        if act.correct:
            hinted = any(earlier.kind == "hint" for earlier in acts[:slips])
            return Work("hint" if hinted else "retry" if slips else "first-try", slips, act.time)
    return Work(None, len(acts), acts[-1].time) if acts else Work()


def _grid(
    titles: Sequence[str], work: Sequence[tuple[Desk, Sequence[Work]]], began: float
) -> TaskObservation:
    rows, finished = [], []
    visits: list[Visit] = []
    for desk, own in work:
        last = max((it.updated for it in own), default=0)
        if not own or (desk.where == "offline" and not last):
            continue
        quiet = desk.where == "here" and is_quiet(began, last)
        marks = tuple(_mark(it, quiet and it.updated == last) for it in own)
        in_hand = [it.updated for it in own].index(last)
        done = all(mark in _DONE for mark in marks)
        rows.append(TaskRow(desk, marks))
        visits += visit_to(desk, done, _reason(marks[in_hand], titles[in_hand], done, quiet))
        finished += [desk] * done
    columns = ([row.marks[index] for row in rows] for index in range(len(titles)))
    tasks = [
        Task(title, sum(map(column.count, _DONE)), column.count("stuck"))
        for title, column in zip(titles, columns, strict=True)
    ]
    return TaskObservation(visits=visits, finished=numbers_at(finished), tasks=tasks, rows=rows)


def _mark(work: Work, stalled: bool) -> Mark:
    if not work.updated:
        return "not-begun"
    return work.passed or ("stuck" if stalled or work.slips >= STUCK_AFTER else "trying")


def _reason(latest: Mark, title: str, done: bool, quiet: bool) -> Reason | None:
    if done:
        return 1, _("Has finished them all. Ask which was hardest.")
    if latest == "stuck":
        return 8, _("Is stuck on “{task}”.").format(task=title)
    if quiet and latest == "not-begun":
        return 6, _("Has not begun yet.")
    return (4, _("Has tried nothing since “{task}”.").format(task=title)) if quiet else None
