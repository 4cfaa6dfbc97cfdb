"""What a class does in the lesson of Reversi."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson
from waterbug.core.match import Match
from waterbug.core.position import other
from waterbug.core.script import Question, Script, Task, checked
from waterbug.games.families import tasks

from .rules import Position

GREEDY = "-OOOXOXO-OOXXO-- X"
"""A 4 × 4 position in which only the move that flips the fewest wins."""

_HALFWAY = 20
"""Counters on 6 × 6 when half of the moves have been made."""


def script(teach: GameLesson[Position]) -> Script:
    ahead, wanted, first_moves = teach.lesson().questions
    small, greedy = teach.at(size=4), teach.at(GREEDY)
    notice = Task(
        "play",
        _("Move up to 6 × 6. Count each colour when 20 counters are down, and again at the end."),
        teach.at(size=6),
        ahead,
        [
            Question(
                _("Who had more when 20 counters were down?"),
                [_("The player who won"), _("The player who lost"), _("Neither")],
                _ahead_halfway,
            ),
            Question(
                _("Which squares never changed colour?"),
                [_("The middle four"), _("The edges"), _("The corners"), _("I am not sure")],
            ),
        ],
        "after",
    )
    # Showing the values here would leave nothing to test, so the vote is played out.
    guess = tasks.vote(
        _("Is it always best to flip the most? Vote for a move here."), greedy, plays_on=True
    )
    test = Task(
        "play",
        _("Play on from here. The next two games try each choice in turn."),
        greedy,
        _("Which choice turned out better? Why?"),
        [
            Question(_("How many counters did the winner end with?"), right=_winners),
            Question(_("How many did the other player end with?"), right=_losers),
        ],
        "after",
        tasks.after_each(greedy),
    )
    why = _("Why can some counters never flip? Give a reason, not an example.")
    return Script(
        [
            [tasks.against_heron(small), tasks.in_pairs(small, first_moves)],
            [notice],
            [guess],
            checked(test, tasks.break_claims(small)),
            checked(Task("talk", why, greedy, wanted), tasks.use_on_puzzles(small)),
        ],
        easier=Task(
            "play",
            _("After each move, count both colours. Does the total always go up by one?"),
            small,
        ),
        harder=Task(
            "play",
            _(
                "Leave the other player as few moves as you can. Which counters can never flip "
                "again?"
            ),
            teach.at(),
        ),
    )


def _winner(match: Match[Position]) -> int | None:
    return match.result.winner if match.result else None


def _winners(match: Match[Position]) -> int | None:
    winner = _winner(match)
    return winner and match.state.counters(winner).bit_count()


def _losers(match: Match[Position]) -> int | None:
    winner = _winner(match)
    return winner and match.state.counters(other(winner)).bit_count()


def _ahead_halfway(match: Match[Position]) -> int | None:
    positions = (step.after for step in match.steps)
    half = next((it for it in positions if (it.mine | it.theirs).bit_count() == _HALFWAY), None)
    if not (half and (winner := _winner(match))):
        return None
    lead = 2 * half.counters(winner).bit_count() - _HALFWAY
    return int(lead < 0) if lead else 2
