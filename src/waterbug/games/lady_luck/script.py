"""What a class does in the lesson of Lady Luck's Dice."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.match import Match
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .rules import Position


def script(teach: GameLesson[Position]) -> Script:
    better_faces, fussier, good_choice = teach.lesson().questions
    at = teach.at
    together = tasks.against_heron(
        at(), _("Can we beat Heron together? Vote for the dice to keep.")
    )
    record = Task(
        "play",
        _("Play again. Remember both totals in each game."),
        at(),
        _("Does it help to go second? Why?"),
        [
            Question(_("What was the winner’s total?"), right=lambda match: _totals(match)[1]),
            Question(
                _("What was the other player’s total?"), right=lambda match: _totals(match)[0]
            ),
        ],
        "after",
    )
    fives = tasks.predict(
        _("Here are three 5s. Think about throwing each one again."),
        at("5,5,5 2 -"),
        yes_or_no(_("Is a 5 as good on the big die as on the small one?"), False),
        ask=better_faces,
    )
    guess = _(
        "Think about just the die with 6 sides. For each number, guess: keep it, or throw again?"
    )
    plan = tasks.build_rule(at(), _("When should you keep a die? Say your plan in one sentence."))
    worth = tasks.predict(
        _("What is a new throw worth, and why?"),
        at("2 1 -", dice=6),
        Question(_("What does a die with 6 sides give, on average?"), ["3", "3.5", "4", "6"], 1),
    )
    vote = _("There is one throw left, and 22 to beat. Which dice should we keep?")
    return Script(
        [
            [together, tasks.in_pairs(at())],
            [record, fives],
            [tasks.guess_sheet(guess, at(), fussier), plan],
            checked(*tasks.race_plans(at(), good_choice)),
            checked(worth, tasks.vote(vote, at("4,5,7 1 22"))),
        ],
        easier=Task(
            "play",
            _(
                "Use two ordinary dice. Before each choice, say: is a better number likely or "
                "unlikely?"
            ),
            at(dice=(6, 6), rolls=2),
        ),
        harder=Task(
            "patterns",
            _(
                "What is each die worth with two throws left? When is playing for the best average "
                "wrong?"
            ),
            at(),
            questions=[
                Question(
                    _("With two throws left, what is the die with 12 sides worth, on average?"),
                    right=8,
                )
            ],
            sheet=2,
            checks=True,
        ),
    )


def _totals(match: Match[Position]) -> list[int | None]:
    """The lower, then the higher. There are none if somebody gave up."""
    return [*sorted(match.game.scores(match.state) or ())] if match.over else [None, None]
