"""What a class does in the lesson of Nim in a Row."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .rules import Position


def script(teach: GameLesson[Position]) -> Script:
    hated, two_turns, hundred = teach.lesson().questions
    at = teach.at
    notice = Task(
        "play",
        _("Play from 7 counters. Stop as soon as you know who will win."),
        at(counters=7),
        hated,
        [Question(_("How many counters are left?"), right=lambda match: match.state.left)],
        "stop",
    )
    guess = _("It is your turn, with this many left. Guess for each number: win or lose?")
    twenty = _("There are 20 counters. Should we take one or two?")
    explain = tasks.predict(
        _("Tell a plan that a younger child could follow. Why can it never fail?"),
        at(counters=100),
        yes_or_no(hundred, False),
    )
    return Script(
        [
            [tasks.against_heron(at()), tasks.in_pairs(at())],
            [notice],
            [tasks.guess_sheet(guess, at()), tasks.build_rule(at())],
            checked(
                tasks.try_rule(at()), tasks.vote(twenty, at(counters=20), two_turns, plays_on=True)
            ),
            checked(explain, tasks.prove_rule(at()), tasks.use_on_puzzles(at())),
        ],
        easier=Task(
            "play",
            _("Start with 5 counters, and add one each game. Which numbers are bad to get?"),
            at(counters=5),
            later=[at(counters=count) for count in range(6, 14)],
        ),
        harder=Task(
            "patterns",
            _(
                "Now take 1, 3 or 4, and the last counter wins. Find the pattern: why does it "
                "repeat?"
            ),
            at(take=(1, 3, 4), last="wins"),
            checks=True,
        ),
    )
