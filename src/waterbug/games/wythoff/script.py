"""What a class does in the lesson of Wythoff's game."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.script import Question, Script, Task, checked
from waterbug.games.families import tasks

from .rules import Position


def script(teach: GameLesson[Position]) -> Script:
    equal_piles, in_line, mirror = teach.lesson().questions
    at, small = teach.at, teach.at(piles=(4, 3))
    other_ponds = [at(piles=piles) for piles in ((2, 4), (5, 4), (3, 6), (5, 2))]
    one_hop = tasks.predict(
        _("Look at this small pond. From which pads can you win in one hop?"),
        small,
        Question(_("How many pads win in one hop?"), right=10),
        ask=_("Where are those pads? Trace them with your finger."),
    )
    notice = Task(
        "play",
        _("Play on small ponds. Watch for pads where you hate it to be your turn."),
        small,
        _("On which pads do you hate it to be your turn? Why?"),
        when="losing",
        later=other_ponds,
    )
    guess = _(
        "Each square is a pad, so start from the smallest piles. It is your turn: win or lose?"
    )
    test = Task(
        "play",
        _("Use your map on a bigger pond. Where it runs out, guess how it goes on."),
        at(piles=(14, 10)),
    )
    pairs = tasks.predict(
        _("List the losing pairs in order. What rule makes the next one?"),
        at(),
        Question(_("One pile of a losing pair has 8 stones. How many has the other?"), right=13),
    )
    vote = tasks.vote(
        _("Use our list. What is the best first move from 13 and 9?"), at(piles=(13, 9))
    )
    return Script(
        [
            [tasks.against_heron(at()), tasks.in_pairs(at(), equal_piles)],
            [one_hop, notice],
            [tasks.guess_sheet(guess, at(), in_line), tasks.build_rule(at())],
            checked(tasks.try_rule(at(), mirror), test),
            checked(pairs, vote, tasks.prove_rule(at())),
        ],
        easier=Task(
            "play",
            _("Hop the queen on small ponds. Which pads do you trust to land on?"),
            small,
            later=other_ponds,
        ),
        harder=Task(
            "patterns",
            _("Map the larger pond. In each losing pair, divide the larger pile by the smaller."),
            at(),
            questions=[
                Question(
                    _("Which number do your answers get close to?"),
                    ["1.2", "1.4", "1.6", "1.8", "2"],
                    2,
                )
            ],
            sheet=1,
            checks=True,
        ),
    )
