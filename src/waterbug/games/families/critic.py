"""What the workshop asks and tells about any invention for two players that can be solved."""

from __future__ import annotations

from typing import Any

from waterbug.core.game import Game
from waterbug.core.i18n import _, ngettext
from waterbug.core.workshop import Answer, Challenge, Question, Remark
from waterbug.solvers import Solution, analyse, value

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
    solution = analyse(game, game.start())
    return {"winner": _winner, "length": _length, "opening": _opening}[question](solution)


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


def _winner(solution: Solution) -> Answer:
    winner = _WINNERS[solution.outcome]
    return Answer(winner, _who_wins(winner))


def _length(solution: Solution) -> Answer:
    if (moves := solution.remoteness) is None:
        return Answer("never", _("Nobody can force a win, so the moves go round in circles."))
    text = ngettext(
        "It lasts {count} move, if the winner hurries.",
        "It lasts {count} moves, if the winner hurries and the loser holds on.",
        moves,
    )
    return Answer(str(moves), text.format(count=moves))


def _opening(solution: Solution) -> Answer:
    good, every = len(solution.best), len(solution.moves or ())
    if every == 1:
        return Answer("no", _("There is only one first move."))
    if good == every:
        text = {
            "win": _("Every first move can still win."),
            "draw": _("Every first move can still draw."),
        }.get(solution.outcome or "", _("Every first move loses to a careful player."))
        return Answer("no", text)
    if solution.outcome == "win":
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
