"""A game gone over afterwards: who was winning when, the mistakes, and how much was luck."""

from __future__ import annotations

from collections.abc import Container, Mapping
from contextlib import suppress
from itertools import groupby, islice
from random import Random
from time import monotonic
from typing import NamedTuple

from typing_extensions import TypedDict

from waterbug import solvers
from waterbug.core.game import DICE, TIMEOUT, Game
from waterbug.core.i18n import _
from waterbug.core.match import MAX_LISTED, Match
from waterbug.core.position import P, Result
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.tutor import HintMark
from waterbug.core.values import OutOfReachError, Value
from waterbug.solvers.exact import outcome_only
from waterbug.solvers.progress import doing_step

from .experiments import play_out
from .hints import explain, percent
from .move_values import FULL_BUDGET, TimeBudget, best_moves, move_outcomes, move_values
from .search import best_by_search

SMALL_LOSS = 0.01
"""Giving up no more than this of the chance to win is no mistake."""

_SHARE = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_GUESS_SECONDS = 3.0
_GLANCE_SECONDS = 0.2
_GUESS_DEPTH = 6
_MOST_TRIALS = 60


class Mistake(NamedTuple):
    ply: int
    """Which move of the game, from 1, dice and passes included."""
    seat: int
    played: str
    better: str
    why: str
    cost: float
    """How much of a win it gave up, a draw counting as half."""
    marks: list[HintMark]


class WinShares(NamedTuple):
    """Each seat's share of a win in one position."""

    shares: tuple[float, ...]
    exact: bool


class MistakeSummary(TypedDict):
    ply: int
    seat: int
    played: str
    better: str
    why: str
    cost: float


class StandingSummary(TypedDict):
    shares: tuple[float, ...]
    exact: bool


class ReviewSummary(TypedDict):
    mistakes: list[MistakeSummary]
    turning_point: int | None
    luck: tuple[float, ...] | None
    unjudged: int
    standings: list[StandingSummary]


class Review(NamedTuple):
    standings: list[WinShares]
    """Before the first move, and after each."""
    mistakes: list[Mistake]
    turning_point: int | None
    """The ply at which the game turned. It is always a choice, and never a throw."""
    luck: tuple[float, ...] | None
    """By seat, how far all the throws together moved its chance to win."""
    unjudged: int
    """Choices that could not be valued exactly, and so are never called mistakes."""

    def summary(self) -> ReviewSummary:
        """The review as `waterbug review --json` prints it."""
        return {
            "mistakes": [
                MistakeSummary(ply=ply, seat=seat, played=played, better=better, why=why, cost=cost)
                for ply, seat, played, better, why, cost, _marks in self.mistakes
            ],
            "turning_point": self.turning_point,
            "luck": self.luck,
            "unjudged": self.unjudged,
            "standings": [{"shares": it.shares, "exact": it.exact} for it in self.standings],
        }


def review(match: Match[P], budget: TimeBudget = FULL_BUDGET, seats: Container[int] = ()) -> Review:
    """Go over the moves of a match, for whoever played `seats`, or else for an onlooker."""
    game, steps = match.game, match.steps
    positions = [step.before for step in steps] + [match.state]
    standings: dict[int, WinShares] = {}
    mistakes: list[Mistake] = []
    if match.result:
        standings[len(steps)] = WinShares(_final_shares(game, match.result), True)
    # From the end backwards: once a position is out of reach, so are those before it.
    for ply in reversed(range(len(positions) - match.over)):
        with doing_step(len(standings), len(positions)):
            if not (judged := _judge(match, positions, ply, standings.get(ply + 1), budget)):
                break
            standings[ply], values = judged
            if values and ply < len(steps) and (cost := _cost(values, steps[ply].move)):
                mistakes.append(_mistake(match, ply, values, cost))
    missing = [ply for ply in range(len(positions)) if ply not in standings]
    for ply in missing:
        with doing_step(len(standings), len(positions)):
            standings[ply] = _guess(game, positions[ply], _GUESS_SECONDS / len(missing))
    in_order = [standings[ply] for ply in range(len(positions))]
    mistakes.reverse()
    return Review(
        in_order,
        mistakes,
        turning_point(match, in_order, mistakes, seats),
        _luck(match, in_order),
        sum(ply < len(steps) and not steps[ply].move.startswith(DICE) for ply in missing),
    )


def first_guesses(match: Match[P]) -> list[WinShares | None]:
    """The standings as far as a glance can tell. A few trial games would give only noise."""
    game, positions = match.game, [step.before for step in match.steps] + [match.state]
    by_sight, seconds = strategy_of(game).kind is GameKind.SCORED, _GLANCE_SECONDS / len(positions)
    return [
        _guess(game, position, seconds) if by_sight and not game.result(position) else None
        for position in positions
    ]


def _judge(
    match: Match[P], positions: list[P], ply: int, following: WinShares | None, budget: TimeBudget
) -> tuple[WinShares, Mapping[str, Value]] | None:
    """A position's exact standing, and its moves' values unless the one played is known to do."""
    game, position = match.game, positions[ply]
    values = move_values(game, position, positions[:ply], budget._replace(search=0))
    if values is not None:
        return _win_shares(game, position, values), values
    if budget.search and strategy_of(game).kind is GameKind.SCORED:
        # A mistake changes who wins, so no margin is needed, and other moves only after a change.
        with suppress(OutOfReachError, TimeoutError), solvers.time_limit(budget.search):
            standing = _shares_of(game, position, outcome_only(game, position))
            return standing, {} if following in (standing, None) else move_outcomes(game, position)
    return None


def turn_number(match: Match[P], ply: int) -> int:
    """Which of its player's turns a ply belongs to. All the throws of one go are one turn."""
    turns = [step.before.seat for step in match.steps[:ply]]
    if strategy_of(match.game).kind is GameKind.DICE:
        turns = [mover for mover, _steps in groupby(turns)]
    return turns.count(turns[-1])


def _final_shares(game: Game[P], result: Result) -> tuple[float, ...]:
    seats = range(1, game.seats + 1)
    return tuple(float(s == result.winner) if result.winner else 1 / len(seats) for s in seats)


def _win_shares(game: Game[P], position: P, values: Mapping[str, Value]) -> WinShares:
    seats = range(1, game.seats + 1)
    if strategy_of(game).kind is GameKind.QUIZ:
        # Nobody need ever be wrong, so all who are still in stand equal.
        out = game.out(position)
        return WinShares(tuple((s not in out) / (len(seats) - len(out)) for s in seats), True)
    best = next(iter(values.values())) if values else solvers.value(game, position)
    return _shares_of(game, position, best)


def _shares_of(game: Game[P], position: P, value: Value) -> WinShares:
    share, seats = _share(value), range(1, game.seats + 1)
    return WinShares(tuple(share if s == position.seat else 1 - share for s in seats), True)


def _share(value: Value) -> float:
    return _SHARE[value.outcome] if value.outcome else value.win_probability or 0.0


def _cost(values: Mapping[str, Value], played: str) -> float:
    """How much of a win a move gave up; 0 if that is too little to count."""
    best = next(iter(values.values()))
    if best.outcome is None and best.win_probability is None:
        return float(played not in best_moves(values))  # A quiz: right or wrong.
    # Only a pile too large to list can have a move that is missing, and that goes unjudged.
    cost = _share(best) - _share(values.get(played, best))
    return cost if cost > SMALL_LOSS else 0.0


def _mistake(match: Match[P], ply: int, values: Mapping[str, Value], cost: float) -> Mistake:
    position, played, _after = match.steps[ply]
    seen = [step.before for step in match.steps[:ply]]
    reason = explain(match.game, position, values, seen).reason
    best, got = values[reason.move], values.get(played, Value())
    if best.win_probability is not None and got.win_probability is not None:
        effect = _("This took the chance to win from {before} down to {after}.").format(
            before=percent(best.win_probability), after=percent(got.win_probability)
        )
    elif best.outcome is None:
        effect = _("Time ran out.") if played == TIMEOUT else _("That was not the right answer.")
    else:
        effect = {
            ("win", "draw"): _("This let a win slip to a draw."),
            ("win", "loss"): _("This turned a win into a loss."),
            ("draw", "loss"): _("This turned a draw into a loss."),
        }[best.outcome, got.outcome or "loss"]
    why = _("{harm} Better: {advice}").format(harm=effect, advice=reason.why)
    return Mistake(ply + 1, position.seat, played, reason.move, why, cost, [*reason.why_marks])


def _guess(game: Game[P], position: P, seconds: float) -> WinShares:
    """By a short look ahead where positions can be judged by sight, and else by trial games."""
    seats = range(1, game.seats + 1)
    if strategy_of(game).kind is GameKind.SCORED:
        moves = list(islice(game.moves(position), MAX_LISTED))
        lead = best_by_search(game, position, moves, _GUESS_DEPTH, seconds)[1]
        return WinShares(
            tuple((1 + (lead if s == position.seat else -lead)) / 2 for s in seats), False
        )
    rng, deadline = Random(0), monotonic() + seconds

    def sensible(now: P) -> str:
        return strategy_of(game).rule_of_thumb(now) or rng.choice(
            [*islice(game.moves(now), MAX_LISTED)]
        )

    winners: list[int | None] = []
    while not winners or (len(winners) < _MOST_TRIALS and monotonic() < deadline):
        winners.append(play_out(game, position, sensible, rng))
    drawn = winners.count(None) / len(seats)
    return WinShares(tuple((winners.count(s) + drawn) / len(winners) for s in seats), False)


def turning_point(
    match: Match[P], standings: list[WinShares], mistakes: list[Mistake], seats: Container[int]
) -> int | None:
    """The last mistake, or else the largest swing. With dice, the seats' costliest mistake."""
    if strategy_of(match.game).kind is GameKind.DICE:
        own = [mistake for mistake in mistakes if not seats or mistake.seat in seats]
        return max(own, key=lambda mistake: mistake.cost).ply if own else None
    if mistakes:
        return mistakes[-1].ply
    seat = (match.result and match.result.winner) or 1
    swings = {
        ply: standings[ply].shares[seat - 1] - standings[ply - 1].shares[seat - 1]
        for ply in range(1, len(standings))
        # The first exact standing is a leap from any estimate, but turns nothing if the two agree.
        if standings[ply].exact == standings[ply - 1].exact
        or standings[ply - 1].shares[seat - 1] <= _SHARE["draw"]
    }
    ply = max(swings, key=swings.__getitem__, default=None)
    return ply if ply and swings[ply] > SMALL_LOSS else None


def _luck(match: Match[P], standings: list[WinShares]) -> tuple[float, ...] | None:
    throws = [ply for ply, step in enumerate(match.steps) if step.move.startswith(DICE)]
    if not throws or not all(standing.exact for standing in standings):
        return None
    return tuple(
        sum(standings[ply + 1].shares[seat] - standings[ply].shares[seat] for ply in throws)
        for seat in range(match.game.seats)
    )
