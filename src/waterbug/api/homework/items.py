"""The things that can be set: a ladder's stage, a set of puzzles, or a pattern."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from pydantic import ValidationError

from waterbug.api.conjectures import RuleRequest, judge
from waterbug.api.context import Backend, Visitor
from waterbug.api.ladder_records import ladder_topic, read_records
from waterbug.api.links import link
from waterbug.api.patterns import cell_answers
from waterbug.api.puzzles import SET_SIZE
from waterbug.coach import patterns
from waterbug.coach.conjectures.conjecture import Conjecture
from waterbug.coach.ladder_progress import MOST_STARS, StageRecord
from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _, ngettext
from waterbug.core.ladder import Find, Play, Say, Stage, ladder_of
from waterbug.core.lesson import lesson_of
from waterbug.core.match import Match
from waterbug.core.patterns import Pattern
from waterbug.core.scene import Scene
from waterbug.play.progress import Entries

PUZZLE_SETS = 3

Pictures = Sequence[Scene | str]
"""One board, or a few cards that each have a drawing or some words."""


class Result(NamedTuple):
    score: int
    """Stars, puzzles solved, or right guesses."""
    earlier: bool = False
    """It was done before the homework was first opened. Then its score is the most."""
    by_rule: bool = False
    """A pattern was done by saying a rule that holds. Then too its score is the most."""


@dataclass(frozen=True)
class Item(ABC):
    game: Game[Any]

    kind: ClassVar[str]

    @property
    def subject(self) -> str:
        """The game, or its variation, as its lesson names it."""
        return _(lesson_of(self.game).about.name)

    @property
    @abstractmethod
    def key(self) -> str:
        """Its name in a link, among its game's."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def task(self) -> str: ...

    @property
    @abstractmethod
    def most(self) -> int:
        """The best score."""

    @abstractmethod
    def pictures(self) -> Pictures: ...

    @abstractmethod
    def address(self) -> str:
        """Its ordinary page."""

    @abstractmethod
    def topic(self, scope: str) -> str:
        """Where its page keeps the progress."""

    def topics(self, scope: str) -> list[str]:
        """All that its result depends on."""
        return [self.topic(scope)]

    @property
    def results(self) -> list[Result]:
        """All that are possible. A code holds a place in this list."""
        return [*map(Result, range(self.most + 1)), Result(self.most, earlier=True)]

    @abstractmethod
    async def result(
        self, backend: Backend, visitor: Visitor, stored: Mapping[str, Entries], scope: str
    ) -> Result: ...

    @abstractmethod
    def _score_in_words(self, score: int) -> str: ...

    def is_done(self, score: int) -> bool:
        return score == self.most

    def done_again(self, saved: Entries, since: float) -> bool:
        """Whether it is known to have been finished after a time."""
        return False

    def in_words(self, result: Result) -> str:
        if result.earlier:
            return _("Done earlier")
        if result.by_rule:
            return _("Found a rule")
        return self._score_in_words(result.score) if result.score else _("Not done yet")

    def _study_topic(self, name: str, scope: str) -> str:
        """As `progressForRules`, in `static/coach/study.js`, writes it."""
        rules = {"game": self.game.about.id, "options": self.game.options}
        parts = [name, rules, scope] if scope else [name, rules]
        return json.dumps(parts, separators=(",", ":"), sort_keys=True, default=dict)


class CountedItem(Item):
    """One whose score is in its saved progress, with nothing to solve."""

    @abstractmethod
    def count(self, saved: Entries) -> int: ...

    async def result(
        self, backend: Backend, visitor: Visitor, stored: Mapping[str, Entries], scope: str
    ) -> Result:
        return Result(self.count(stored.get(self.topic(scope), {})))


@dataclass(frozen=True)
class StageItem(CountedItem):
    name: str

    kind = "stage"

    @property
    def _stage(self) -> Stage:
        return next(stage for stage in ladder_of(self.game).stages if stage.name == self.name)

    @property
    def key(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return _(self._stage.title)

    @property
    def task(self) -> str:
        number = ladder_of(self.game).stages.index(self._stage) + 1
        return _("Stage {number}").format(number=number)

    @property
    def most(self) -> int:
        return MOST_STARS

    def pictures(self) -> Pictures:
        stage = self._stage
        game = ladder_of(self.game).game_for(stage)
        if isinstance(stage, Say):
            return _corner(patterns.sheet(game, stage.sheet))
        if isinstance(stage, Find):
            ladder, states = ladder_of(game), (Match(game, it).state for it in stage.positions[:4])
            return [ladder.picture(state) or ladder.caption(state) for state in states]
        board = board_of(game)
        return [board.picture(stage.positions[0]) if isinstance(stage, Play) else board.cover()]

    def address(self) -> str:
        return f"/ladder/{self.game.about.id}/{self.name}"

    def topic(self, scope: str) -> str:
        return ladder_topic(self.game.about.id, scope)

    def count(self, saved: Entries) -> int:
        return self._record(saved).stars

    def is_done(self, score: int) -> bool:
        return score > 0

    def done_again(self, saved: Entries, since: float) -> bool:
        record = self._record(saved)
        return record.climb.done and record.updated > since

    def _record(self, saved: Entries) -> StageRecord:
        return read_records(saved).get(self.name, StageRecord())

    def _score_in_words(self, score: int) -> str:
        return ngettext("{count} star", "{count} stars", score).format(count=score)


@dataclass(frozen=True)
class PuzzlesItem(CountedItem):
    seed: int

    kind = "puzzles"

    @property
    def key(self) -> str:
        return f"p{self.seed}"

    @property
    def title(self) -> str:
        return _("Puzzle set {number}").format(number=self.seed)

    @property
    def task(self) -> str:
        return _("Solve {count} puzzles").format(count=self.most)

    @property
    def most(self) -> int:
        return SET_SIZE

    def pictures(self) -> Pictures:
        """Its own positions would take a search to find."""
        tips = board_of(self.game).tips()
        return [tips[(self.seed - 1) % len(tips)].picture]

    def address(self) -> str:
        return link(Match(self.game), "puzzles", seed=self.seed)

    def topic(self, scope: str) -> str:
        return self._study_topic(f"puzzles {self.seed}", scope)

    def count(self, saved: Entries) -> int:
        return min(len(saved), self.most)

    def _score_in_words(self, score: int) -> str:
        return _("{count} of {most} solved").format(count=score, most=self.most)


@dataclass(frozen=True)
class PatternItem(Item):
    sheet: int

    kind = "pattern"

    @property
    def _pattern(self) -> Pattern:
        return patterns.sheet(self.game, self.sheet)

    @property
    def key(self) -> str:
        return f"s{self.sheet}"

    @property
    def title(self) -> str:
        return self._pattern.title

    @property
    def task(self) -> str:
        if self._pattern.topic:
            return _("Colour {count} squares, or say a rule").format(count=self.most)
        return _("Colour {count} squares").format(count=self.most)

    @property
    def most(self) -> int:
        return len(self._pattern.cases)

    def pictures(self) -> Pictures:
        return _corner(self._pattern)

    def address(self) -> str:
        return link(Match(self.game), "patterns", sheet=self.sheet)

    def topic(self, scope: str) -> str:
        return self._study_topic(f"pattern {self.sheet}", scope)

    def topics(self, scope: str) -> list[str]:
        return [self.topic(scope), self._rule_topic(scope)]

    @property
    def results(self) -> list[Result]:
        return [*super().results, Result(self.most, by_rule=True)]

    async def result(
        self, backend: Backend, visitor: Visitor, stored: Mapping[str, Entries], scope: str
    ) -> Result:
        for rule in self._rules(stored.get(self._rule_topic(scope), {})):
            if (await judge(backend, visitor, rule))["holds"]:
                return Result(self.most, by_rule=True)
        if not (saved := stored.get(self.topic(scope))):
            return Result(0)
        visitor.require_checking()
        answers = await cell_answers(backend.jobs, self.game, self.sheet)
        return Result(sum(saved.get(str(place)) == it for place, it in enumerate(answers)))

    def _rule_topic(self, scope: str) -> str:
        """As `static/coach/rule.js` names it. Sheets with the same cards share one."""
        topic = self._pattern.topic
        return self._study_topic(f"rule {topic.vocabulary.name if topic else ''}", scope)

    def _rules(self, saved: Entries) -> Iterator[RuleRequest]:
        """The saved rules that are finished, and made of this sheet's cards."""
        where = {"game": self.game.about.id, "options": self.game.options, "sheet": self.sheet}
        for name in (f"held {self.sheet}", f"proved {self.sheet}", "cards"):
            with suppress(WaterbugError, ValidationError):
                rule = RuleRequest.model_validate({**where, "rule": saved.get(name)})
                Conjecture(*rule.read())
                yield rule

    def _score_in_words(self, score: int) -> str:
        return _("{count} of {most} right").format(count=score, most=self.most)


def items_of(game: Game[Any]) -> Iterator[Item]:
    """All that can be set of a game. Its sheets come last, since they take a while to make."""
    if not lesson_of(game).own_options:  # A ladder belongs to its game's usual rules.
        yield from (StageItem(game, stage.name) for stage in ladder_of(game).stages)
    yield from (PuzzlesItem(game, seed) for seed in range(1, PUZZLE_SETS + 1))
    yield from (PatternItem(game, sheet) for sheet in range(len(patterns.all_sheets(game))))


def _corner(pattern: Pattern) -> Pictures:
    """A few cells from along a sheet, unless they are blank."""
    cases = pattern.cases
    cells = cases[len(cases) // 8 :: max(1, len(cases) // 4)][:4]
    pictures = [cell.picture or cell.sketch or cell.text for cell in cells]
    return pictures if all(pictures) else [board_of(cases[0].match.game).cover()]
