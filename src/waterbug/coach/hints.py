"""A hint in three steps: a question, where to look, and then the move and why."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from typing_extensions import TypedDict

from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _, ngettext
from waterbug.core.match import MAX_LISTED, Match
from waterbug.core.position import P
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.core.tutor import HintContext, Reason, tutor_of
from waterbug.core.values import Value

from .bots import SCORED_HORIZON, THINKING_SECONDS, TOP_LEVEL, book_move
from .move_values import (
    FULL_BUDGET,
    QUICK_BUDGET,
    TimeBudget,
    best_moves,
    move_values,
    quickest,
    wins_at_once,
)
from .search import best_by_search

LONGEST_LINE = 24
_GUESS_DEPTH = 4


class HintSummary(TypedDict):
    move: str
    why: str
    question: str
    look: str
    exact: bool
    line: list[str]


class Hint(NamedTuple):
    reason: Reason
    """Its `why` is complete: what to do, why, and what will come of it."""
    exact: bool
    value: Value | None
    """Of the move."""
    line: Sequence[str]
    """How best play goes on, starting with the move, where no simple rule explains it."""

    def summary(self) -> HintSummary:
        """The hint as `waterbug hint --json` prints it."""
        reason = self.reason
        return {
            "move": reason.move,
            "why": reason.why,
            "question": reason.question,
            "look": reason.look,
            "exact": self.exact,
            "line": list(self.line),
        }


def hint(match: Match[P], budget: TimeBudget = FULL_BUDGET) -> Hint:
    """The hint for whoever is to move."""
    if match.over:
        raise WaterbugError(_("The game is over, so there is no move to give a hint for."))
    match.game.require_thrown(match.state)
    seen = [step.before for step in match.steps]
    values = move_values(match.game, match.state, seen, budget)
    return explain(match.game, match.state, values or {}, seen)


def explain(game: Game[P], position: P, values: Mapping[str, Value], seen: Sequence[P]) -> Hint:
    """The hint for a position whose move values are known; a guess if they are empty."""
    tutor = tutor_of(game)
    from_book = None if values else book_move(game, position, seen)
    if not values:
        moves = [from_book or _guess(game, position)]
    else:
        # Where positions can repeat, a win that dawdles may never come.
        moves = quickest(values) if game.can_repeat else best_moves(values)
        moves = [move for move in moves if wins_at_once(game, position, move)][:1] or moves
    advice = HintContext(position, moves, values)
    if wins_at_once(game, position, moves[0]):
        reason, line = _win_now(game, position, moves[0]), []
    else:
        own = tutor.reason(advice)
        line = [] if own else _line(game, position, values, seen)
        reason = own or _general(advice, line)
        if from_book:
            reason = reason._replace(proves_a_win=True)
        prospects = _prospects(game, advice, reason, counted=own is None)
        reason = reason._replace(why=f"{reason.why} {prospects}".strip())
    pointer = tutor.pointer(position, reason.move)
    reason = reason._replace(
        why=f"{tutor.instruction(position, reason.move)} {reason.why}".strip(),
        look_marks=reason.look_marks or tutor.region(position, reason.move),
        why_marks=[*reason.why_marks, *pointer],
    )
    return Hint(reason, bool(values) or reason.proves_a_win, values.get(reason.move), line)


def _guess(game: Game[P], position: P) -> str:
    moves = list(islice(game.moves(position), MAX_LISTED))
    depth = SCORED_HORIZON[TOP_LEVEL] if strategy_of(game).kind is GameKind.SCORED else _GUESS_DEPTH
    sensible = strategy_of(game).rule_of_thumb(position)
    return sensible or best_by_search(game, position, moves, depth, THINKING_SECONDS)[0]


def _win_now(game: Game[P], position: P, move: str) -> Reason:
    result = game.result(game.after(position, move))
    return Reason(
        "win-now",
        move,
        _("Can you end the game with one move?"),
        _("Look at the marked place."),
        " ".join([_("You win at once!"), result.reason if result else ""]),
        proves_a_win=True,
    )


def _line(game: Game[P], position: P, values: Mapping[str, Value], seen: Sequence[P]) -> list[str]:
    """Best play on both sides, as far as the end or the next throw. A draw has no end to show."""
    line: list[str] = []
    history = list(seen)
    while values and len(line) < LONGEST_LINE:
        move, value = next(iter(values.items()))
        line.append(move)
        history.append(position)
        position = game.after(position, move)
        if game.result(position) or game.dice_due(position) or value.outcome == "draw":
            break
        values = move_values(game, position, history, QUICK_BUDGET) or {}
    return line if len(line) > 1 else []


def _general(advice: HintContext[P], line: Sequence[str]) -> Reason:
    """For a position that no simple rule explains."""
    good, count = len(best_moves(advice.values)) if advice.values else 0, len(advice.values)
    why = ""
    if 0 < good < count and advice.outcome in ("win", "draw"):
        why = ngettext(
            "It is the only move of {count} that does this well.",
            "It is one of {good} moves, out of {count}, that do this well.",
            good,
        ).format(good=good, count=count)
    return Reason(
        "line" if line else "plain",
        advice.moves[0],
        _("Pick a move in your head. What is the best answer to it?"),
        _("Think about the marked place."),
        why,
        facts={"good": good, "count": count},
    )


def _prospects(game: Game[P], advice: HintContext[P], reason: Reason, counted: bool) -> str:
    """What will come of a move. A simple rule may not be the quickest, so it is not `counted`."""
    move, value = reason.move, advice.values.get(reason.move)
    if reason.proves_a_win:
        return _("You can be sure of winning.")
    if value is None:
        return _estimate_notice(game, advice.position)
    if value.win_probability is not None:
        best = best_moves(advice.values)
        other = next((v.win_probability for m, v in advice.values.items() if m not in best), None)
        if other is None or percent(other) == percent(value.win_probability):
            return _("Your chance to win is {best}.").format(best=percent(value.win_probability))
        message = _("Your chance to win is {best} this way, and {other} with the next best choice.")
        return message.format(best=percent(value.win_probability), other=percent(other))
    if value.outcome is None:
        return ""
    if value.outcome == "draw":
        return _("With best play on both sides it is a draw.")
    if value.outcome == "loss" and game.result(game.after(advice.position, move)):
        return _("No move can save the game now.")
    if value.outcome == "loss":
        return _("Perfect play would beat any move now, so watch for a slip.")
    if value.score is not None:
        return _("You can be sure of winning by {margin}.").format(margin=value.score)
    if counted and value.remoteness is not None:
        turns = (value.remoteness + 1) // 2
        return ngettext(
            "You can be sure of winning in {turns} turn.",
            "You can be sure of winning in {turns} turns.",
            turns,
        ).format(turns=turns)
    return _("You can be sure of winning.")


def _estimate_notice(game: Game[P], position: P) -> str:
    """Why a move is only a guess. An only move is none."""
    if len([*islice(game.moves(position), 2)]) == 1:
        return ""
    if game.seats > 2:
        return _("With more than two players, this is only an estimate.")
    return _("This is only an estimate: the position is too big to work out exactly.")


def percent(chance: float) -> str:
    """A chance as people read it. Only a certainty is written as 0% or 100%."""
    shown = round(100 * chance, 1)
    if 1e-9 < chance < 1 - 1e-9:
        shown = min(99.9, max(0.1, shown))
    return _("{number:g}%").format(number=shown)
