"""What a class does in the lesson of Span."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.script import Question, Script, Task, checked
from waterbug.games.families import tasks

from .rules import Position


def script(teach: GameLesson[Position]) -> Script:
    fewest, who_won, even_start = teach.lesson().questions
    at, large = teach.at, teach.at(rows=4, cols=4)
    left = Question(
        _("How many counters are left? If one is crossed out, count it too."),
        right=lambda match: match.game.measure(match.state)["counters_left"],
    )
    notice = _(
        "Play again. When each game ends, count the counters left, and any that is crossed out."
    )
    guess = tasks.predict(
        who_won,
        at(),
        tasks.first_or_second(
            _("A game on 3 × 3 ends with three left, and none crossed out. Who won?"), first=False
        ),
        tasks.first_or_second(
            _("A game on 3 × 3 ends with four left, and none crossed out. Who won?"), first=True
        ),
        ask=_("What rule tells the winner from the counters left?"),
    )
    # Showing the values here would leave nothing to test, so the vote is played out.
    vote = tasks.vote(
        _("Use your rule. Which counter should we take here?"), at("oo./ooo/.oo"), plays_on=True
    )
    prediction = tasks.predict(
        _("What will your rule about the counters left say on 4 × 4?"),
        large,
        tasks.first_or_second(
            _("A game on 4 × 4 ends with four counters left. Who won?"), first=False
        ),
    )
    test = _("Play on 4 × 4, and count what is left. Does your rule need changing?")
    new_puzzle = _("A new puzzle: on which sizes of grid does the first player lose? Guess a rule.")
    sizes = _("Go back to your rule about sizes of grid. Press “Test it”, then let it play Heron.")
    why = Task(
        "talk",
        _("Why must the counters left tell us who won?"),
        at(),
        _("Why are only some numbers ever left?"),
    )
    prove = _("Does your rule work for every grid on the sheet? Test it, then press “Prove it”.")
    return Script(
        [
            [tasks.against_heron(at()), tasks.in_pairs(at())],
            [Task("play", notice, at(), fewest, [left], "after")],
            [guess, vote, tasks.build_rule(at(), new_puzzle)],
            checked(
                prediction,
                Task("play", test, large, even_start, [left], "after"),
                Task("rule", sizes, at()),
            ),
            checked(why, tasks.use_on_puzzles(at()), tasks.prove_rule(at(), text=prove)),
        ],
        easier=Task(
            "play",
            _("Play on two rows of three. Pair up your moves with theirs: is one left over?"),
            at(rows=2, cols=3),
        ),
        harder=Task(
            "patterns",
            _("Map who wins on each size of grid. Prove your answer for two rows of any length."),
            at(),
            questions=[tasks.first_or_second(_("Who wins on two rows of 99?"), first=True)],
            checks=True,
        ),
    )
