"""Teaching Nim: split each pile into ones, twos and fours, and pair them off (Bouton, 1901)."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import reduce
from itertools import product
from math import prod
from operator import xor
from random import Random

from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.core.tutor import Dial, HintContext, HintMark, Reason, Tutor
from waterbug.games.families.grid import bits
from waterbug.games.families.pile_marks import pile_dials, stones, top_stones
from waterbug.games.families.take_away import MOST_ON_SCREEN, pile_instruction, round_size

from .adjacent import adjacent_reason
from .rules import Nim, Position
from .variations import Handover, misere_ending, singles, variation_reason

_MOST_PUZZLE_POSITIONS = 10_000
_TALLEST_PUZZLE = 20
"""A board made for taller piles draws the few stones of a puzzle too small."""


def _groups(size: int) -> list[int]:
    """The powers of two that add up to a size, the largest first."""
    return [1 << bit for bit in bits(size)][::-1]


def scaled_down(game: Nim, positions: int) -> Nim:
    """With fewer or smaller piles, until they can be filled in at most so many ways."""
    # A pile is never cut so short that it leaves no choice of amounts.
    least = max(2 * game.take[0], min(game.take[:2][-1], MOST_ON_SCREEN)) if game.take else 1
    piles, tallest = list(game.piles), max(_TALLEST_PUZZLE, least)
    while (crowded := prod(size + 1 for size in piles) > positions) or max(piles) > tallest:
        smaller = [max((size + 1) // 2, min(size, least)) for size in piles]
        if smaller != piles and (len(piles) <= 4 or not crowded):
            piles = smaller
        elif len(piles) > 1:
            del piles[min(reversed(range(len(piles))), key=piles.__getitem__)]
        else:
            break
    return game.changed({"piles": piles})


class NimTutor(Tutor[Position]):
    game: Nim

    def instruction(self, position: Position, move: str) -> str:
        pile, count = move.split(":")
        return pile_instruction(int(pile), int(count))

    def pointer(self, position: Position, move: str) -> list[HintMark]:
        pile, count = move.split(":")
        return [HintMark("band", top_stones(int(pile) - 1, int(count)), f"−{count}", "good")]

    def region(self, position: Position, move: str) -> list[HintMark]:
        """The whole pile."""
        pile = int(move.split(":")[0]) - 1
        return [HintMark("band", top_stones(pile, position.piles[pile]))]

    def question(self) -> str:
        if self.game.rule == "adjacent":
            return _("After your move, which piles could they take from?")
        return _("Which piles would you hate to be handed?")

    def reason(self, advice: HintContext[Position]) -> Reason | None:
        game = self.game
        if game.rule == "adjacent":
            return adjacent_reason(game, advice)
        if game.rule != "basic":
            return None if game.take else variation_reason(game, advice)
        whole = round_size(game.take)
        if not advice.values or (game.take and not (whole and game.last == "wins")):
            return None
        move, piles, won = advice.moves[0], advice.position.piles, advice.outcome == "win"
        shown = game.after(advice.position, move).piles if won else piles
        if game.last == "loses" and max(shown) <= 1:
            return singles(Handover(move, piles, shown, won))
        groups = [_groups(size % whole if whole else size) for size in shown]
        sums = listed(" + ".join(map(str, pile)) for pile in groups if pile)
        aside = bool(whole and max(shown) >= whole)
        look = _("Split each pile into groups of 1, 2, 4 and so on.")
        if whole:
            look = _("Set aside every {size} in a pile, and split up the rest.")
        check = _("The groups marked in red have no partner.") if won else ""
        why = self._pairing(aside, bool(sums)) if won else self._paired(aside, bool(sums))
        return Reason(
            "pairs",
            move,
            f"{look.format(size=whole)} {check}".strip(),
            why.format(sums=sums, size=whole, piles=listed(filter(None, shown))),
            [*self._bands(piles, piles, whole)],
            [*self._bands(piles, shown, whole)],
            {"groups": groups, "piles": shown, "whole": whole},
        )

    def _pairing(self, aside: bool, pairs: bool) -> str:
        """Why to make a move that leaves whole rounds `aside`, `pairs`, or both."""
        if not pairs:
            return _("Then every pile is whole groups of {size}. Finish any group that they start.")
        if aside:
            return _(
                "That leaves {piles}. Set aside every {size}, and the rest is in pairs: {sums}. "
                "Whatever they take, you can pair up again."
            )
        why = _(
            "Then the groups are all in pairs: {sums}. Whatever they break, you can pair up again."
        )
        return f"{why} {misere_ending()}" if self.game.last == "loses" else why

    def _paired(self, aside: bool, pairs: bool) -> str:
        """The same, for a mover who has been handed such piles."""
        if not pairs:
            return _("Every pile is whole groups of {size}. They can finish any that you start.")
        if aside:
            return _("With every {size} set aside, the rest is in pairs. Any move spoils that.")
        return _("The groups are already in pairs, so any move must break one.")

    def _bands(
        self, now: Sequence[int], kept: Sequence[int], whole: int | None
    ) -> Iterator[HintMark]:
        """The groups of the `kept` stones, from the bottom of the piles as they are `now`."""
        if max(now) > MOST_ON_SCREEN:
            return
        unpaired = reduce(xor, (size % whole if whole else size for size in kept))
        for pile, size in enumerate(kept):
            aside, rest = divmod(size, whole) if whole else (0, size)
            below = aside * (whole or 0)
            for first in range(0, below, whole or 1):
                yield HintMark("band", stones(now, pile, whole or 0, first), str(whole), "aside")
            for group in _groups(rest):
                keys = stones(now, pile, group, below)
                yield HintMark("band", keys, str(group), "risk" if group & unpaired else "note")
                below += group

    def converted(self, position: Position) -> Position:
        return position if self.game.rule == "adjacent" else position._replace(previous=None)

    def scaled_for_puzzles(self) -> Nim:
        return scaled_down(self.game, _MOST_PUZZLE_POSITIONS)

    def puzzle_positions(self, rng: Random) -> Iterator[Position] | None:
        """In a variation, fresh starts. Its games soon come down to one pile, or to no choice."""
        game = self.game
        if game.rule == "basic" or sum(size > 1 for size in game.piles) < 2:
            return None
        fillings = product(*(range(size + 1) for size in game.piles))
        starts = [Position(piles, None, 1) for piles in fillings if sum(map(bool, piles)) > 1]
        return iter(rng.sample(starts, len(starts)))

    def essence(self, position: Position) -> Hashable:
        piles, previous, _seat = position
        if self.game.rule == "adjacent":
            marked = tuple((size, pile == previous) for pile, size in enumerate(piles))
            return min(marked, marked[::-1])
        live = tuple(filter(None, piles))
        return min(live, live[::-1]) if self.game.rule == "end" else tuple(sorted(live))

    def shows_its_rule(self, position: Position) -> bool:
        return self.game.rule == "basic" or sum(map(bool, position.piles)) > 2

    def dials(self, position: Position) -> list[Dial]:
        dials = pile_dials(position.piles, MOST_ON_SCREEN)
        if self.game.rule == "adjacent":
            previous = 0 if position.previous is None else position.previous + 1
            label = _("Pile just taken from (0 for none)")
            dials.append(Dial("previous", label, previous, len(position.piles)))
        return dials

    def from_dials(self, values: Sequence[int], seat: int) -> Position:
        count = len(self.game.piles)
        previous = sum(values[count:])
        return Position(tuple(values[:count]), previous - 1 if previous else None, seat)
