"""The lessons of End, Adjacent, Large and Small Nim, each with its proof."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from waterbug.core.i18n import N_, _
from waterbug.core.lesson import Figure, GameLesson, Lesson, LessonStep, rule_on_screen
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of
from waterbug.core.script import Script

from . import variation_scripts as scripts
from .rules import Position

Teacher = GameLesson[Position]


class Variation(NamedTuple):
    """Its words are marked with `N_`."""

    name: str
    blurb: str
    column: str
    """What its record sheet asks about each game."""
    lesson: Callable[[Teacher], Lesson]
    script: Callable[[Teacher], Script]


def _piles(teach: Teacher, *sizes: int) -> Match[Position]:
    return teach.at(piles=sizes)


def _two_halves() -> str:
    return _(
        "To prove a rule, check two things. From a position that it calls losing, every move "
        "leaves one that it calls winning. From one that it calls winning, some move leaves a "
        "losing one. Then whoever hands over a losing position can keep doing so to the end."
    )


def _lesson(
    teach: Teacher,
    *,
    idea: str,
    story: str,
    notice: LessonStep,
    test: LessonStep,
    question: str,
    nudges: Sequence[str],
    easier: LessonStep,
    harder: LessonStep,
    mathematics: Sequence[str | Figure],
    explain: str = "",
) -> Lesson:
    """The plan that the four share, round what is particular to one."""
    sheet = sheets_of(teach.at().game).usual
    play = _(
        "Tell the story, and show one move that is not allowed. Pairs play from 3, 4, 5, taking "
        "turns to start."
    )
    guess = _(
        "For three piles, guess whether the player to move wins or loses. Say your rule in one "
        "sentence."
    )
    halves = _(
        "Ask for both halves of a proof. Why does every move spoil a losing position? How can you "
        "always get back to one?"
    )
    return Lesson(
        idea=idea,
        materials=_("For each pair: 12 pennies, beans or stones, and a few spare."),
        story=[story],
        plan=[
            teach.step(play, "play"),
            notice,
            teach.step(guess, "patterns", sheet=sheet),
            test,
            teach.step(explain or halves, "patterns", sheet=sheet),
        ],
        questions=[
            _("Would you rather go first or second? Why?"),
            question,
            _("Can you ever get from one losing position to another in one move?"),
        ],
        nudges=nudges,
        easier=easier,
        harder=harder,
        mathematics=mathematics,
        standards=["MP1", "MP3", "MP7", "MP8"],
        on_screen=rule_on_screen(),
    )


def _end(teach: Teacher) -> Lesson:
    return _lesson(
        teach,
        idea=_("Find out when copying wins, and mend the plan in the one place where it fails."),
        story=_(
            "The stones are in a narrow tunnel, with a door at each end. You can reach only the "
            "first pile or the last. The middle must wait until an end is cleared."
        ),
        notice=teach.step(
            _(
                "Play with two piles, and then from 2, 1, 2. Record the piles, whether the ends "
                "were equal, and who won."
            ),
            "play",
            _piles(teach, 2, 1, 2),
        ),
        test=teach.step(
            _("Does your rule cover 3, 3, 3? Vote on a first move, then play it out."),
            "vote",
            _piles(teach, 3, 3, 3),
        ),
        question=_("When does copying at the other end go wrong?"),
        nudges=[
            _("Try two piles of one. Now two piles of two."),
            _("What happens if you copy the other player?"),
            _("If you clear that end, which two piles do you hand over?"),
        ],
        easier=teach.step(
            _("Stay with two piles. Lay them side by side, and teach your plan to someone else."),
            "play",
            _piles(teach, 3, 5),
        ),
        harder=teach.step(
            _("Try four piles. Must the ends still be equal for the player to move to lose?"),
            "explore",
            _piles(teach, 2, 2, 1, 1),
        ),
        mathematics=[
            _two_halves(),
            _(
                "With two piles, both are ends. Equal piles lose, because the other player "
                "copies. Unequal piles win, because you can make them equal."
            ),
            _(
                "With three piles, the player to move loses just when the ends are equal and the "
                "middle is different. Any move from there spoils it. Taking part of an end makes "
                "the ends unequal. Taking a whole end leaves two piles, and they are unequal "
                "because the middle was different."
            ),
            _(
                "From any other three piles there is a way back. If the middle equals the smaller "
                "end, or all three are equal, take the whole of the other end and leave two equal "
                "piles. Otherwise, cut the larger end down to match the smaller."
            ),
            teach.figure(_("Equal ends, and a different middle."), _piles(teach, 3, 1, 3), "loss"),
            teach.figure(
                _("Cut the 5 down to 3, to match the other end."), teach.at(), "win", "3:2"
            ),
            teach.figure(
                _("Matching the ends would leave 2, 2, 2. Take all 4 instead."),
                _piles(teach, 2, 2, 4),
                "win",
                "3:4",
            ),
            _(
                "Longer lines need a harder rule, and the ends of a losing line can differ by "
                "one. Michael Albert and Richard Nowakowski solved every length in “The Game of "
                "End-Nim”."
            ),
            teach.figure(_("Four piles, with unequal ends."), _piles(teach, 2, 2, 1, 1), "loss"),
        ],
    )


def _adjacent(teach: Teacher) -> Lesson:
    return _lesson(
        teach,
        idea=_("Pair up the stones, so that you have an answer ready for every move."),
        story=_(
            "A frog hops along a line of piles, taking stones wherever it lands. It may start "
            "anywhere, but then it can hop only to the very next pile. Can you leave it with "
            "nowhere to go?"
        ),
        notice=teach.step(
            _(
                "Play from 1, 2, 1 and other small piles. Record the piles, which of them each "
                "player took from, and who won."
            ),
            "play",
            _piles(teach, 1, 2, 1),
        ),
        test=teach.step(
            _("Use your rule on 2, 5, 2. Vote on where to start and how many to take."),
            "vote",
            _piles(teach, 2, 5, 2),
        ),
        explain=_(
            "Ask a pair to lay their stones out in pairs. Why will they never be stuck? What "
            "should you do when a stone is left over?"
        ),
        question=_("Does it ever help to take more than one stone?"),
        nudges=[
            _("If you start in the middle, which piles will you ever take from?"),
            _("Who runs out of stones first? How could you make yours last?"),
            _("Join each stone to one in a neighbouring pile. Is any left over?"),
        ],
        easier=teach.step(
            _("Use two piles, one for each player. Which pile do you want, and why?"),
            "play",
            _piles(teach, 3, 5),
        ),
        harder=teach.step(
            _("Try four piles. Is it enough to compare the two players’ totals?"),
            "explore",
            _piles(teach, 2, 1, 1, 2),
        ),
        mathematics=[
            _(
                "Each move goes to the next pile, so one player is stuck with piles 1, 3, 5 and "
                "so on, and the other with piles 2, 4, 6. Taking more than one stone only uses up "
                "your own supply."
            ),
            _(
                "With three piles, it is the middle against the two ends together. If they are "
                "equal, whoever starts runs out first. If not, start on the side with more "
                "stones, and take one at a time."
            ),
            teach.figure(
                _("The middle equals the two ends together."), _piles(teach, 1, 3, 2), "loss"
            ),
            teach.figure(
                _("The middle has 5, and the ends only 4. Take one from the middle."),
                _piles(teach, 2, 5, 2),
                "win",
                "2:1",
            ),
            _(
                "With any number of piles, the first player loses just when every stone can be "
                "paired with one in a neighbouring pile. If so, the second player answers each "
                "move by taking the partner of one stone just taken, and is never stuck."
            ),
            _(
                "If not, make as many pairs as you can, start by taking a stone that is left "
                "over, and then answer with partners in the same way. Could they ever take a "
                "stone with no partner? Then the stones played, one for each turn, would form a "
                "chain of neighbours with a leftover at each end. Pairing along that chain from "
                "its start would make one more pair, and you had already made as many as you "
                "could."
            ),
            teach.figure(
                _("Each player’s piles hold 3, but the ends cannot all be paired."),
                _piles(teach, 2, 1, 1, 2),
                "win",
                "1:1 4:1",
            ),
        ],
    )


def _large(teach: Teacher) -> Lesson:
    return _lesson(
        teach,
        idea=_("Ignore what does not matter, and win by keeping one count even."),
        story=_(
            "The tallest pile always wobbles, so that is the one you must take from. If several "
            "tie for tallest, you may choose any of them."
        ),
        notice=teach.step(
            _(
                "Play from 3, 3, 1 and other small piles. Record the piles, how many tied for "
                "largest at the start, and who won."
            ),
            "play",
            _piles(teach, 3, 3, 1),
        ),
        test=teach.step(
            _("Use your rule on 2, 2, 5. Vote on how many to take, then play it out."),
            "vote",
            _piles(teach, 2, 2, 5),
        ),
        question=_("Do the smaller piles matter? When do they start to?"),
        nudges=[
            _("Try two piles of one. Now three, and now four."),
            _("Cover the smaller piles with your hand. What do you see?"),
            _("How many piles tie for largest before your move? And after it?"),
        ],
        easier=teach.step(
            _("Make every pile the same size. Try two piles, then three, then four."),
            "play",
            _piles(teach, 2, 2, 2),
        ),
        harder=teach.step(
            _(
                "Prove your rule for any number of piles. Then find every winning move from 3, 3, "
                "3, 1, 6."
            ),
            "explore",
            _piles(teach, 3, 3, 3, 1, 6),
        ),
        mathematics=[
            _two_halves(),
            _(
                "Count the piles that tie for largest. The player to move loses just when that "
                "count is even. The empty table has none, which is even too."
            ),
            _(
                "From an even count, any move lowers one of the largest piles and leaves the "
                "others standing. So the count goes down by one, and is odd."
            ),
            _(
                "From an odd count there is a way back. If it is three or more, any move will do. "
                "If one pile stands alone, count the piles of the next size down. If that is odd, "
                "cut the tall pile down to join them. If it is even, or there are none, take the "
                "whole tall pile."
            ),
            teach.figure(_("Two piles tie for largest."), _piles(teach, 4, 1, 4), "loss"),
            teach.figure(
                _("There is one 4, so cut the 5 down to join it."), teach.at(), "win", "3:1"
            ),
            teach.figure(
                _("There are two 2s already, so leave less than 2 in the tall pile."),
                _piles(teach, 2, 2, 5),
                "win",
                "3:4 3:5",
            ),
        ],
    )


def _small(teach: Teacher) -> Lesson:
    return _lesson(
        teach,
        idea=_("Leave the other player no choice, and stay in charge to the end."),
        story=_(
            "Tidy players always finish the smallest job first. So you must take from a smallest "
            "pile, however tempting the others look."
        ),
        notice=teach.step(
            _(
                "Play from 1, 2, 3 and other small piles. Record the piles, how many were single "
                "stones, and who won. When did you have no choice?"
            ),
            "play",
            _piles(teach, 1, 2, 3),
        ),
        test=teach.step(
            _("Use your rule on 4, 5, 6. Vote on how many to take, then play it out."),
            "vote",
            _piles(teach, 4, 5, 6),
        ),
        question=_("Does it matter how big the big piles are?"),
        nudges=[
            _("Try piles of 1 and 5. Now 2 and 5."),
            _("Which pile leaves the other player only one move?"),
            _("Who will be the first to take from a pile of two or more?"),
        ],
        easier=teach.step(
            _("Use one big pile and some single stones. Add one single stone after each game."),
            "play",
            _piles(teach, 1, 1, 4),
        ),
        harder=teach.step(
            _("Let the last stone lose. Which part of your rule changes, and which stays?"),
            "explore",
            teach.at(last="loses"),
        ),
        mathematics=[
            _(
                "Call a pile big if it has two stones or more. While there is a single stone, the "
                "move is forced. If there are only single stones, the players just take turns, so "
                "the player to move loses when their number is even."
            ),
            _(
                "Whoever faces only big piles wins. Take all but one stone from a smallest pile. "
                "The other player must take that one, and you face only big piles again. When "
                "just one pile is left, take it all."
            ),
            _(
                "So if there is a big pile, the game is a race to reach it. An odd number of "
                "single stones ends on your turn, and hands the big piles to the other player. "
                "The player to move loses just when that number is odd."
            ),
            teach.figure(
                _("One single stone, and then the big piles."), _piles(teach, 1, 4, 5), "loss"
            ),
            teach.figure(
                _("Only big piles. Leave one stone in the smallest."), teach.at(), "win", "1:2"
            ),
            teach.figure(_("No big pile, and an even number."), _piles(teach, 1, 1, 1, 1), "loss"),
            _(
                "If the last stone loses, leave one stone in the last pile too. The rule then "
                "changes only when there is no big pile."
            ),
        ],
    )


VARIATIONS: Mapping[str, Variation] = {
    "end": Variation(
        N_("End Nim"),
        N_("Take from the first pile or the last."),
        N_("Were the ends equal?"),
        _end,
        scripts.end,
    ),
    "adjacent": Variation(
        N_("Adjacent Nim"),
        N_("Take from a pile next to the one just used."),
        N_("Which piles did each player use?"),
        _adjacent,
        scripts.adjacent,
    ),
    "large": Variation(
        N_("Large Nim"),
        N_("Take from a largest pile."),
        N_("How many tied for largest?"),
        _large,
        scripts.large,
    ),
    "small": Variation(
        N_("Small Nim"),
        N_("Take from a smallest pile."),
        N_("How many single stones?"),
        _small,
        scripts.small,
    ),
}
"""By the option `rule`."""
