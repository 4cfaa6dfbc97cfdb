"""What a class does in the lesson of Bizz Buzz Bang."""

from __future__ import annotations

from waterbug.art.palette import INK
from waterbug.art.scenery import vignette
from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.scene import Scene, Text
from waterbug.core.script import Question, Script, Task, checked
from waterbug.games.families import tasks
from waterbug.games.families.counting import Position


def script(teach: GameLesson[Position]) -> Script:
    starts_again, seat, themselves = teach.lesson().questions
    at, changed = teach.at, teach.at(bizz=4, buzz=6)
    count = Task(
        "talk",
        _("Count in threes together, then in sevens."),
        picture=_lines("3, 6, 9, …", "7, 14, …"),
    )
    together = Task(
        "together", _("Count aloud round the class. If you are out, be a referee!"), at()
    )
    mark = tasks.guess_sheet(
        _("Mark every BIZZ and every BUZZ on the hundred square."),
        at(),
        _("What lines do they make, and where do they cross?"),
    )
    rule = Task(
        "rule",
        _("Which numbers get a word? Say your rule in one sentence, and press “Test it”."),
        at(),
        starts_again,
        checks=True,
    )
    guess = tasks.predict(
        _("The count is at 95. Look ahead, before anybody counts on."),
        at(start=95),
        Question(_("What is the first BIZZ BUZZ after 100?"), right=105),
    )
    count_on = Task(
        "play", _("Count on from 95 in your circle. Was your guess right?"), at(start=95)
    )
    prediction = Task(
        "talk",
        _("Now BIZZ is for multiples of 4, and BUZZ is for multiples of 6."),
        ask=tasks.reasons(),
        questions=[Question(_("What will the first BIZZ BUZZ be?"), right=12)],
        picture=_lines("4: BIZZ", "6: BUZZ"),
    )
    test = Task("play", _("Play with 4 and 6. Was your guess right?"), changed)
    why = Task(
        "talk",
        _("Why did multiplying find the first BIZZ BUZZ for 3 and 7, but not for 4 and 6?"),
        picture=_lines("3 × 7", "4 × 6"),
    )
    plain = Task(
        "talk",
        _("Go back to 3 and 7. Think about the whole hundred square."),
        ask=_("How did you count them? Did you count any number twice?"),
        questions=[Question(themselves, right=57)],
        picture=_lines("1, 2, BIZZ,", "4, 5, …"),
    )
    return Script(
        [
            [
                count,
                together,
                Task("play", _("Count round a small circle, one number each."), at(), seat),
            ],
            [mark, rule],
            [guess, count_on],
            checked(prediction, test),
            checked(why, plain, tasks.use_on_puzzles(at())),
        ],
        easier=Task(
            "play",
            _("Now BIZZ is for 2, and BUZZ is for 5. What do the last digits tell you?"),
            at(bizz=2, buzz=5),
        ),
        harder=Task(
            "play",
            _(
                "Add BANG for multiples of 5. Find a rule for when the words meet, with any "
                "numbers."
            ),
            at(bang=5),
            questions=[Question(_("When are all three words first said together?"), right=105)],
        ),
    )


def _lines(top: str, bottom: str) -> Scene:
    return vignette([Text(0, -40, top, 54, fill=INK), Text(0, 40, bottom, 54, fill=INK)], 340)
