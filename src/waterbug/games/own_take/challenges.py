"""Take-away games to try to make."""

from __future__ import annotations

from collections.abc import Callable, Container

from waterbug.core.i18n import _
from waterbug.core.workshop import Challenge, Remark
from waterbug.games.families.critic import first_moves, winner_challenge
from waterbug.solvers.exact import outcome_only, value

from .rules import OwnTake, Position

JUDGED = range(1, 31)
_MANY_MOVES = 15


def challenges() -> list[Challenge]:
    return [
        winner_challenge("second", _("Make the second player win.")),
        Challenge(
            "evens",
            _("Make a game whose losing numbers are the even numbers."),
            _losing_numbers(JUDGED[1::2]),
            start={"piles": 15},
        ),
        Challenge(
            "fives",
            _("Make a game whose losing numbers are the multiples of 5."),
            _losing_numbers(JUDGED[4::5]),
            start={"piles": 15},
        ),
        Challenge(
            "needle",
            _("Make a game with {count} first moves or more, where only one wins.").format(
                count=_MANY_MOVES
            ),
            _one_way_to_win,
        ),
        Challenge(
            "fours-and-one",
            _("Make a game whose losing numbers are 1, 5, 9, 13, and so on."),
            _losing_numbers(JUDGED[::4]),
            start={"piles": 15},
        ),
        Challenge(
            "doubling",
            _("Make a game whose losing numbers are 2, 5, 11, 23, and so on."),
            _losing_numbers((2, 5, 11, 23)),
            start={"piles": 15},
        ),
    ]


def loses(game: OwnTake, size: int) -> bool:
    """Whether the first player loses from one pile, under a game's cards."""
    return outcome_only(game, Position((size,))).outcome == "loss"


def _losing_numbers(wanted: Container[int]) -> Callable[[OwnTake], Remark]:
    def judge(game: OwnTake) -> Remark:
        tried = _("I tried your cards on one pile of 1 to {most} stones.").format(most=JUDGED[-1])
        wrong = next((size for size in JUDGED if loses(game, size) != (size in wanted)), None)
        if wrong is None:
            return Remark(True, " ".join([tried, _("Just the right numbers lose!")]))
        if wrong in wanted:
            said = _("{size} should be a losing number, but the first player wins from it.")
        else:
            said = _("{size} should not be a losing number, but it is.")
        return Remark(False, f"{tried} {said.format(size=wrong)}")

    return judge


def _one_way_to_win(game: OwnTake) -> Remark:
    outcomes = first_moves(game)
    wins, every = outcomes["win"], outcomes.total()
    said = _("First moves: {every}. Winning ones: {wins}.").format(every=every, wins=wins)
    if wins != 1 or every < _MANY_MOVES:
        return Remark(False, said)
    if value(game, game.start()).remoteness == 1:
        return Remark(False, _("That game is over too soon. Make it last longer."))
    return Remark(True, said)
