"""What the workshop asks and tells about any invention for two players that can be solved."""

from __future__ import annotations

from collections import Counter
from typing import Any

from waterbug.core.game import Game
from waterbug.core.i18n import _, ngettext
from waterbug.core.values import Outcome, OutOfReachError, Value, final_outcome
from waterbug.core.workshop import Answer, Challenge, Question, Remark
from waterbug.solvers.exact import checked_solver, outcome_only, value

_WINNERS = {"win": "first", "loss": "second", "draw": "nobody", None: "nobody"}


def solved_questions(game: Game[Any]) -> list[Question]:
    """Who wins, how long it takes, and whether the opening matters."""
    winners = {"first": _("The first player"), "second": _("The second player")}
    never = {"never": _("It goes on and on")} if game.can_repeat else {}
    if game.can_repeat:
        winners["nobody"] = _("Nobody: it is a draw")
    return [
        Question("winner", _("Who wins if nobody makes a mistake?"), winners),
        Question("length", _("How many moves does that game last?"), never, takes_number=True),
        Question("opening", _("Does the first move matter?"), {"yes": _("Yes"), "no": _("No")}),
    ]


def solved_answer(game: Game[Any], question: str) -> Answer:
    """The answer to one of `solved_questions`."""
    return {"winner": _winner, "length": _length, "opening": _opening}[question](game)


def first_moves(game: Game[Any]) -> Counter[Outcome | None]:
    """How many first moves win, draw and lose. A `Solution` would list only the first 1,000."""
    start = game.start()
    solver, following = (
        checked_solver(game, start),
        (game.after(start, it) for it in game.moves(start)),
    )
    return Counter(
        Value(final_outcome(game, it) or solver.outcome(it))
        .one_move_earlier(it.seat == start.seat)
        .outcome
        for it in following
    )


def winner_challenge(winner: str, text: str) -> Challenge:
    """Make a game that `first`, `second` or `nobody` wins, and that takes some playing."""

    def judge(game: Game[Any]) -> Remark:
        found = value(game, game.start())
        if _WINNERS[found.outcome] != winner:
            return Remark(False, _who_wins(_WINNERS[found.outcome]))
        if found.remoteness is not None and found.remoteness < 3:
            return Remark(False, _("That game is over too soon. Make it last longer."))
        return Remark(True, _who_wins(winner))

    return Challenge(winner, text, judge)


def _who_wins(winner: str) -> str:
    return {
        "first": _("The first player can always win."),
        "second": _("The second player can always win."),
        "nobody": _("If nobody makes a mistake, it is a draw."),
    }[winner]


def _winner(game: Game[Any]) -> Answer:
    winner = _WINNERS[outcome_only(game, game.start()).outcome]
    return Answer(winner, _who_wins(winner))


def _length(game: Game[Any]) -> Answer:
    outcome, moves, *_rest = value(game, game.start())
    if moves is None and outcome != "draw":
        raise OutOfReachError(_("This game is too big for me to count its moves."))
    if moves is None:
        return Answer("never", _("Nobody can force a win, so the moves go round in circles."))
    text = ngettext(
        "It lasts {count} move, if the winner hurries.",
        "It lasts {count} moves, if the winner hurries and the loser holds on.",
        moves,
    )
    return Answer(str(moves), text.format(count=moves))


def _opening(game: Game[Any]) -> Answer:
    outcomes = first_moves(game)
    best = max(outcomes, key=lambda outcome: Value(outcome).worth)
    good, every = outcomes[best], outcomes.total()
    if every == 1:
        return Answer("no", _("There is only one first move."))
    if good == every:
        text = {
            "win": _("Every first move can still win."),
            "draw": _("Every first move can still draw."),
        }.get(best or "", _("Every first move loses to a careful player."))
        return Answer("no", text)
    if best == "win":
        text = ngettext(
            "Only {good} of the {every} first moves wins.",
            "Only {good} of the {every} first moves win.",
            good,
        )
    else:
        text = ngettext(
            "Only {good} of the {every} first moves draws. The rest lose.",
            "Only {good} of the {every} first moves draw. The rest lose.",
            good,
        )
    return Answer("yes", text.format(good=good, every=every))
