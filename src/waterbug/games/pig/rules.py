"""Pig Dice: throw again for more points, or hold and keep what you have."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, InvalidMoveError, PositionError
from waterbug.core.game import DICE, About, Game, Statistic
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, joined, listed, number_list, quoted
from waterbug.core.options import ChoiceOption, NumberOption, Preset
from waterbug.core.position import Ending, Result, mover_first, next_seat, seat_order

from .throws import POSE_COUNTS, TOUCHING, Throw, die_throws, pig_throws

ROLL = "roll"
HOLD = "hold"


class Position(NamedTuple):
    banked: tuple[int, ...]
    """By seat."""
    turn: int
    """The points of this turn, not yet banked."""
    due: bool
    seat: int


class Pig(Game[Position]):
    about = About(
        "pig",
        N_("Pig Dice"),
        N_("Throw again, or hold? Push your luck to 100."),
        youngest=7,
        minutes=10,
        order=10,
    )
    players = NumberOption(N_("Players"), 2, least=2, most=8)
    goal = NumberOption(N_("Points to win"), 100, least=10, most=200)
    dice = ChoiceOption(N_("What you throw"), {"pigs": N_("Two pigs"), "d6": N_("One die")})
    jowler = ChoiceOption(N_("A Leaning Jowler is worth"), {5: N_("5 points"), 15: N_("15 points")})
    touching = ChoiceOption(
        N_("Pigs that touch lose"),
        {"game": N_("All your points"), "turn": N_("Only this turn’s points")},
    )
    presets = (
        Preset(N_("Two pigs")),
        Preset(N_("One die"), {"dice": "d6"}),
        Preset(N_("Quick, to 50"), {"goal": 50}),
        Preset(N_("Four players"), {"players": 4}),
    )
    statistics = (Statistic("lead", N_("Won by")),)
    group_size = (3, 4)

    @cached_property
    def throws(self) -> Mapping[str, Throw]:
        """Every throw, by its move."""
        throws = pig_throws(self.jowler) if self.dice == "pigs" else die_throws()
        return {DICE + shown: throw for shown, throw in throws.items()}

    def wipes_out(self, move: str) -> bool:
        """Whether a throw loses the banked points too."""
        return move == DICE + TOUCHING and self.touching == "game"

    def start(self) -> Position:
        return Position((0,) * self.players, 0, False, 1)

    def dice_due(self, position: Position) -> bool:
        return position.due

    def chances(self, position: Position) -> list[tuple[str, float]]:
        return [(move, throw.chance) for move, throw in self.throws.items()]

    def throw(self, position: Position, rng: Random) -> str:
        moves, running_total = self._odds
        return moves[bisect(running_total, rng.random() * running_total[-1])]

    @cached_property
    def _odds(self) -> tuple[list[str], list[float]]:
        """The same for every throw, and an experiment makes a million."""
        return [*self.throws], [*accumulate(throw.chance for throw in self.throws.values())]

    def opening_throw(self, rng: Random) -> tuple[str, int]:
        move = self.throw(self.start(), rng)
        return move, self.throws[move].points

    def moves(self, position: Position) -> list[str]:
        return [ROLL, HOLD] if position.turn else [ROLL]

    def after(self, position: Position, move: str) -> Position:
        if move == ROLL:
            return position._replace(due=True)
        mine = position.banked[position.seat - 1]
        if move == HOLD:
            return self._end_turn(position, mine + position.turn)
        points = self.throws[move].points
        if not points:
            return self._end_turn(position, 0 if self.wipes_out(move) else mine)
        turn = position.turn + points
        if mine + turn >= self.goal:
            return self._end_turn(position, mine + turn)
        return position._replace(turn=turn, due=False)

    def _end_turn(self, position: Position, score: int) -> Position:
        banked = list(position.banked)
        banked[position.seat - 1] = score
        return Position(tuple(banked), 0, False, next_seat(position.seat, self.players))

    def result(self, position: Position) -> Result | None:
        best = max(position.banked)
        if best < self.goal:
            return None
        winner = position.banked.index(best) + 1
        return Result(winner, Ending.GOAL, N_("The first to reach the goal wins."))

    def scores(self, position: Position) -> tuple[int, ...]:
        return position.banked

    def measure(self, position: Position) -> Mapping[str, int]:
        *_rest, second, first = sorted(position.banked)
        return {"lead": first - second}

    def read_move(self, position: Position, text: str) -> str:
        if text.startswith(DICE):
            if text not in self.throws:
                raise self._no_such_throw(text)
            if not position.due:
                raise IllegalMoveError(_("Nothing is being thrown. Roll first."))
        elif text not in (ROLL, HOLD):
            raise self.unreadable_move(text, ROLL, HOLD)
        elif position.due:
            raise IllegalMoveError(_("The throw has not landed yet."))
        elif text == HOLD and not position.turn:
            raise IllegalMoveError(_("Roll at least once before you hold."))
        return text

    def _no_such_throw(self, text: str) -> InvalidMoveError:
        if self.dice == "d6":
            message = _("{text} is not a throw. The die shows r:1 to r:6.")
        else:
            message = _("{text} is not a throw. Write r:touching, or two of these poses: {poses}.")
        return InvalidMoveError(message.format(text=quoted(text), poses=listed(POSE_COUNTS)))

    def options_for(self, text: str) -> Mapping[str, object]:
        return {"players": len(self._read_numbers(text)) - 1}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        *scores, turn = self._read_numbers(text)
        best_throw = max(throw.points for throw in self.throws.values())
        reached = [score for score in (scores[0] + turn, *scores[1:]) if score >= self.goal]
        if reached and (
            len(reached) > 1
            or reached[0] >= self.goal + best_throw
            or (turn and max(scores) >= self.goal)
        ):
            raise PositionError(
                _("The game would have ended before this, at {goal} points.").format(goal=self.goal)
            )
        due = flags.due and not reached
        position = Position(seat_order(tuple(scores), flags.mover), turn, due, flags.mover)
        return self.after(position, HOLD) if reached and turn else position

    def _read_numbers(self, text: str) -> tuple[int, ...]:
        numbers = number_list(text) or ()
        if len(numbers) < 3:
            raise self.unreadable_position(text)
        return numbers

    def write_position(self, position: Position) -> str:
        return joined((*mover_first(position.banked, position.seat), position.turn))
