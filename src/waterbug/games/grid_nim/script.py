"""What a class does in the lesson of Two-Dimensional Nim."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.match import Match
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .islands import islands, squares_of
from .rules import Position

_ROW = 7


def script(teach: GameLesson[Position]) -> Script:
    matching, copying, huge = teach.lesson().questions
    at = teach.at
    notice = Task(
        "play",
        _("Play on a single row of 7. Watch for a move that cuts the row in two."),
        at(rows=1, cols=_ROW),
        _("What happens when a move cuts the row into two pieces?"),
        [yes_or_no(_("Did a move cut the row in two?"), _was_cut)],
        "after",
    )
    halves = tasks.predict(
        matching,
        at(moves="d1", rows=1, cols=_ROW),
        Question(_("Whose turn do you want it to be here?"), [_("My turn"), _("Their turn")], 1),
    )
    guess = _("You go first. Guess for each grid, smallest first: win or lose?")
    test = Task(
        "play",
        _("Test your plan on 4 × 4, going first and going second. Does it still work?"),
        at(rows=4, cols=4),
        copying,
        [tasks.first_or_second(_("Which player would you rather be on 4 × 4?"), first=False)],
    )
    vote = tasks.vote(
        _("What is the best first move on 3 × 6?"),
        at(),
        _("How would you answer any reply? Why is that answer always free?"),
    )
    any_size = tasks.predict(
        huge,
        at(),
        tasks.first_or_second(_("Who wins on 100 × 100?"), first=False),
        tasks.first_or_second(_("Who wins on 99 × 100?"), first=True),
    )
    rule = _("On which sizes of grid does the first player lose? Say your rule in one sentence.")
    return Script(
        [
            [tasks.against_heron(at()), tasks.in_pairs(at())],
            [notice, halves],
            [tasks.guess_sheet(guess, at()), tasks.build_rule(at(), rule)],
            checked(tasks.try_rule(at()), test),
            checked(vote, tasks.prove_rule(at()), any_size),
        ],
        easier=Task(
            "play",
            _(
                "Stay with one row. Where is its middle when the length is even, and when it is "
                "odd?"
            ),
            at(rows=1, cols=6),
            later=[at(rows=1, cols=cols) for cols in (5, 8, 7, 10, 9)],
        ),
        harder=Task(
            "play",
            _(
                "Prove who wins on every rectangle. Now the last square loses: where does your "
                "proof break?"
            ),
            at(last="loses"),
        ),
    )


def _was_cut(match: Match[Position]) -> bool:
    return any(len([*islands(squares_of(step.after.empty, _ROW))]) > 1 for step in match.steps)
