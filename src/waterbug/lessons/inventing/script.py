"""What a class does in the lesson on inventing."""

from __future__ import annotations

from waterbug.art.workshop import workshop_picture
from waterbug.core.i18n import _
from waterbug.core.lesson import Lesson
from waterbug.core.script import Question, Script, Task, checked, yes_or_no

from . import pictures
from .piles import FIVES, one_pile


def script(lesson: Lesson) -> Script:
    what_changed, stuck, fair = lesson.questions
    play = Task(
        "play",
        _("Take 1 or 2 stones. Whoever takes the last stone wins."),
        lesson.plan[0].match,
    )
    change = Task(
        "invent",
        _("Change one rule of that game. Then play your new game."),
        ask=what_changed,
        place="/own-take?piles=10&take=1,2",
        picture=pictures.changed_card(),
    )
    hole = Task(
        "talk",
        _("There are 7 stones, and you may take 2 or 4. The last stone wins."),
        ask=_("What happens at the end? Which rule would mend this game?"),
        questions=[yes_or_no(_("Can anybody take the last stone?"), False)],
        picture=pictures.pile(7, 2, 4),
    )
    invent = Task(
        "invent",
        _("Invent a game of your own. Choose counting, taking away, or a board."),
        ask=stuck,
        picture=pictures.kinds(),
    )
    twelve = Task(
        "talk",
        _("There are 12 stones, and you may take 1, 2 or 3. The last stone wins."),
        one_pile(12, 1, 2, 3),
        ask=_("Why can your player always win? Convince somebody who disagrees."),
        questions=[
            Question(
                _("Which player can always win?"),
                [_("The first player"), _("The second player")],
                1,
            )
        ],
        picture=pictures.pile(12, 1, 2, 3),
    )
    guess = Task(
        "invent",
        _("Play your game twice. Guess who can always win, or where your words meet."),
        ask=_("What is your guess? What makes you think so?"),
        picture=pictures.partners(),
    )
    test = Task(
        "invent",
        _("Test your guess. Then name your game, and hand it in."),
        ask=fair,
        picture=workshop_picture(),
    )
    fours = Task(
        "talk",
        _("Take 1, 2 or 3 from 12 stones. The second player leaves 8, then 4, and wins."),
        ask=_("Why can the second player always leave 8 stones, and then 4?"),
        questions=[
            Question(_("The first player takes 1. How many should the second take?"), right=3)
        ],
        picture=pictures.pile(12, 1, 2, 3),
    )
    fives = Task(
        "invent",
        _("Now make a game whose losing numbers are 5, 10, 15 and so on."),
        ask=_("Which rules make 5, 10 and 15 lose? Which of our games shall we play next?"),
        place=FIVES,
        picture=pictures.pile(15, "?", "?"),
    )
    return Script(
        [[play, change], [hole, invent], [twelve, guess], checked(test), checked(fours, fives)],
        easier=Task(
            "invent",
            _("Make a game with one small pile. Change how many you may take, and play again."),
            place=lesson.easier.place,
            picture=pictures.pile(5, "?"),
        ),
        harder=Task(
            "invent",
            _("Draw a board game that the second player can always win."),
            place=lesson.harder.place,
            picture=workshop_picture(),
        ),
    )
