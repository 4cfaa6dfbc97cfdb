"""Chopsticks: tap a hand to add your fingers to it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from waterbug.core.errors import AmbiguousMoveError, IllegalMoveError, PositionError
from waterbug.core.game import PASS, About, Game
from waterbug.core.i18n import N_, _
from waterbug.core.notation import PositionFlags, joined, wholes
from waterbug.core.options import ChoiceOption, NumberOption, Preset
from waterbug.core.position import Ending, Result, mover_first, next_seat, other, seat_order

SIDES = "lr"
FULL = 5
"""A hand with this many fingers is out."""

Hands = tuple[int, int]


class Position(NamedTuple):
    hands: tuple[Hands, ...]
    """Left and right fingers, by seat. A hand that is out has 0."""
    seat: int


class Tap(NamedTuple):
    """The mover's hand `side` taps hand `their_side` of `seat`. Left is 0 and right is 1."""

    side: int
    seat: int
    their_side: int


class Chopsticks(Game[Position]):
    about = About(
        "chopsticks",
        N_("Chopsticks"),
        N_("Tap to add fingers. A hand with five is out."),
        youngest=7,
        minutes=3,
        order=4,
    )
    players = NumberOption(N_("Players"), 2, least=2, most=6)
    split = ChoiceOption(
        N_("Splitting fingers between your hands"),
        {
            "none": N_("Never"),
            "any": N_("When one hand is out"),
            "even": N_("When one hand is out, in equal halves"),
            "free": N_("On any turn"),
        },
    )
    over_five = ChoiceOption(
        N_("A tap that makes more than five"),
        {
            "out": N_("Puts the hand out"),
            "wrap": N_("Leaves the extra fingers"),
            "forbid": N_("Is not allowed"),
        },
    )
    presets = (
        Preset(N_("Classic")),
        Preset(N_("Split Rule"), {"split": "any"}),
        Preset(N_("Five-Rule"), {"over_five": "wrap"}),
        Preset(N_("Three players"), {"players": 3}),
    )
    can_repeat = True
    group_size = (3, 4)

    def start(self) -> Position:
        return Position(((1, 1),) * self.players, 1)

    def out(self, position: Position) -> frozenset[int]:
        return frozenset(seat for seat, hands in enumerate(position.hands, 1) if not any(hands))

    def splits(self, hands: Hands) -> list[Hands]:
        """The ways in which a player may share out their fingers."""
        if self.split == "none" or (self.split != "free" and all(hands)):
            return []
        shares = ((left, sum(hands) - left) for left in range(1, FULL))
        return [
            (left, right)
            for left, right in shares
            if 0 < right < FULL and left not in hands and (self.split != "even" or left == right)
        ]

    def taps(self, position: Position) -> Iterator[Tap]:
        """The taps that the mover may make."""
        for side, fingers in enumerate(position.hands[position.seat - 1]):
            for seat, hands in enumerate(position.hands, 1):
                for their_side, theirs in enumerate(hands):
                    allowed = self.over_five != "forbid" or fingers + theirs <= FULL
                    if fingers and theirs and allowed and seat != position.seat:
                        yield Tap(side, seat, their_side)

    def write_tap(self, tap: Tap) -> str:
        """A tap as a move. With two players it names no seat."""
        return f"{SIDES[tap.side]}-{tap.seat if self.players > 2 else ''}{SIDES[tap.their_side]}"

    def read_tap(self, position: Position, move: str) -> Tap:
        """The reverse of `write_tap`."""
        seat = int(move[2:-1] or other(position.seat))
        return Tap(SIDES.index(move[0]), seat, SIDES.index(move[-1]))

    def moves(self, position: Position) -> list[str]:
        splits = [f"={joined(hands)}" for hands in self.splits(position.hands[position.seat - 1])]
        return [*map(self.write_tap, self.taps(position)), *splits] or [PASS]

    def after(self, position: Position, move: str) -> Position:
        hands, seat = list(position.hands), position.seat
        if move.startswith("="):
            hands[seat - 1] = int(move[1]), int(move[3])
        elif move != PASS:
            tap = self.read_tap(position, move)
            left, right = hands[tap.seat - 1]
            total = hands[seat - 1][tap.side] + (right if tap.their_side else left)
            fingers = total % FULL if total < FULL or self.over_five == "wrap" else 0
            hands[tap.seat - 1] = (left, fingers) if tap.their_side else (fingers, right)
        moved = Position(tuple(hands), seat)
        return moved._replace(seat=next_seat(seat, self.players, self.out(moved)))

    def result(self, position: Position) -> Result | None:
        still_in = [seat for seat, hands in enumerate(position.hands, 1) if any(hands)]
        if len(still_in) > 1:
            return None
        return Result(
            still_in[0], Ending.LAST_PLAYER_IN, N_("The last player with a hand still in wins.")
        )

    def read_move(self, position: Position, text: str) -> str:
        text = text.replace(" ", "")
        if text == PASS:
            if self.moves(position) != [PASS]:
                raise IllegalMoveError(_("You may pass only when you have no move."))
            return PASS
        if re.fullmatch(r"=[0-9],[0-9]", text):
            self._check_split(position.hands[position.seat - 1], (int(text[1]), int(text[3])))
            return text
        if not re.fullmatch(r"[lr]-[0-9]?[lr]", text):
            raise self.unreadable_move(text, "l-r", "l-3r", "=2,2")
        if len(text) == 3 and self.players > 2:
            raise AmbiguousMoveError(_("Say whose hand you tap, with their seat number: l-3r."))
        tap = self.read_tap(position, text)
        self._check_tap(position, tap)
        return self.write_tap(tap)

    def _check_tap(self, position: Position, tap: Tap) -> None:
        if not 1 <= tap.seat <= self.players:
            message = _("This game has no seat {seat}. Its seats are 1 to {last}.")
            raise IllegalMoveError(message.format(seat=tap.seat, last=self.players))
        if tap.seat == position.seat:
            raise IllegalMoveError(_("Tap another player’s hand, not your own."))
        if not position.hands[position.seat - 1][tap.side]:
            raise IllegalMoveError(_("That hand of yours is out. Use your other hand."))
        if not position.hands[tap.seat - 1][tap.their_side]:
            raise IllegalMoveError(_("That hand is already out. Tap one that is still in."))
        if tap not in self.taps(position):
            raise IllegalMoveError(_("That would make more than five, which is not allowed."))

    def _check_split(self, hands: Hands, shared: Hands) -> None:
        if shared in self.splits(hands):
            return
        if self.split == "none":
            raise IllegalMoveError(_("Splitting is not allowed in this game."))
        if self.split != "free" and all(hands):
            raise IllegalMoveError(_("You may split only when one of your hands is out."))
        if sum(shared) != sum(hands):
            raise IllegalMoveError(
                _("Your fingers must still add up to {total}.").format(total=sum(hands))
            )
        if not all(0 < fingers < FULL for fingers in shared):
            raise IllegalMoveError(_("A split must leave 1 to 4 fingers on each hand."))
        if shared[0] in hands:
            raise IllegalMoveError(_("Keeping or swapping the same two numbers is not a move."))
        raise IllegalMoveError(_("In this game you must split into equal halves."))

    def options_for(self, text: str) -> Mapping[str, object]:
        return {"players": len(self._read_hands(text))}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        position = Position(seat_order(self._read_hands(text), flags.mover), flags.mover)
        out = self.out(position)
        if len(out) == self.players:
            raise PositionError(_("Somebody must have a hand still in."))
        if position.seat in out and len(out) < self.players - 1:
            raise PositionError(_("The player to move is out."))
        return position

    def _read_hands(self, text: str) -> tuple[Hands, ...]:
        pairs = [wholes(part) or () for part in text.split("/")]
        if any(len(pair) != 2 for pair in pairs):
            raise self.unreadable_position(text)
        if max(map(max, pairs)) >= FULL:
            raise PositionError(_("A hand shows 1 to 4 fingers, or 0 when it is out."))
        return tuple((left, right) for left, right in pairs)

    def write_position(self, position: Position) -> str:
        return "/".join(map(joined, mover_first(position.hands, position.seat)))
