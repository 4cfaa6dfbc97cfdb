"""All that can be seen of a class at work on one sheet."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from waterbug.api.patterns import cell_answers
from waterbug.classroom.observation import Observation, Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.store import acts

from . import guesses, rules
from .background import so_far
from .desks import Desk, is_quiet, numbers_at, progress_of, topic, visit_to
from .guesses import Guesses, Overlay
from .recording import subject_of
from .rules import Difference, RuleGroup
from .sheet_map import SheetMap

PROJECTED_RULES = 3
"""More could not be read from the back of the room."""


class SheetTile(NamedTuple):
    desk: Desk
    guesses: Guesses


@dataclass(frozen=True, kw_only=True)
class SheetObservation(Observation):
    sheet: SheetMap
    answers: tuple[int, ...] | None
    problem: str
    """Why the answers cannot be had."""
    tiles: Sequence[SheetTile]
    overlay: Overlay
    groups: Sequence[RuleGroup]

    def opinions(self, cell: int) -> str:
        return guesses.opinions(self.sheet, cell, self.overlay.counts[cell])

    def difference(self, chosen: Sequence[str]) -> Difference | None:
        return rules.difference(self.sheet, self.groups, chosen)

    def projected_groups(self, difference: Difference | None) -> list[RuleGroup]:
        """The two that are being told apart, and then the commonest."""
        compared = [group.number for group in difference.groups] if difference else []
        first = sorted(self.groups, key=lambda group: group.number not in compared)
        return sorted(first[:PROJECTED_RULES], key=lambda group: group.number)

    @property
    def without_rule(self) -> list[Desk]:
        said = {desk.number for group in self.groups for desk in group.desks}
        return [tile.desk for tile in self.tiles if tile.desk.number not in said]


async def observe_sheet(
    classroom: OpenClass,
    sheet: SheetMap,
    desks: Sequence[Desk],
    *,
    began: float,
    ruling: bool,
    marks: Mapping[int, int] | None,
) -> SheetObservation:
    """`ruling` says that the task is a rule. `marks` are the teacher's, with no devices."""
    found, problem = so_far(classroom, cell_answers, sheet.game, sheet.number)
    answers, about = tuple(found) if found else None, sheet.pattern.topic
    of_guesses = topic(f"pattern {sheet.number}", sheet.game)
    of_rule = topic(f"rule {about.vocabulary.name if about else ''}", sheet.game)
    saved = await progress_of(classroom, desks, of_guesses, of_rule)
    tiles, said = [], []
    for desk in desks:
        marked, laid = saved.get((desk.owner, of_guesses)), saved.get((desk.owner, of_rule))
        if marked or laid or desk.where != "offline":
            own = guesses.read_guesses(sheet, marked.text if marked else "{}", answers)
            tiles.append(SheetTile(desk, own))
        if laid and (rule := rules.read_rule(sheet, laid.text)):
            said.append((desk, rule))
    good_plans = await _good_plans(classroom, sheet) if about and about.kind == "plan" else set()
    groups = rules.groups_of(sheet, said, answers, good_plans)
    group_of = {desk.number: group for group in groups for desk in group.desks}

    visits: list[Visit] = []
    finished = []
    for desk, own in tiles:
        last = saved.get((desk.owner, of_rule if ruling else of_guesses))
        quiet = is_quiet(began, last.updated if last else 0)
        if ruling:
            group = group_of.get(desk.number)
            done, reason = bool(group and group.holds), rules.reason_to_visit(sheet, group, quiet)
        else:
            done, reason = own.complete, guesses.reason_to_visit(sheet, own, quiet, bool(answers))
        visits += visit_to(desk, done, reason)
        finished += [desk] * done
    everybody = [tile.guesses for tile in tiles]
    if marks is not None:
        everybody = [guesses.marked_by_hand(sheet, marks)]
    return SheetObservation(
        visits=visits,
        finished=numbers_at(finished),
        sheet=sheet,
        answers=answers,
        problem=problem,
        tiles=tiles,
        overlay=guesses.overlay_of(sheet, everybody),
        groups=groups,
    )


async def _good_plans(classroom: OpenClass, sheet: SheetMap) -> set[str]:
    query = partial(acts.on_subject, classroom.code, "rule", subject_of(sheet.game, sheet.number))
    return {act.key for act in await classroom.database.fetch(query) if act.correct}
