"""What a class does in the lesson of Nim."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.match import Match
from waterbug.core.script import Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .patterns import THREE_PILES
from .rules import Position


def script(teach: GameLesson[Position]) -> Script:
    first_or_second, equal_piles, losing_to_losing = teach.lesson().questions
    at, three = teach.at, teach.at(piles=(1, 2, 3))
    notice = Task(
        "play",
        _("Play with only two piles. Watch for positions that you hate to be given."),
        at(piles=(4, 6)),
        _("Which positions do we hate to be given? What do they share?"),
        when="losing",
        later=starts(teach, (5, 3), (2, 6), (4, 4), (7, 5), (6, 1)),
    )
    guess = tasks.guess_sheet(
        _("It is your turn. Guess for each pair of piles: win or lose?"),
        at(),
        _("What shape do the losses make?"),
    )
    test = Task(
        "play",
        _("Add a third pile, and play from 1, 2, 3. The next games try all six first moves."),
        three,
        equal_piles,
        [yes_or_no(_("Can the first player be sure to win from 1, 2, 3?"), False)],
        later=tasks.after_each(three),
    )
    found = Task("talk", _("List the losing positions that we have found so far."), three)
    vote = tasks.vote(_("Use our list. What is the best first move from 3, 4, 5?"), at())
    return Script(
        [
            [tasks.in_pairs(at(), first_or_second)],
            [notice],
            [guess, tasks.build_rule(at())],
            checked(tasks.try_rule(at()), test),
            checked(tasks.prove_rule(at(), losing_to_losing), found, vote),
        ],
        easier=two_piles(teach),
        harder=Task(
            "patterns",
            _("Map three piles, and write each losing position in binary. What is the rule?"),
            at(),
            questions=[yes_or_no(_("Would you go first with piles of 1, 3, 5 and 7?"), False)],
            sheet=THREE_PILES,
            checks=True,
        ),
    )


def starts(teach: GameLesson[Position], *piles: tuple[int, ...]) -> list[Match[Position]]:
    """A fresh game from each list of piles."""
    return [teach.at(piles=sizes) for sizes in piles]


def two_piles(teach: GameLesson[Position], text: str = "") -> Task:
    """An easier path."""
    first, *later = starts(teach, (3, 5), (4, 2), (1, 6), (6, 5), (3, 7))
    text = text or _("Stay with two piles. Find a plan that wins, and teach it to someone else.")
    return Task("play", text, first, later=later)
