"""What a class does in the lesson of Shisima."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.core.tutor import tutor_of
from waterbug.games.families import tasks
from waterbug.games.families.line_game import Position

_ONE_FROM_WINNING = ("x.ox.oo.x x", "o.xo.xo.x x", "xoo.x.ox. x", ".xo.x.oox x")


def script(teach: GameLesson[Position]) -> Script:
    without_centre, skip_turn, no_mistake = teach.lesson().questions
    at, rushed = teach.at, teach.at(moves="1-c")
    caption, openings = tutor_of(teach.game).caption, at().legal_moves
    first_move = Question(
        _("What was the first move?"),
        [*map(caption, openings)],
        lambda match: openings.index(match.moves[0]) if match.moves else None,
    )
    record = Task(
        "play",
        _("Remember the first move of each game. Look for every way to win."),
        at(),
        without_centre,
        [first_move],
        "after",
    )
    lines = tasks.predict(
        _("Trace every winning line with your finger."),
        at(),
        Question(_("How many different winning lines are there?"), right=4),
        ask=_("What do all the winning lines share?"),
    )
    # Showing the values here would leave nothing to test, so the vote is played out.
    guess = tasks.vote(_("There are five first moves. Which is best?"), at(), plays_on=True)
    test = Task(
        "play",
        _("A bug has rushed from 1 to the centre. Play on from here, then swap sides."),
        rushed,
        skip_turn,
        [yes_or_no(_("Was that rush to the centre a good idea?"), False)],
        "after",
    )
    mirror = _("Which first moves are really the same in a mirror? How do you know?")
    first, *later = map(at, _ONE_FROM_WINNING)
    return Script(
        [
            [tasks.against_heron(at()), tasks.in_pairs(at())],
            [record, lines],
            [guess],
            checked(test, tasks.break_claims(at())),
            checked(tasks.sort_openings(at(), mirror), Task("talk", no_mistake, at())),
        ],
        easier=Task(
            "play",
            _("Find a move that wins at once. Then draw a puzzle like it for a friend."),
            first,
            later=later,
        ),
        harder=Task(
            "explore",
            _("A bug has rushed from 1 to the centre. Find the one reply that punishes it."),
            rushed,
            questions=[
                Question(
                    _("In how many ways can three red and three yellow bugs sit on nine spots?"),
                    right=1680,
                )
            ],
            checks=True,
        ),
    )
