"""What a class does in the lesson of Tapatan."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.match import Match
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.games.families import tasks
from waterbug.games.families.line_game import Position

from .rules import CENTRE


def script(teach: GameLesson[Position]) -> Script:
    different, forcing, fairer = teach.lesson().questions
    at = teach.at
    places = [_("Centre"), _("Corner"), _("Side")]
    record = Task(
        "play",
        _("Play again. Remember where the first counter of each game goes."),
        at(),
        _("Does it matter where the first counter goes?"),
        [Question(_("Where did the first counter go?"), places, _first_place)],
        "after",
    )
    lines = tasks.predict(
        _("Count the winning lines through each spot."),
        at(),
        Question(_("How many go through the centre?"), right=4),
        Question(_("How many go through a corner?"), right=3),
        ask=_("How many go through the middle of a side? Which spot would you want?"),
    )
    # Showing the values here would leave nothing to test, so the vote is played out.
    guess = tasks.vote(_("Centre, corner or side? Vote for a first move."), at(), plays_on=True)
    test = Task(
        "play",
        _("One counter is on the centre, and one is on a side. Play on, then swap sides."),
        at(moves="b2 b1"),
        forcing,
        [yes_or_no(_("Can the player on the centre win every time?"), True)],
        "after",
    )
    enough = Task("talk", _("Why is it enough to check just three first moves?"), at(), fairer)
    return Script(
        [
            [tasks.against_heron(at()), tasks.in_pairs(at())],
            [record, lines],
            [guess],
            checked(test, tasks.break_claims(at())),
            checked(tasks.sort_openings(at(), different), enough),
        ],
        easier=Task(
            "play",
            _("Find two slides that win. Say “watch out” when you are one move from a line."),
            at(moves="b2 b1 a3 c1 a1 a2"),
            later=[at(moves="b2 a1 b3 b1 c1 a3")],
        ),
        harder=Task(
            "play",
            _("Now nobody may start on the centre. Draw a tree of the moves that matter."),
            at(centre_first=False),
            questions=[
                Question(
                    _("With best play, who wins now?"),
                    [_("The first player"), _("The second player"), _("Nobody")],
                    2,
                )
            ],
        ),
    )


def _first_place(match: Match[Position]) -> int | None:
    if not match.moves:
        return None
    if match.moves[0] == CENTRE:
        return 0
    return 1 if match.moves[0] in ("a1", "c1", "a3", "c3") else 2
