"""What a class does in the lessons of End, Adjacent, Large and Small Nim."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.match import Match
from waterbug.core.script import Question, Script, Task, checked, yes_or_no
from waterbug.games.families import tasks

from .rules import Position
from .script import starts, two_piles

Teacher = GameLesson[Position]


def _script(
    teach: Teacher,
    *,
    notice: Task,
    vote: str,
    easier: Task,
    harder: Task,
    opening: str = "",
    plays_on: bool = True,
    explain: Task | None = None,
) -> Script:
    """The tasks that the four share. After the moves of `opening`, some pile is out of bounds."""
    lesson, at = teach.lesson(), teach.at
    first_or_second, own_question, losing_to_losing = lesson.questions
    forbidden = Task(
        "talk", _("Point to a move that is not allowed here. Why not?"), at(moves=opening)
    )
    guess = _("It is your turn. Guess for each set of three piles: win or lose?")
    spoil = _("Check your guesses. Why does every move spoil a losing position?")
    way_back = _("From any other position, how can you always get back to a losing one?")
    test = tasks.vote(vote, lesson.plan[3].match or at(), own_question, plays_on)
    return Script(
        [
            [forbidden, tasks.in_pairs(at(), first_or_second)],
            [notice],
            [tasks.guess_sheet(guess, at()), tasks.build_rule(at())],
            checked(tasks.try_rule(at()), test),
            checked(
                Task("patterns", spoil, at(), losing_to_losing),
                *[explain] if explain else [],
                tasks.prove_rule(at(), "" if explain else way_back),
            ),
        ],
        easier,
        harder._replace(checks=True),
    )


def _games(text: str, matches: Sequence[Match[Position]]) -> Task:
    return Task("play", text, matches[0], later=matches[1:])


def _recorded(text: str, matches: Sequence[Match[Position]], question: Question, ask: str) -> Task:
    return _games(text, matches)._replace(ask=ask, questions=[question], when="after")


def end(teach: Teacher) -> Script:
    return _script(
        teach,
        notice=_recorded(
            _("Play with two piles, and then with three. Look at the two ends before you start."),
            starts(teach, (2, 3), (3, 3), (2, 1, 2), (1, 2, 3), (3, 1, 3), (3, 2, 2)),
            yes_or_no(
                _("Were the ends equal at the start?"),
                lambda match: match.start.piles[0] == match.start.piles[-1],
            ),
            _("Who won when the ends were equal? Who won when they were not?"),
        ),
        vote=_("Does your rule cover 3, 3, 3? Vote for a first move."),
        easier=two_piles(teach),
        harder=Task(
            "explore",
            _("Try four piles. Look for positions where the player to move loses."),
            teach.at(piles=(2, 2, 1, 1)),
            questions=[yes_or_no(_("Must the ends of a losing position still be equal?"), False)],
        ),
    )


def adjacent(teach: Teacher) -> Script:
    return _script(
        teach,
        opening="1:1",
        notice=_recorded(
            _("Play with small piles. Watch which piles each player takes from."),
            starts(teach, (1, 2, 1), (2, 2, 1), (1, 3, 1), (2, 3, 1), (2, 2, 2)),
            Question(
                _("Which piles did the first player take from?"),
                [_("Only the ends"), _("Only the middle"), _("The middle and an end")],
                _first_players_piles,
            ),
            _("Which piles did the second player get? Why?"),
        ),
        vote=_("Use your rule on 2, 5, 2. Where should we start, and how many should we take?"),
        plays_on=False,
        explain=Task(
            "talk",
            _(
                "Pair each stone with one in the next pile. Why will the second player never be "
                "stuck?"
            ),
            teach.at(piles=(1, 3, 2)),
            _("What should you do when a stone is left over?"),
        ),
        easier=two_piles(
            teach, _("There is one pile for each player. Which do you want, and why?")
        ),
        harder=Task(
            "explore",
            _("Try four piles. Look for positions where the player to move loses."),
            teach.at(piles=(2, 1, 1, 2)),
            questions=[yes_or_no(_("Is it enough to compare the two players’ totals?"), False)],
        ),
    )


def _first_players_piles(match: Match[Position]) -> int | None:
    in_middle = {step.after.previous == 1 for step in match.steps[::2]}
    return {(False,): 0, (True,): 1, (False, True): 2}.get(tuple(sorted(in_middle)))


def large(teach: Teacher) -> Script:
    return _script(
        teach,
        notice=_recorded(
            _("Play with small piles. Before you start, count how many tie for largest."),
            starts(teach, (3, 3, 1), (2, 2, 2), (1, 2, 3), (2, 1, 2), (1, 1, 3), (4, 2, 4)),
            Question(
                _("How many piles were the largest size at the start?"),
                right=lambda match: match.start.piles.count(max(match.start.piles)),
            ),
            _("Can you tell from that number who will win?"),
        ),
        vote=_("Use your rule on 2, 2, 5. How many should we take?"),
        easier=_games(
            _("Every pile is the same size. Try two piles, then three, then four."),
            starts(teach, (2, 2), (2, 2, 2), (2, 2, 2, 2), (3, 3), (3, 3, 3), (3, 3, 3, 3)),
        ),
        harder=Task(
            "explore",
            _("Prove your rule for any number of piles. Then find every winning move here."),
            teach.at(piles=(3, 3, 3, 1, 6)),
            questions=[Question(_("How many winning moves are there?"), right=1)],
        ),
    )


def small(teach: Teacher) -> Script:
    return _script(
        teach,
        notice=_recorded(
            _("Play with small piles. Before you start, count the single stones."),
            starts(teach, (1, 2, 3), (1, 1, 3), (2, 2, 3), (1, 3, 4), (1, 1, 2), (2, 3, 4)),
            Question(
                _("How many piles were single stones at the start?"),
                right=lambda match: match.start.piles.count(1),
            ),
            _("When did you have no choice?"),
        ),
        vote=_("Use your rule on 4, 5, 6. How many should we take?"),
        easier=_games(
            _("There is one big pile. Each game adds one more single stone: who wins now?"),
            starts(teach, *((*(1,) * singles, 4) for singles in range(2, 6))),
        ),
        harder=Task(
            "explore",
            _("Now the last stone loses. Which part of your rule changes, and which stays?"),
            teach.at(last="loses"),
        ),
    )
