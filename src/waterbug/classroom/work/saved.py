"""Reading pupils' saved progress, in a worker. Browsers wrote it, so what is amiss is skipped."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from time import monotonic
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from waterbug import solvers
from waterbug.api.conjectures import RuleRequest
from waterbug.api.ladder_records import read_records
from waterbug.api.progress import LADDER_TOPIC
from waterbug.api.requests import GameRequest
from waterbug.coach import patterns
from waterbug.coach.claims import claims_of
from waterbug.coach.conjectures import cards
from waterbug.coach.conjectures.conjecture import Conjecture
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.ladder import ladder_of
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of
from waterbug.games import make_game
from waterbug.store.work import SavedTopic
from waterbug.tiles.challenges import CHALLENGES

from .entry import STUDIO, Entry
from .verdicts import BUDGET

SHEET_SECONDS = 60
"""For solving all of a class's sheets. Any that are left by then go unjudged."""

_TILE_TOPIC = "tile challenges"
_STUDY_TOPIC = TypeAdapter(tuple[str, GameRequest])


class GuessedSheet(NamedTuple):
    game: Game[Any]
    sheet: int
    guesses: Mapping[int, int]
    """The index of a choice, by the cell's place."""
    answers: Sequence[int] | None
    time: float


class SheetAnswers:
    """Each sheet is solved once, or given up once."""

    def __init__(self) -> None:
        self._deadline = monotonic() + SHEET_SECONDS
        self._known: dict[tuple[Game[Any], int], Sequence[int] | None] = {}

    def of(self, game: Game[Any], sheet: int) -> Sequence[int] | None:
        if (game, sheet) not in self._known:
            self._known[game, sheet] = None
            seconds = self._deadline - monotonic()
            with suppress(WaterbugError, TimeoutError), solvers.time_limit(seconds):
                self._known[game, sheet] = _answers(game, sheet)
        return self._known[game, sheet]


class SavedWork:
    """What one child's topics hold, besides what is among their acts already."""

    def __init__(
        self, topics: Sequence[SavedTopic], acts: Sequence[Entry], answers: SheetAnswers
    ) -> None:
        self.entries: list[Entry] = []
        self.sheets: list[GuessedSheet] = []
        self._acts, self._answers = acts, answers
        # A rule is saved without its sheet, which the child's guesses may tell.
        for topic in sorted(topics, key=lambda it: not it.topic.startswith('["pattern ')):
            with suppress(WaterbugError, ValidationError):
                self.entries += [*self._read(topic)]

    def _read(self, topic: SavedTopic) -> Iterator[Entry]:
        if topic.topic == _TILE_TOPIC:
            return _challenges(topic)
        if topic.topic.startswith(LADDER_TOPIC):
            return _stages(topic)
        name, game = _study(topic.topic)
        kind, _space, which = name.partition(" ")
        blank = Entry(topic.pupil, "pattern", topic.time, game.about.id, game.options)
        readers = {
            "pattern": self._guesses,
            "rule": self._rule,
            "puzzles": self._puzzles,
            "claims": _claims,
        }
        return readers[kind](blank, game, which, topic.entries) if kind in readers else iter(())

    def _guesses(
        self, blank: Entry, game: Game[Any], which: str, saved: Mapping[str, Any]
    ) -> Iterator[Entry]:
        for sheet, pattern in enumerate(patterns.all_sheets(game)):
            choices, cases = patterns.choices(pattern), pattern.cases
            given = ((place, saved.get(str(place))) for place in range(len(cases)))
            guesses = {n: it for n, it in given if type(it) is int and 0 <= it < len(choices)}
            if str(sheet) != which or not guesses:
                continue
            answers = self._answers.of(game, sheet)
            self.sheets.append(GuessedSheet(game, sheet, guesses, answers, blank.time))
            for place, guess in guesses.items():
                match = cases[place].match
                yield blank._replace(
                    options=match.game.options,
                    position=match.game.text(match.state, full=True),
                    question=pattern.title,
                    answer=choices[guess],
                    right=guess == answers[place] if answers else None,
                    judged=answers is not None,
                    best=choices[answers[place]] if answers and guess != answers[place] else "",
                    subject=str(sheet),
                )

    def _rule(
        self, blank: Entry, game: Game[Any], vocabulary: str, saved: Mapping[str, Any]
    ) -> Iterator[Entry]:
        """Their proofs, and the rule as they left it, on the likeliest sheet that has its cards."""
        yield from self._proofs(blank, game, saved)
        guessed = [it.sheet for it in self.sheets if it.game == game]
        every = patterns.all_sheets(game)
        for sheet in dict.fromkeys([*guessed, sheets_of(game).usual, *range(len(every))]):
            if not (topic := every[sheet].topic) or topic.vocabulary.name != vocabulary:
                continue
            try:
                conjecture, entry = read_rule(blank, sheet, saved.get("cards"))
            except (WaterbugError, ValidationError):
                continue
            if not any(_same_rule(entry, it) for it in self._acts):
                # Only thousands of games can tell a good plan for dice from a poor one.
                answers = None if topic.kind == "plan" else self._answers.of(game, sheet)
                right = not conjecture.mistakes(answers) if answers else None
                yield entry._replace(right=right, judged=answers is not None)
            return

    def _proofs(self, blank: Entry, game: Game[Any], saved: Mapping[str, Any]) -> Iterator[Entry]:
        for sheet in range(len(patterns.all_sheets(game))):
            if f"proved {sheet}" not in saved:
                continue
            with suppress(WaterbugError, ValidationError):
                conjecture, entry = read_rule(blank, sheet, saved[f"proved {sheet}"])
                if (answers := self._answers.of(game, sheet)) and not conjecture.mistakes(answers):
                    yield entry._replace(activity="proof", right=True)

    def _puzzles(
        self, blank: Entry, game: Game[Any], _seed: str, saved: Mapping[str, Any]
    ) -> Iterator[Entry]:
        """Those that were solved before each try was kept."""
        known = (it for it in self._acts if it.activity == "puzzle" and it.game == blank.game)
        for position in sorted(saved.keys() - {it.position for it in known}):
            with suppress(WaterbugError):
                Match(game, position)
                yield blank._replace(activity="puzzle", position=position, right=True)


def read_rule(blank: Entry, sheet: object, saved: object) -> tuple[Conjecture, Entry]:
    """A finished rule, and an entry with its words. Any other is refused."""
    request = {"game": blank.game, "options": blank.options, "sheet": sheet, "rule": saved}
    game, number, rule = RuleRequest.model_validate(request).read()
    conjecture = Conjecture(game, number, rule)
    return conjecture, blank._replace(
        activity="rule",
        question=conjecture.pattern.title,
        answer=cards.sentence(rule, conjecture.topic),
        stake="chance" if conjecture.topic.kind == "plan" else "",
        subject=str(number),
    )


def _same_rule(one: Entry, other: Entry) -> bool:
    return all(getattr(one, it) == getattr(other, it) for it in ("game", "options", "answer"))


@lru_cache(maxsize=512)
def _study(topic: str) -> tuple[str, Game[Any]]:
    """What `progressForRules`, in `static/coach/study.js`, made a topic of."""
    name, rules = _STUDY_TOPIC.validate_json(topic)
    return name, rules.match_at().game


@lru_cache(maxsize=256)
def _answers(game: Game[Any], sheet: int) -> Sequence[int]:
    return [it for row in patterns.answers(game, sheet, BUDGET) for it in row if it is not None]


def _stages(topic: SavedTopic) -> Iterator[Entry]:
    ladder = ladder_of(make_game(topic.topic.removeprefix(LADDER_TOPIC)))
    records = read_records(topic.entries)
    for stage in ladder.stages:
        if record := records.get(stage.name):
            yield Entry(
                *(topic.pupil, "ladder", record.updated or topic.time, ladder.game.about.id),
                options=ladder.game_for(stage).options,
                question=_(stage.title),
                answer=record.passed or "",
                right=True if record.stars else False if record.misses else None,
                hint=bool(record.hints),
                subject=stage.name,
            )


def _claims(
    blank: Entry, game: Game[Any], _which: str, saved: Mapping[str, Any]
) -> Iterator[Entry]:
    """A stamp of `true` or `false` is the answer that the child asked to be told."""
    for claim in claims_of(game):
        if (stamp := saved.get(claim.key)) in ("broken", "true", "false"):
            yield blank._replace(
                activity="claim",
                question=claim.text,
                answer="broken" if stamp == "broken" else "told",
                right=True if stamp == "broken" else None,
                subject=claim.key,
            )


def _challenges(topic: SavedTopic) -> Iterator[Entry]:
    for key, challenge in CHALLENGES.items():
        if topic.entries.get(key) is True:
            done = Entry(topic.pupil, "challenge", topic.time, STUDIO, right=True)
            yield done._replace(question=_(challenge.name), subject=key)
