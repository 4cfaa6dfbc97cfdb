"""Boards to try to invent."""

from __future__ import annotations

from waterbug.core.i18n import _, ngettext
from waterbug.core.workshop import Challenge, Remark
from waterbug.games.families.critic import winner_challenge
from waterbug.solvers import analyse, value

from .rules import OwnBoard

_LONG = 11


def challenges() -> list[Challenge]:
    long_win = _("Make a win that takes {count} moves or more.").format(count=_LONG)
    return [
        winner_challenge("first", _("Make a game that the first player can always win.")),
        Challenge("one-opening", _("Make a game that just one first move wins."), _one_opening),
        winner_challenge("second", _("Make a game that the second player can always win.")),
        Challenge("trap", _("Make a game with no lines, that somebody can always win."), _trap),
        Challenge("long", long_win, _long),
    ]


def _drawn() -> Remark:
    return Remark(False, _("If nobody makes a mistake, it is a draw."))


def _one_opening(game: OwnBoard) -> Remark:
    solution = analyse(game, game.start())
    if solution.outcome != "win":
        return Remark(False, _("No first move is sure to win."))
    if len(solution.moves or ()) < 3:
        return Remark(False, _("Give the first player at least three moves to choose from."))
    good = len(solution.best)
    text = ngettext(
        "Just {count} first move wins.", "There are {count} first moves that win.", good
    )
    return Remark(good == 1, text.format(count=good))


def _trap(game: OwnBoard) -> Remark:
    if game.lines:
        return Remark(False, _("This board has a line. Unmark them all."))
    if len(game.names) <= 2 * game.pieces:
        return Remark(False, _("Add spots, so that one is empty when all the pieces are down."))
    if value(game, game.start()).outcome == "draw":
        return _drawn()
    return Remark(True, _("One player can always leave the other stuck."))


def _long(game: OwnBoard) -> Remark:
    if (moves := value(game, game.start()).remoteness) is None:
        return _drawn()
    text = ngettext("The win takes {count} move.", "The win takes {count} moves.", moves)
    return Remark(moves >= _LONG, text.format(count=moves))
