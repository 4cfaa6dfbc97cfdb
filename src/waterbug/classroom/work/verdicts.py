"""Judging moves, votes and predictions exactly. This runs in a worker."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from cachetools import LRUCache

from waterbug import solvers
from waterbug.coach.move_values import QUICK_BUDGET, TimeBudget, move_outcomes, move_values
from waterbug.coach.review import SMALL_LOSS
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.match import Match
from waterbug.core.position import other
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.values import Value
from waterbug.games import make_game
from waterbug.play.live import LiveMatch
from waterbug.play.record import MatchRecord
from waterbug.solvers.exact import solver_if_any
from waterbug.solvers.progress import doing_step

from .authors import chosen_by_people

if TYPE_CHECKING:  # A worker that judges games need not load SQLAlchemy.
    from waterbug.store.acts import Act

T = TypeVar("T")
Item = TypeVar("Item")

Stake = Literal["win", "draw", "loss", "chance", "answer", ""]
"""What best play gave the mover: an outcome, a chance with dice, or a quiz's right answer.

It is empty where that could not be had exactly.
"""

BUDGET = TimeBudget(search=0, table=60)
BATCH_SECONDS = 2
"""A batch stops after this long, so that other work gets its turn."""
_SEARCH_SECONDS = 5
_MOST_VALUES = 20_000


class Verdict(NamedTuple):
    stake: Stake = ""
    right: bool | None = None
    best: str = ""
    """A right choice, where the one that was made is not."""


class JudgedMove(NamedTuple):
    """It is stored as a list, in this order."""

    seat: int
    position: str
    move: str
    stake: Stake
    right: bool | None
    best: str


_known: LRUCache[tuple[Game[Any], Any], Mapping[str, Value]] = LRUCache(_MOST_VALUES, len)
"""A class's games pass through the same positions, batch after batch."""


class Judge:
    """What was out of its reach is tried again in the next batch."""

    def __init__(self) -> None:
        self._unknown: set[tuple[Game[Any], Any]] = set()
        self._too_slow: set[Game[Any]] = set()

    def match(self, record: MatchRecord) -> list[JudgedMove]:
        """The moves that people chose. There are none in a game that has been taken away."""
        try:
            match = LiveMatch.replayed(record).match
        except WaterbugError:
            return []
        game, positions = match.game, [step.before for step in match.steps]
        judged: list[JudgedMove] = []
        # From the end backwards: once a position is out of reach, so are those before it.
        for ply in reversed(chosen_by_people(record, match.steps)):
            position, move, _after = match.steps[ply]
            in_reach = not judged or judged[-1].stake
            verdict = self._move(game, position, move, positions[:ply]) if in_reach else Verdict()
            judged.append(JudgedMove(position.seat, game.text(position, full=True), move, *verdict))
        return judged[::-1]

    def act(self, act: Act) -> Act:
        """A vote or a prediction, with its verdict."""
        verdict = Verdict()
        with suppress(WaterbugError):
            match = Match(make_game(act.game, act.options), act.position)
            if act.kind == "prediction":
                verdict = self._prediction(match, act.answer)
            elif act.kind == "poll":
                verdict = self._move(
                    match.game, match.state, match.game.check(match.state, act.answer)
                )
        detail = {**act.detail, "stake": verdict.stake, "best": verdict.best}
        return act._replace(correct=verdict.right, judged=True, detail=detail)

    def _move(self, game: Game[Any], position: Any, move: str, seen: Sequence[Any] = ()) -> Verdict:
        if not (values := self._values(game, position, seen)):
            return Verdict()
        best_move, best = next(iter(values.items()))
        if strategy_of(game).kind is GameKind.QUIZ:
            return _verdict("answer", bool(values.get(move, Value()).score), best_move)
        if best.outcome == "loss" or best.win_probability == 0:
            return Verdict("loss")
        if (got := values.get(move)) is None:  # A pile too large for its moves to be listed.
            after = game.after(position, move)
            got = solvers.value(game, after).one_move_earlier(after.seat == position.seat)
        if best.outcome:
            return _verdict(best.outcome, got.outcome == best.outcome, best_move)
        return _verdict("chance", best.worth - got.worth <= SMALL_LOSS, best_move)

    def _prediction(self, match: Match[Any], seat: str) -> Verdict:
        """With dice nobody is sure to win, so no prediction is right or wrong. A draw is seat 0."""
        if result := match.result:
            return Verdict("answer", seat == str(result.winner or 0))
        if not (values := self._values(match.game, match.state, ())):
            return Verdict()
        if not (outcome := next(iter(values.values())).outcome):
            return Verdict("chance")
        mover = match.state.seat
        return Verdict("answer", seat == str({"win": mover, "loss": other(mover)}.get(outcome, 0)))

    def _values(
        self, game: Game[Any], position: Any, seen: Sequence[Any]
    ) -> Mapping[str, Value] | None:
        if game.can_repeat and len({*seen, position}) <= len(seen):  # A draw may be at hand.
            return self._solved(game, position, seen)
        key = game, position
        if (values := _known.get(key)) or key in self._unknown:
            return values
        if values := self._solved(game, position, ()):
            _known[key] = values
        else:
            self._unknown.add(key)
        return values

    def _solved(
        self, game: Game[Any], position: Any, seen: Sequence[Any]
    ) -> Mapping[str, Value] | None:
        if strategy_of(game).kind is GameKind.SCORED:
            return _outcomes(game, position)
        budget = QUICK_BUDGET if game in self._too_slow else BUDGET
        values = move_values(game, position, seen, budget)
        if values is None and solvers.reach(game, position) is solvers.Reach.SLOW:
            self._too_slow.add(game)
        return values


def judge_batch(
    judge: Callable[[Judge, Item], T], items: Sequence[Item], done: int, total: int
) -> list[T]:
    """The verdicts on the first of some items, and on as many more as there is time for."""
    deadline, own, verdicts = monotonic() + BATCH_SECONDS, Judge(), []
    for step, item in enumerate(items, done):
        with doing_step(step, total):
            verdicts.append(judge(own, item))
        if monotonic() > deadline:
            break
    return verdicts


def _verdict(stake: Stake, right: bool, best: str) -> Verdict:
    return Verdict(stake, right, "" if right else best)


def _outcomes(game: Game[Any], position: Any) -> Mapping[str, Value] | None:
    """In a game with a final score, only who wins counts. That is also much quicker to find."""
    if solvers.reach(game, position) is solvers.Reach.SLOW and (solver := solver_if_any(game)):
        solver.prepare()
    if solvers.reach(game, position) is solvers.Reach.QUICK:
        with suppress(TimeoutError), solvers.time_limit(_SEARCH_SECONDS):
            return move_outcomes(game, position)
    return None
