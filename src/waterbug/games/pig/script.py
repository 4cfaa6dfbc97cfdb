"""What a class does in the lesson of Pig."""

from __future__ import annotations

from waterbug.art.dice import die
from waterbug.art.palette import SAND
from waterbug.art.scenery import vignette
from waterbug.core.game import DICE
from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.scene import Group, Scene
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .rules import Position


def script(teach: GameLesson[Position]) -> Script:
    run_of_luck, good_choice, far_behind = teach.lesson().questions
    at, one_die = teach.at, teach.at(dice="d6")
    together = tasks.against_heron(
        at(goal=50), _("Stand up to roll, and sit down to hold. We do what most of us choose!")
    )
    notice = Task(
        "play",
        _("Now use one die, where a 1 loses the turn. Notice where you stop, and count the 1s."),
        at(dice="d6", goal=50),
        _("Where do we stop? How often does the 1 come?"),
        [
            Question(_("At how many points did you usually stop?")),
            Question(
                _("How many 1s were thrown in that game?"),
                right=lambda match: match.moves.count(f"{DICE}1"),
            ),
        ],
        "after",
    )
    streak = Task(
        "talk",
        _("Five good throws in a row! Think about the next one."),
        ask=tasks.reasons(),
        questions=[yes_or_no(run_of_luck, False)],
        picture=_dice(4, 6, 2, 5, 3, 0),
    )
    vote = _("You have 15 points this turn, and nobody has any saved. Roll, or hold?")
    hold_at = Task(
        "talk",
        _("Make a plan. How many points are enough for one turn?"),
        ask=tasks.reasons(),
        questions=[Question(_("Hold at how many points?"))],
        picture=_dice(0),
    )
    plan = tasks.build_rule(one_die, _("When should you hold? Say your plan in one sentence."))
    six_throws = Task(
        "talk",
        _("You have 15 points this turn. Imagine six tries at one more throw, one of each number."),
        ask=_("With how many points would the winning and the losing balance?"),
        questions=[
            Question(_("How many points do the good throws win in all?"), right=20),
            Question(_("How many points does the bad throw lose?"), right=15),
        ],
        picture=_dice(1, 2, 3, 4, 5, 6),
    )
    level = tasks.guess_sheet(
        _("The other player has no points. Choose for each case: roll, or hold?"),
        one_die,
        _("Should the other player’s score matter?"),
    )
    behind = _("Now the other player has 80 points. Choose again: roll, or hold?")
    return Script(
        [
            [together, tasks.in_pairs(at(goal=50))],
            [notice, streak],
            [tasks.vote(vote, at("0,0,15", dice="d6")), hold_at, plan],
            checked(*tasks.race_plans(one_die, good_choice)),
            checked(six_throws, level, Task("patterns", behind, one_die, far_behind, sheet=2)),
        ],
        easier=Task(
            "play",
            _("Play to 30 with one die, adding aloud. Keep a tally of the numbers thrown."),
            at(dice="d6", goal=30),
        ),
        harder=Task(
            "experiments",
            _(
                "With two pigs, when should you hold? Estimate it, then race your plan against "
                "others."
            ),
            at(),
            questions=[
                Question(
                    _("In 100 throws of two pigs, about how many are Oinkers?"),
                    ["5", "10", "20", "35", "50"],
                    2,
                )
            ],
            checks=True,
        ),
    )


def _dice(*faces: int) -> Scene:
    """A row of dice. Face 0 is still to be thrown."""
    middle = (len(faces) - 1) / 2
    dice = [Group(die(6, face), 120 * (place - middle)) for place, face in enumerate(faces)]
    return vignette(dice, 120 * len(faces) + 80, SAND)
