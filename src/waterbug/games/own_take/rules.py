"""A take-away game made from cards.

A turn takes from one pile, or takes the same from two, or splits one. Every card that limits
taking must allow the amount, in each pile that it comes from. A split takes nothing, so those
cards do not limit it, and the last take is still the last take after it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from waterbug.core.errors import IllegalMoveError, OptionError, PositionError
from waterbug.core.game import About
from waterbug.core.i18n import N_, _
from waterbug.core.invention import Invention
from waterbug.core.notation import PositionFlags, joined, number_list, whole, wholes
from waterbug.core.options import AmountsOption, ChoiceOption, NumbersOption
from waterbug.core.position import Ending, Result, other
from waterbug.games.families.take_away import (
    WHICH_PILES,
    amounts,
    check_amount,
    check_pile,
    open_piles,
    winner,
)

from .moves import Move, parse, parts

MOST_STONES, MOST_PILES = 1_500, 10
"""In all, and at the start."""
STONES_ON_SCREEN, SPLIT_ON_SCREEN, PILES_ON_SCREEN = 60, 24, 5
"""Splitting can make every stone a pile, so such a game has fewer."""
NO_TAKING = (0,)
RULE_SAYS = {
    "basic": N_("You may use any pile."),
    "end": N_("Use only the first or the last pile that has stones."),
    "adjacent": N_("Use only a pile next to one that was just used."),
    "large": N_("Use only a largest pile."),
    "small": N_("Use only a smallest pile."),
}

_NO_YES = {False: N_("No"), True: N_("Yes")}
_ENDINGS = {
    (Ending.NOTHING_LEFT, "wins"): N_("Whoever takes the last stone wins."),
    (Ending.NOTHING_LEFT, "loses"): N_("Whoever takes the last stone loses."),
    (Ending.BLOCKED, "wins"): N_("If nobody can move, whoever moved last wins."),
    (Ending.BLOCKED, "loses"): N_("If nobody can move, whoever moved last loses."),
}


class Position(NamedTuple):
    piles: tuple[int, ...]
    taken: int = 0
    """The last take from a pile, where a card depends on it. Before the first it is 0."""
    used: tuple[int, ...] = ()
    """With `rule=adjacent`, the indexes of the piles that the last move changed or made."""
    seat: int = 1


class TakeOption(AmountsOption):
    """The word `none` reads as `NO_TAKING`."""

    def write(self, value: tuple[int, ...]) -> str:
        return "none" if value == NO_TAKING else super().write(value)

    def allowed(self) -> str:
        return " ".join([super().allowed(), _("For a game with no taking, give none.")])

    def _parse(self, text: str) -> tuple[int, ...]:
        return NO_TAKING if text == "none" else super()._parse(text)


class OwnTake(Invention[Position]):
    about = About(
        "own-take",
        N_("My Take-Away Game"),
        N_("Make piles of stones. Choose how to take them, or split them."),
        youngest=8,
        minutes=3,
        order=202,
    )
    piles = NumbersOption(
        N_("Stones in each pile"), (3, 4, 5), least=1, most=MOST_STONES, longest=MOST_PILES
    )
    piles.on_screen(most=STONES_ON_SCREEN, longest=PILES_ON_SCREEN)
    take = TakeOption(N_("Stones a turn may take"), (), least=1, most=MOST_STONES, longest=100)
    take.on_screen(most=STONES_ON_SCREEN)
    half = ChoiceOption(N_("Take at most half of a pile"), _NO_YES)
    double = ChoiceOption(N_("Take at most double the last take"), _NO_YES)
    repeat = ChoiceOption(
        N_("May a turn take what was just taken?"), {True: N_("Yes"), False: N_("No")}
    )
    pair = ChoiceOption(N_("May a turn take the same from two piles?"), _NO_YES)
    split = ChoiceOption(
        N_("May a turn split a pile?"),
        {"no": N_("No"), "any": N_("Into any two piles"), "unequal": N_("Into two unequal piles")},
    )
    rule = ChoiceOption(
        N_("Which piles may be used?"), WHICH_PILES | {"adjacent": N_("Next to one just used")}
    )
    last = ChoiceOption(N_("Whoever moves last"), {"wins": N_("Wins"), "loses": N_("Loses")})

    @cached_property
    def takes(self) -> bool:
        return self.take != NO_TAKING

    @cached_property
    def splits(self) -> bool:
        return self.split != "no"

    @cached_property
    def remembers(self) -> bool:
        """Whether the last take matters."""
        return self.double or not self.repeat

    @cached_property
    def in_order(self) -> bool:
        """Whether it matters where a pile stands."""
        return self.rule in ("end", "adjacent")

    @cached_property
    def piles_apart(self) -> bool:
        """Whether a move in one pile never changes what can be done in another."""
        return self.rule == "basic" and not (self.pair or self.remembers)

    @cached_property
    def cards_in_use(self) -> frozenset[str]:
        """The keys of the options that make this more than plain Nim."""
        table, others = self.option_table(), ("name", "piles")
        changed = (key for key, it in table.items() if self.options[key] != it.write(it.default))
        return frozenset(changed).difference(others)

    def check_options(self) -> None:
        if not self.takes and not self.splits:
            raise OptionError(_("Nobody can do anything yet. Add a card for taking or splitting."))
        if not self.takes and (self.half or self.remembers or self.pair):
            raise OptionError(
                _("A card says how to take, but nobody may take. Allow taking, or remove it.")
            )
        if sum(self.piles) > MOST_STONES:
            message = _("That is too many stones. A game can have {most:,} in all.")
            raise OptionError(message.format(most=MOST_STONES))
        if self.result(self.start()):
            raise OptionError(" ".join([_("The first player has no move."), self._why_stuck()]))

    def _why_stuck(self) -> str:
        start = self.start()
        largest = max(self.open_piles(start), key=self.piles.__getitem__)
        if not self.takes:
            size = 3 if self.split == "unequal" else 2
            why = _("A pile needs {size} stones before it can be split.").format(size=size)
        else:
            why = self._objection(start, Move((largest,), min(self.take, default=1)))
        if self.piles[largest] < max(self.piles):
            return f"{_(RULE_SAYS[self.rule])} {why}"
        return why

    def start(self) -> Position:
        return Position(self.piles)

    def open_piles(self, position: Position) -> list[int]:
        """The index of each pile with stones that may be used."""
        return open_piles(self.rule, position.piles, position.used)

    def takes_from(self, position: Position, *piles: int) -> Sequence[int]:
        """How many may be taken from each of one or two open piles."""
        if not self.takes:
            return ()
        sizes, taken = position.piles, position.taken
        most = min(map(sizes.__getitem__, piles)) // (2 if self.half else 1)
        if self.double:
            most = min(most, 2 * taken or (sum(sizes) - 1) // len(piles))
        found = amounts(self.take, most)
        return found if self.repeat else [amount for amount in found if amount != taken]

    def splits_off(self, size: int) -> Sequence[int]:
        """How many stones may leave a pile to make a new one."""
        if not self.splits:
            return ()
        # Where order does not matter, 7 and 3 is the same move as 3 and 7.
        found = range(1, size if self.in_order else size // 2 + 1)
        return found if self.split == "any" else [part for part in found if 2 * part != size]

    def choices(self, position: Position) -> Iterator[Move]:
        """The legal moves."""
        usable = self.open_piles(position)
        for pile in usable:
            source, size = (pile,), position.piles[pile]
            yield from (Move(source, amount) for amount in self.takes_from(position, pile))
            yield from (Move(source, part, size - part) for part in self.splits_off(size))
        for both in combinations(usable, 2) if self.pair else ():
            yield from (Move(both, amount) for amount in self.takes_from(position, *both))

    def left_by(self, position: Position, move: Move) -> Position:
        """The position after one of `choices`."""
        (used, amount, kept), piles, taken = move, list(position.piles), position.taken
        for pile in used:
            piles[pile] -= amount
        if kept:
            used = (used[0], used[0] + 1)
            piles.insert(used[1], amount)
        elif self.remembers:
            taken = amount
        return Position(
            tuple(piles), taken, used if self.rule == "adjacent" else (), other(position.seat)
        )

    def moves(self, position: Position) -> Iterator[str]:
        return map(str, self.choices(position))

    def after(self, position: Position, move: str) -> Position:
        return self.left_by(position, parts(move))

    def result(self, position: Position) -> Result | None:
        if any(self.choices(position)):
            return None
        ending = Ending.BLOCKED if any(position.piles) else Ending.NOTHING_LEFT
        return Result(winner(position.seat, self.last), ending, _ENDINGS[ending, self.last])

    def read_move(self, position: Position, text: str) -> str:
        if not (move := parse(text.replace(" +", "+").replace("+ ", "+"))):
            kinds = {(len(it.piles), bool(it.kept)): it for it in [*self.choices(position)][::-1]}
            raise self.unreadable_move(text, *sorted(map(str, kinds.values())))
        if why := self._objection(position, move):
            raise IllegalMoveError(why)
        piles, amount, kept = move
        if kept and kept < amount and not self.in_order:
            amount, kept = kept, amount
        return str(Move(tuple(sorted(piles)), amount, kept))

    def _objection(self, position: Position, move: Move) -> str:
        """Why a move is not legal; empty if it is."""
        for pile in move.piles:
            if not 0 <= pile < len(position.piles):
                return _("There is no pile {pile}.").format(pile=pile + 1)
            if not position.piles[pile]:
                return _("Pile {pile} is empty.").format(pile=pile + 1)
            if pile not in self.open_piles(position):
                return _(RULE_SAYS[self.rule])
        if move.kept is not None:
            return self._split_objection(position, move.piles[0], move.kept, move.amount)
        if not self.takes:
            return _("In this game you do not take stones. You split a pile.")
        if len(move.piles) > 1 and not self.pair:
            return _("A turn takes from one pile only.")
        if len(move.piles) > len({*move.piles}):
            return _("Choose two different piles.")
        try:
            for pile in move.piles:
                check_pile(pile + 1, position.piles[pile], move.amount)
            check_amount(self.take, move.amount)
        except IllegalMoveError as error:
            return str(error)
        return self._limit_objection(position, move)

    def _split_objection(self, position: Position, pile: int, kept: int, amount: int) -> str:
        if not self.splits:
            return _("In this game you cannot split a pile.")
        if not (kept and amount):
            return _("Both new piles need at least one stone.")
        if kept + amount != position.piles[pile]:
            return _("The two new piles must add up to {size}.").format(size=position.piles[pile])
        if kept == amount and self.split == "unequal":
            return _("The two new piles must not be equal.")
        return ""

    def _limit_objection(self, position: Position, move: Move) -> str:
        (sizes, taken, _used, _seat), amount = position, move.amount
        if self.half and 2 * amount > (size := min(sizes[pile] for pile in move.piles)):
            message = _(
                "You may take at most half of a pile. {amount} is more than half of {size}."
            )
            return message.format(amount=amount, size=size)
        if self.double and not taken and amount * len(move.piles) == sum(sizes):
            return _("The first take cannot be all the stones.")
        if self.double and 0 < 2 * taken < amount:
            message = _("The last take was {taken}, so you may take {most} at most.")
            return message.format(taken=taken, most=2 * taken)
        if amount == taken and not self.repeat:
            return _("The last take was {taken}, so you cannot take {taken}.").format(taken=taken)
        return ""

    def options_for(self, text: str) -> Mapping[str, object]:
        piles = tuple(max(size, 1) for size in self._read_piles(text))
        if self.splits and len(piles) > len(self.piles):
            if sum(piles) <= sum(self.piles):
                return {}
            piles = piles if len(piles) <= PILES_ON_SCREEN else (sum(piles),)
        if len(piles) == len(self.piles) and all(map(int.__le__, piles, self.piles)):
            return {}
        # A game must start with a move, but a position need not have one.
        sized = self.draft({**self.options, "piles": piles})
        return {} if sized.result(sized.start()) else {"piles": piles}

    def read_position(self, text: str, flags: PositionFlags) -> Position:
        piles, used, taken = self._read_piles(text), tuple[int, ...](), 0
        before, slash, after = text.partition("/")
        if slash and not self.remembers:
            raise PositionError(_("Only with double=yes or repeat=no does / give the last take."))
        if slash and not 0 < (taken := whole(after) or 0) <= MOST_STONES:
            message = _("After / comes the last take, from 1 to {most:,}.")
            raise PositionError(message.format(most=MOST_STONES))
        if "@" in before:
            used = self._read_used(before.partition("@")[2], len(piles))
        return Position(piles, taken, used, flags.mover)

    def _read_piles(self, text: str) -> tuple[int, ...]:
        piles = number_list(re.split("[@/]", text)[0])
        if piles is None:
            raise self.unreadable_position(text)
        if sum(max(size, 1) for size in piles) > MOST_STONES:
            message = _("That is too many stones. A game can have {most:,} in all.")
            raise PositionError(message.format(most=MOST_STONES))
        return piles

    def _read_used(self, text: str, count: int) -> tuple[int, ...]:
        if self.rule != "adjacent":
            raise PositionError(_("Only with rule=adjacent does @ give the piles just used."))
        used = {*(wholes(text) or ())}
        if not 0 < len(used) <= 2 or min(used) < 1 or max(used) > count:
            message = _("After @ come one or two pile numbers, from 1 to {last}.")
            raise PositionError(message.format(last=count))
        return tuple(pile - 1 for pile in sorted(used))

    def write_position(self, position: Position) -> str:
        piles, taken, used, _seat = position
        marks = f"@{joined(pile + 1 for pile in used)}" * bool(used) + f"/{taken}" * bool(taken)
        return joined(piles) + marks
