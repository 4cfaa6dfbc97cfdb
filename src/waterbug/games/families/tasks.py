"""Tasks and questions that several lessons' scripts share."""

from __future__ import annotations

from typing import Any

from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.script import Question, Task


def against_heron(match: Match[Any]) -> Task:
    """The game that opens a lesson."""
    return Task("together", _("Can we beat Heron together? Vote for each move."), match)


def in_pairs(match: Match[Any], ask: str = "") -> Task:
    """The first games, with nothing to record."""
    return Task("play", _("Play with your partner. Take turns to go first."), match, ask)


def guess_sheet(text: str, match: Match[Any], ask: str = "") -> Task:
    """Guesses on the usual sheet, which cannot be checked yet."""
    return Task("patterns", text, match, ask or _("Where do we disagree? How could we find out?"))


def build_rule(match: Match[Any], text: str = "", ask: str = "") -> Task:
    """A first rule from word cards, which cannot be tested yet."""
    return Task(
        "rule",
        text or _("When does the player to move lose? Say your rule in one sentence."),
        match,
        ask or _("Do our rules all say the same? Which case would tell them apart?"),
    )


def try_rule(match: Match[Any], ask: str = "") -> Task:
    """The rule is tested, and mended."""
    text = _("Press “Test it”, and mend your rule if it breaks. Then let it play Heron.")
    return Task("rule", text, match, ask, checks=True)


def prove_rule(match: Match[Any], ask: str = "") -> Task:
    """The two halves of the argument."""
    text = _("Why does your rule always work? Test it, then press “Prove it”.")
    return Task("rule", text, match, ask, checks=True)


def use_on_puzzles(match: Match[Any], ask: str = "") -> Task:
    """The puzzles that close a lesson."""
    text = _("Use what you found out on these puzzles. Have a reason for each answer.")
    return Task("puzzles", text, match, ask, checks=True)


def first_or_second(text: str, first_wins: bool) -> Question:
    """A choice of turn, at the start of a game."""
    return Question(text, [_("Go first"), _("Go second")], int(not first_wins))


def yes_or_no(text: str, right: bool | None = None) -> Question:
    """With no `right`, it is a matter of opinion."""
    return Question(text, [_("Yes"), _("No")], None if right is None else int(not right))
