"""Choosing stones from the top of one pile or two, and the buttons that take or split them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from waterbug.core.board import board_of
from waterbug.core.i18n import _, pgettext
from waterbug.core.scene import Target
from waterbug.games.families.pile_board import PileLayout, take_label
from waterbug.games.families.taking_board import fewer, take_buttons

from .moves import Move, parse
from .rules import OwnTake, Position


class Selection:
    """It is written as the move that would take it, with the pile that was touched first first."""

    def __init__(self, game: OwnTake, position: Position, picked: str) -> None:
        self.game, self.position = game, position
        self._open = game.open_piles(position)
        self.amounts_in = cache(self._amounts_in)
        found = parse(picked)
        if not found or found.kept is not None or found.amount not in self.amounts_in(*found.piles):
            found = Move((), 0)
        self.piles, self.amount = found.piles, found.amount

    def _amounts_in(self, *piles: int) -> list[int]:
        """How many stones can be chosen in each of some piles, to take or to split off."""
        game, position = self.game, self.position
        if len({*piles} & {*self._open}) < len(piles):
            return []
        if len(piles) > 1:
            return [*game.takes_from(position, *piles)] * game.pair
        size = position.piles[piles[0]]
        parts = game.splits_off(size)
        return sorted({*game.takes_from(position, *piles), *parts, *(size - it for it in parts)})

    def lifted(self, pile: int) -> int:
        return self.amount if pile in self.piles else 0

    def partners(self) -> list[int]:
        """The other piles that could lose as many as the first one chosen."""
        others = (pile for pile in self._open if self.piles and pile not in self.piles)
        return [pile for pile in others if self.amount in self.amounts_in(self.piles[0], pile)]

    def stones(self, layout: PileLayout, pile: int) -> Iterator[Target]:
        """A target for each stone, which chooses it and those above it."""
        size, joins = self.position.piles[pile], pile in self.partners()
        for depth in range(1, size + 1):
            pick, rule, why = "", "", ""
            if depth not in self.amounts_in(pile):
                why = self._refusal(pile, depth)
            elif joins and depth == self.amount:
                pick = str(Move((self.piles[0], pile), depth))
            elif pile in self.piles:
                pick = self._changed(pile, depth)
            else:
                pick, rule = str(Move((pile,), depth)), self._one_pile_only() * bool(self.piles)
            label = take_label(pile, depth, size)
            if self.game.splits:
                label = _("Pile {pile}: choose {count} of {size}")
                label = label.format(pile=pile + 1, count=depth, size=size)
            box, selected = layout.box(pile, size - depth), depth <= self.lifted(pile)
            key = f"{pile + 1}:{depth}"
            yield Target(key, label, box, pick=pick, why=why, rule=rule, selected=selected)

    def whole_pile(self, layout: PileLayout, pile: int) -> Target:
        """The number under a pile, which chooses the fewest stones that it can give."""
        label, box = _("Choose pile {pile}").format(pile=pile + 1), layout.label_box(pile)
        if not (allowed := self.amounts_in(pile)):
            least = min(self.game.take) if self.game.take and self.game.takes else 1
            return Target(f"foot{pile + 1}", label, box, why=self._refusal(pile, least))
        if pile in self.partners():
            move = Move((self.piles[0], pile), self.amount)
        else:
            move = Move((pile,), self.lifted(pile) or allowed[0])
        return Target(f"foot{pile + 1}", label, box, pick=str(move))

    def _changed(self, pile: int, depth: int) -> str:
        """The selection after touching one of its piles. Its deepest stone is put back."""
        if depth != self.amount:
            return str(
                Move(self.piles if depth in self.amounts_in(*self.piles) else (pile,), depth)
            )
        if others := tuple(it for it in self.piles if it != pile):
            return str(Move(others, depth))
        less = fewer(self.amounts_in(pile), depth)
        return str(Move((pile,), less)) if less else ""

    def _one_pile_only(self) -> str:
        if self.game.pair:
            return _("From two piles, you must take the same number.")
        return _("A turn uses one pile only.")

    def _refusal(self, pile: int, depth: int) -> str:
        kept = None if self.game.takes else self.position.piles[pile] - depth
        if kept is not None and pile in self._open and not self.amounts_in(pile):
            return _("That pile is too small to split.")
        return board_of(self.game).refusal(self.position, str(Move((pile,), depth, kept)))

    def buttons(self, stepper: bool) -> list[Target]:
        """Take and Split, as the game has them; with `stepper`, between Fewer and More."""
        prefix = str(Move(self.piles, 0))[:-1]
        allowed = self.amounts_in(*self.piles) if self.piles else []
        row = take_buttons(prefix, self.amount, allowed, stepper)
        own = [self._take(row[stepper])] if self.game.takes else []
        if self.game.splits:
            own.append(self._split())
        if not self.piles and self.game.splits:
            row = [it._replace(why=_("First choose some stones.")) for it in row]
        row[stepper : stepper + 1] = own
        # A phone has room for four. The second pile can always be touched on the board.
        return [*row, self._second_pile()] if self.game.pair and len(row) < 4 else row

    def _take(self, button: Target) -> Target:
        if not self.piles:
            return button
        move = str(Move(tuple(sorted(self.piles)), self.amount))
        if why := board_of(self.game).refusal(self.position, move):
            return Target("take", button.label, why=why)
        both = _("Take {count} and {count}").format(count=self.amount)
        return button._replace(move=move, label=both if self.piles[1:] else button.label)

    def _split(self) -> Target:
        if len(self.piles) != 1:
            why = _("Split just one pile.") if self.piles else _("First choose some stones.")
            return Target("split", pgettext("a pile", "Split"), why=why)
        kept = self.position.piles[self.piles[0]] - self.amount
        move = str(Move(self.piles, self.amount, kept))
        if why := board_of(self.game).refusal(self.position, move):
            return Target("split", pgettext("a pile", "Split"), why=why)
        label = _("Split {kept} + {count}").format(kept=kept, count=self.amount)
        label = label.replace(" + ", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}")
        return Target("split", label, move=self.game.check(self.position, move), next=True)

    def _second_pile(self) -> Target:
        """Each press goes on to the next pile that could join in, and then back to one pile."""
        if not self.piles:
            return Target("pair", _("Two piles"), why=_("First choose what to take."))
        first, *second = self.piles
        if later := [pile for pile in self.partners() if [pile] > second]:
            label = _("Pile {pile} too").format(pile=later[0] + 1)
            return Target("pair", label, pick=str(Move((first, later[0]), self.amount)))
        if second:
            return Target("pair", _("One pile"), pick=str(Move((first,), self.amount)))
        return Target("pair", _("Two piles"), why=_("No other pile can give that many."))

    def prompt(self) -> str:
        """What to do now."""
        game, taken = self.game, self.position.taken
        if not game.takes:
            if self.piles:
                return _("Press Split when you are sure.")
            return _("Choose stones to make a new pile.")
        if len(self.piles) == 1 and self.partners():
            return _("Press Take, or choose as many from another pile.")
        if len(self.piles) == 1 and game.splits:
            return _("Take those stones, or split them off.")
        if self.piles:
            return _("Press Take when you are sure.")
        if game.splits:
            return _("Choose stones to take, or to make a new pile.")
        if taken and game.double and game.repeat:
            return _("Choose stones. You may take {most} at most.").format(most=2 * taken)
        if taken and game.double:
            said = _("Choose stones: {most} at most, but not {taken}.")
            return said.format(most=2 * taken, taken=taken)
        if taken:
            return _("Choose stones, but not {taken}.").format(taken=taken)
        return _("Choose stones to take.")
