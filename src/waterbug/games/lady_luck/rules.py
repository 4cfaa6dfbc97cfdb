"""Lady Luck's Dice: keep some dice, throw the rest again, and beat the other total."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, compress, product
from math import prod
from random import Random
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, PositionError
from waterbug.core.game import DICE, About, Game, Statistic
from waterbug.core.i18n import N_, _, ngettext
from waterbug.core.notation import PositionFlags, joined, whole, wholes
from waterbug.core.options import NumberOption, NumbersOption, Preset
from waterbug.core.position import Ending, Result, other

KEEP = "keep:"
KEEP_NONE = "keep:none"
KEEP_ALL = "keep:all"
_DIE = r"(?:-|[0-9]{1,4}\*?)"


class Position(NamedTuple):
    faces: tuple[int, ...]
    """What each die of this go shows; 0 if it is about to be thrown."""
    kept: tuple[bool, ...]
    throws: int
    """How many throws this go has left."""
    target: int | None
    """The score to beat, in the second go."""
    seat: int
    """Whose go it is. At the end it stays with the player who went second."""

    @property
    def loose(self) -> list[int]:
        """The index of each die that is not kept."""
        return [index for index, kept in enumerate(self.kept) if not kept]

    @property
    def total(self) -> int:
        """The sum of the kept dice."""
        return sum(compress(self.faces, self.kept))


class LadyLuck(Game[Position]):
    about = About(
        "lady-luck",
        N_("Lady Luck’s Dice"),
        N_("Keep the good dice and throw the rest again."),
        youngest=8,
        minutes=2,
        order=9,
    )
    dice = NumbersOption(N_("Sides of each die"), (6, 8, 12), least=2, most=20, longest=6)
    rolls = NumberOption(N_("Throws in a go"), 3, least=1, most=6)
    presets = (
        Preset(N_("Three dice")),
        Preset(N_("Four big dice"), {"dice": (12, 12, 12, 12), "rolls": 2}),
    )
    statistics = (Statistic("winning_total", N_("Winning total"), record=True),)

    def start(self) -> Position:
        return self._new_go(None, 1)

    def dice_due(self, position: Position) -> bool:
        return 0 in position.faces

    def chances(self, position: Position) -> Iterator[tuple[str, float]]:
        sides = [self.dice[index] for index in position.loose]
        for faces in product(*(range(1, count + 1) for count in sides)):
            yield DICE + joined(faces), 1 / prod(sides)

    def throw(self, position: Position, rng: Random) -> str:
        return DICE + joined(rng.randint(1, self.dice[index]) for index in position.loose)

    def write_keep(self, position: Position, indexes: list[int]) -> str:
        """The move that newly keeps some dice."""
        if len(indexes) == len(position.loose):
            return KEEP_ALL
        return KEEP + (joined(index + 1 for index in sorted(indexes)) or "none")

    def newly_kept(self, position: Position, move: str) -> list[int]:
        """The reverse of `write_keep`."""
        if move == KEEP_ALL:
            return position.loose
        return [place - 1 for place in wholes(move.removeprefix(KEEP)) or ()]

    def moves(self, position: Position) -> Iterator[str]:
        for count in range(len(position.loose) + 1):
            for indexes in combinations(position.loose, count):
                yield self.write_keep(position, list(indexes))

    def landed(self, position: Position, move: str) -> Position:
        """The mover's dice after a move, before a finished go is handed on."""
        faces, kept, throws = list(position.faces), list(position.kept), position.throws
        if move.startswith(DICE):
            for index, face in zip(position.loose, move[len(DICE) :].split(","), strict=True):
                faces[index] = int(face)
            throws -= 1
        else:
            for index in self.newly_kept(position, move):
                kept[index] = True
            faces = [face * keep for face, keep in zip(faces, kept, strict=True)]
        if all(kept) or not throws:
            kept, throws = [True] * len(kept), 0
        return Position(tuple(faces), tuple(kept), throws, position.target, position.seat)

    def after(self, position: Position, move: str) -> Position:
        return self._after_go(self.landed(position, move))

    def _after_go(self, position: Position) -> Position:
        if position.throws:
            return position
        if position.target is None:
            return self._new_go(position.total, other(position.seat))
        # After a tie the order swaps: whoever went second goes first.
        return self._new_go(None, position.seat) if position.total == position.target else position

    def _new_go(self, target: int | None, seat: int) -> Position:
        count = len(self.dice)
        return Position((0,) * count, (False,) * count, self.rolls, target, seat)

    def result(self, position: Position) -> Result | None:
        if position.throws or position.target is None:
            return None
        won = position.total > position.target
        winner = position.seat if won else other(position.seat)
        return Result(winner, Ending.HIGHER_TOTAL, N_("The higher total wins."))

    def scores(self, position: Position) -> tuple[int, int]:
        mine, theirs = position.total, position.target or 0
        return (mine, theirs) if position.seat == 1 else (theirs, mine)

    def measure(self, position: Position) -> Mapping[str, int]:
        return {"winning_total": max(self.scores(position))}

    def read_move(self, position: Position, text: str) -> str:
        if text.startswith(DICE) and (faces := wholes(text[len(DICE) :])):
            return self._read_throw(position, faces)
        places = wholes(text.removeprefix(KEEP))
        if not text.startswith(KEEP) or not (places or text in (KEEP_ALL, KEEP_NONE)):
            raise self.unreadable_move(text, "keep:2,3", KEEP_NONE, KEEP_ALL, "r:3,7,12")
        if self.dice_due(position):
            raise IllegalMoveError(_("The dice must be thrown first."))
        indexes = self.newly_kept(position, text)
        for index in indexes:
            if not 0 <= index < len(self.dice):
                raise IllegalMoveError(
                    _(
                        "There is no die {place}. Name a die by its place, not what it shows."
                    ).format(place=index + 1)
                )
            if position.kept[index] or indexes.count(index) > 1:
                raise IllegalMoveError(_("Die {place} is already kept.").format(place=index + 1))
        return self.write_keep(position, indexes)

    def _read_throw(self, position: Position, faces: tuple[int, ...]) -> str:
        if not self.dice_due(position):
            raise IllegalMoveError(_("Choose which dice to keep first."))
        count = len(position.loose)
        if len(faces) != count:
            message = ngettext(
                "{count} die is being thrown.", "{count} dice are being thrown.", count
            )
            raise IllegalMoveError(message.format(count=count))
        for index, face in zip(position.loose, faces, strict=True):
            if not 1 <= face <= self.dice[index]:
                raise IllegalMoveError(self._no_such_face(index, face))
        return DICE + joined(faces)

    def _no_such_face(self, index: int, face: int) -> str:
        return _("Die {place} shows 1 to {sides}, never {face}.").format(
            place=index + 1, sides=self.dice[index], face=face
        )

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        found = re.fullmatch(rf"({_DIE}(?:,{_DIE})*) ([0-9]{{1,4}}) (-|[0-9]{{1,4}})", text)
        if not found:
            raise self.unreadable_position(text)
        shown, throws, target = found[1].split(","), int(found[2]), whole(found[3])
        if len(shown) != len(self.dice):
            raise PositionError(
                _("The position needs one entry for each die of dice={dice}.").format(
                    dice=joined(self.dice)
                )
            )
        faces = [whole(die.rstrip("*")) for die in shown]
        for index, face in enumerate(faces):
            if face is not None and not 1 <= face <= self.dice[index]:
                raise PositionError(self._no_such_face(index, face))
        kept = tuple(die.endswith("*") for die in shown)
        position = Position(tuple(face or 0 for face in faces), kept, throws, target, flags.mover)
        if flags.due:
            position = self.landed(position, KEEP_NONE) if throws else position
        self._check_possible(position)
        if all(kept) or not throws:
            return self.after(position, KEEP_ALL)
        return position

    def _check_possible(self, position: Position) -> None:
        target, unthrown = position.target, position.faces.count(0)
        if target is not None and not len(self.dice) <= target <= sum(self.dice):
            raise PositionError(_("These dice cannot make {target}.").format(target=target))
        if unthrown and unthrown != len(position.loose):
            raise PositionError(_("The dice that are not kept are all thrown together."))
        most = self.rolls if unthrown == len(self.dice) else self.rolls - 1
        if not bool(unthrown) <= position.throws <= most:
            raise PositionError(
                _("With rolls={rolls}, the throws left cannot be {throws} for those dice.").format(
                    rolls=self.rolls, throws=position.throws
                )
            )

    def write_position(self, position: Position) -> str:
        dice = zip(position.faces, position.kept, strict=True)
        shown = joined(f"{face or '-'}{'*' * kept}" for face, kept in dice)
        return f"{shown} {position.throws} {position.target or '-'}"
