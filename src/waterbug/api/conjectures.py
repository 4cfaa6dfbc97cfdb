"""A child's rule on a sheet. The page keeps the cards, and is told what they mean."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from waterbug.coach import patterns
from waterbug.coach.conjectures import cards, games, proofs, verdicts
from waterbug.coach.conjectures.cards import Slot
from waterbug.coach.conjectures.conjecture import Conjecture, numbers_on, topic_of
from waterbug.core.game import Game
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of
from waterbug.core.vocabulary import RuleTopic

from .context import Backend, Visitor
from .patterns import SheetRequest, cell_answers

_Key = Annotated[str, Field(max_length=40)]


class ClauseRequest(BaseModel, extra="forbid"):
    """`cards.Clause` explains the fields."""

    of: _Key | None = None
    test: _Key | None = None
    number: StrictInt | None = None
    base: StrictInt | None = None
    other: StrictInt | _Key | None = None
    denied: StrictBool = False
    join: Literal["and", "or"] = "and"


class RuleCards(BaseModel, extra="forbid"):
    opening: _Key | None = None
    clauses: list[ClauseRequest]

    def read(self) -> cards.Rule:
        return cards.Rule(tuple(cards.Clause(**vars(it)) for it in self.clauses), self.opening)


class RuleRequest(SheetRequest):
    rule: RuleCards

    def read(self) -> tuple[Game[Any], int, cards.Rule]:
        """The game, the sheet's number and the rule."""
        return self.match_at().game, self.sheet, self.rule.read()


class WordCardReply(TypedDict):
    value: int | str
    text: str


class RuleData(TypedDict):
    """What a page needs before any rule is built."""

    game: str
    options: Mapping[str, str]
    sheet: int
    vocabulary: str
    most_clauses: int
    menus: Mapping[str, list[WordCardReply]]


class WordsReply(TypedDict):
    slot: Slot
    text: str
    """Empty for a blank."""


class RuleView(TypedDict):
    opening: str
    labels: Sequence[str]
    """For a cell where the rule does not hold, and one where it does."""
    colours: Sequence[int]
    """The sheet's choices in which to colour those."""
    clauses: list[list[WordsReply]]
    predicted: list[bool] | None
    """For each cell, by the clauses that are finished."""


class StartReply(TypedDict):
    """Where a board begins. A cell may have options of its own, such as a grid's size."""

    options: Mapping[str, str]
    position: str


class ChallengeReply(StartReply):
    child_starts: bool
    one_move: bool
    lesson: str


class VerdictReply(TypedDict):
    holds: bool
    checked: int
    agree: int
    said: str
    cell: int | None
    """The counterexample's place on the sheet."""
    challenge: ChallengeReply | None
    share: int | None
    """A plan's wins in 100 against perfect play."""


class TurnReply(TypedDict):
    move: str
    note: str
    breaks: bool


class RuleGameReply(StartReply):
    seat: int
    opening: str
    turns: list[TurnReply]
    closing: str
    broke: bool


class ProofMoveReply(TypedDict):
    result: str
    said: str
    settles: bool


class ProofStepReply(StartReply):
    """`proofs.ProofStep` explains the fields."""

    half: int
    task: str
    moves: Mapping[str, ProofMoveReply]
    needed: int
    settled: str
    tried_enough: str
    breaks: bool


class ProofReply(TypedDict):
    steps: list[ProofStepReply]
    holds: bool
    closing: Sequence[str]


def rule_data(game: Game[Any], sheet: int, topic: RuleTopic) -> RuleData:
    return {
        "game": game.about.id,
        "options": game.options,
        "sheet": sheet,
        "vocabulary": topic.vocabulary.name,
        "most_clauses": cards.MOST_CLAUSES,
        "menus": {
            slot: [{"value": card.value, "text": card.text} for card in menu]
            for slot, menu in cards.menus(topic).items()
        },
    }


def view(request: RuleRequest) -> RuleView:
    """A rule in words, and how it colours its sheet. It gives no answer away."""
    game, number, rule = request.read()
    pattern = patterns.sheet(game, number)
    topic = topic_of(pattern)
    cards.check(rule, topic)
    opening, says = cards.opening_of(rule, topic), cards.prediction(rule, topic.vocabulary)
    return {
        "opening": opening.words,
        "labels": opening.labels,
        "colours": [0, min(opening.choices)],
        "clauses": [
            [{"slot": it.slot, "text": it.text} for it in cards.wording(clause, topic.vocabulary)]
            for clause in rule.clauses
        ],
        "predicted": [*map(says, numbers_on(pattern))] if says else None,
    }


async def judge(backend: Backend, visitor: Visitor, request: RuleRequest) -> VerdictReply:
    """Once a sheet's answers are remembered, only a plan needs a job."""
    visitor.require_checking()
    game, number, rule = request.read()
    conjecture = Conjecture(game, number, rule)
    answers = await cell_answers(backend.jobs, game, number)
    if conjecture.topic.kind == "plan":
        share = await backend.jobs.run(verdicts.wins_in_100, game, number, rule, remember=True)
        found = verdicts.plan_verdict(conjecture, answers, share)
    else:
        found = verdicts.verdict(conjecture, answers)
    return {
        "holds": found.holds,
        "checked": found.checked,
        "agree": found.agree,
        "said": found.said,
        "cell": found.counterexample.place if found.counterexample else None,
        "challenge": _challenge(found.challenge) if found.challenge else None,
        "share": found.share,
    }


async def play(backend: Backend, visitor: Visitor, request: RuleRequest) -> RuleGameReply:
    found = await backend.jobs.run(games.rule_game, *await _checked(backend, visitor, request))
    return {
        **start_of(found.start),
        "seat": found.seat,
        "opening": found.opening,
        "turns": [{"move": it.move, "note": it.note, "breaks": it.breaks} for it in found.turns],
        "closing": found.closing,
        "broke": found.broke,
    }


async def prove(backend: Backend, visitor: Visitor, request: RuleRequest) -> ProofReply:
    found = await backend.jobs.run(proofs.proof, *await _checked(backend, visitor, request))
    return {"steps": [*map(_step, found.steps)], "holds": found.holds, "closing": found.closing}


async def _checked(
    backend: Backend, visitor: Visitor, request: RuleRequest
) -> tuple[Game[Any], int, cards.Rule, list[int]]:
    """What a job needs. A rule that would be refused does not wait in line."""
    visitor.require_checking()
    game, number, rule = request.read()
    Conjecture(game, number, rule)
    return game, number, rule, await cell_answers(backend.jobs, game, number)


def start_of(match: Match[Any]) -> StartReply:
    """Where a match stands, on a board no larger than that needs."""
    game = sheets_of(match.game).board_for(match.state)
    return {"options": game.options, "position": game.text(match.state, full=True)}


def _challenge(dare: verdicts.Challenge) -> ChallengeReply:
    return {
        **start_of(dare.match),
        "child_starts": dare.child_starts,
        "one_move": dare.one_move,
        "lesson": dare.lesson,
    }


def _step(step: proofs.ProofStep) -> ProofStepReply:
    return {
        **start_of(step.match),
        "half": step.half,
        "task": step.task,
        "moves": {
            move: {"result": it.result, "said": it.said, "settles": it.settles}
            for move, it in step.moves.items()
        },
        "needed": step.needed,
        "settled": step.settled,
        "tried_enough": step.tried_enough,
        "breaks": step.breaks,
    }
