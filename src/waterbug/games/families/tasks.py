"""Tasks and questions that several lessons' scripts share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.script import Question, Task


def against_heron(match: Match[Any], text: str = "") -> Task:
    """The game that opens a lesson."""
    return Task("together", text or _("Can we beat Heron together? Vote for each move."), match)


def in_pairs(match: Match[Any], ask: str = "") -> Task:
    """The first games, with nothing to record."""
    return Task("play", _("Play with your partner. Take turns to go first."), match, ask)


def vote(text: str, match: Match[Any], ask: str = "", plays_on: bool = False) -> Task:
    """A vote on a move, and then the reasons for it."""
    return Task("vote", text, match, ask or reasons(), plays_on=plays_on)


def predict(text: str, match: Match[Any], *questions: Question, ask: str = "") -> Task:
    """A slide on which everybody answers, and then the reasons."""
    return Task("talk", text, match, ask or reasons(), questions)


def reasons() -> str:
    """What to ask when the class's answers are on the projector."""
    return _("Why did you choose that? Convince somebody who disagrees.")


def guess_sheet(text: str, match: Match[Any], ask: str = "") -> Task:
    """Guesses on the usual sheet."""
    return Task("patterns", text, match, ask or _("Where do we disagree? How could we find out?"))


def build_rule(match: Match[Any], text: str = "", ask: str = "") -> Task:
    """A first rule from word cards."""
    return Task(
        "rule",
        text or _("When do you lose, if it is your turn? Say your rule in one sentence."),
        match,
        ask or _("Do our rules all say the same? Which case would tell them apart?"),
    )


def try_rule(match: Match[Any], ask: str = "") -> Task:
    """The rule is tested, and mended."""
    text = _("Press “Test it”, and mend your rule if it breaks. Then let it play Heron.")
    return Task("rule", text, match, ask)


def prove_rule(match: Match[Any], ask: str = "", text: str = "") -> Task:
    """The two halves of the argument."""
    usual = _("Why does your rule always work? Test it, then press “Prove it”.")
    return Task("rule", text or usual, match, ask)


def break_claims(match: Match[Any], ask: str = "") -> Task:
    """The Test step of a game that has claims in place of word cards."""
    text = _("Choose a claim, and try to break it on the board. Then press “Test it”.")
    return Task("claims", text, match, ask)


def sort_openings(match: Match[Any], ask: str) -> Task:
    """The sheet of first moves."""
    text = _("Sort the first moves. With best play after it, does each one win, lose or draw?")
    return Task("patterns", text, match, ask)


def race_plans(match: Match[Any], ask: str) -> list[Task]:
    """The Test step of a dice game."""
    race = _("Turn two guesses into plans, and race them for many games. Which wins more?")
    test = _("Press “Test it” to try your plan against Heron. Can you make it better?")
    return [
        Task("experiments", race, match, _("How many games would convince you?")),
        Task("rule", test, match, ask),
    ]


def use_on_puzzles(match: Match[Any]) -> Task:
    """The puzzles that close a lesson."""
    text = _("Use what you found out on these puzzles. Have a reason for each answer.")
    return Task("puzzles", text, match)


def first_or_second(text: str, first: bool) -> Question:
    """Which of two players, by the order in which they began."""
    return Question(text, [_("The first player"), _("The second player")], int(not first))


def after_each(match: Match[Any], moves: Sequence[str] = ()) -> list[Match[Any]]:
    """Where each of some moves leads. By default, every move."""
    matches = []
    for move in moves or match.legal_moves:
        matches.append(match.copy())
        matches[-1].play(move)
    return matches
