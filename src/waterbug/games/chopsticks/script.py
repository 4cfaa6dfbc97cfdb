"""What a class does in the lesson of Chopsticks."""

from __future__ import annotations

from itertools import product

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.script import Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .rules import FULL, Position


def script(teach: GameLesson[Position]) -> Script:
    first_or_second, left_or_right, longest = teach.lesson().questions
    at, tapped = teach.at, teach.at(moves="l-l")
    one_hand, *other_hands = (
        at(f"0,{mine}/0,{theirs}") for mine, theirs in product(range(1, FULL), repeat=2)
    )
    together = tasks.against_heron(at(), _("Can we beat Heron together? Say each sum aloud."))
    notice = Task(
        "play",
        _("Play again. Watch for hands that feel dangerous to hold on your turn."),
        at(),
        _("Which hands feel dangerous to hold? Why?"),
        when="losing",
    )
    for_ever = tasks.predict(
        _("Think about what each tap does to a hand."),
        at(),
        yes_or_no(_("Could a game go on for ever?"), False),
        ask=longest,
    )
    guess = _("Now you have one hand each, and it is your turn. Guess for each game: win or lose?")
    check = Task(
        "play",
        _("Play the one-hand games. Were your guesses right?"),
        one_hand,
        later=other_hands,
        checks=True,
    )
    vote = tasks.vote(
        _("Back to two hands, after the first tap. Should we tap back with the 1 or the 2?"),
        tapped,
        left_or_right,
        plays_on=True,
    )
    both = Task(
        "play",
        _("Try both. One game begins after tapping with the 2, and the next with the 1."),
        at(moves="l-l l-l"),
        _("Which choice turned out better? Why?"),
        later=[at(moves="l-l r-l")],
    )
    prove = _("Does your rule work for all the one-hand games? Test it, then press “Prove it”.")
    show = Task("explore", _("Show your plan for two hands. Can anybody beat it?"), at())
    return Script(
        [
            [together, tasks.in_pairs(at(), first_or_second)],
            [notice, for_ever],
            [tasks.guess_sheet(guess, at()), tasks.build_rule(at()), check],
            checked(tasks.try_rule(at()), vote, both),
            checked(tasks.prove_rule(at(), text=prove), show),
        ],
        easier=Task(
            "play",
            _(
                "Play with one hand each, and write down the numbers. Which pairs make five or "
                "more?"
            ),
            one_hand,
            later=other_hands,
        ),
        harder=Task(
            "play",
            _("Now only exactly five is out, and a larger sum loses five. What changes?"),
            at(over_five="wrap"),
            questions=[
                yes_or_no(_("Can a position come back now?"), True),
                yes_or_no(_("Can anyone force a win?"), False),
            ],
        ),
    )
