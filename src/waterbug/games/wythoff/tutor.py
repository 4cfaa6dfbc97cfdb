"""Teaching Wythoff's Nim: find the safe pads, and hop from one to the next."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, product, zip_longest
from random import Random

from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import joined, listed
from waterbug.core.tutor import Dial, HintContext, HintMark, Reason, Tutor
from waterbug.games.families.pile_marks import pile_dials
from waterbug.games.families.take_away import pile_instruction

from .board import pad_key
from .rules import BOTH, LARGEST_POND, Piles, Position, Wythoff, left_by, parts
from .solver import is_safe, nearest_gap, safe_pair

_LISTED = 6
"""A hint lists the safe pairs up to this gap. Past it, it says how the list is made."""
_PUZZLE_POND = 11
"""Puzzles have piles up to this size, even where the game begins with smaller ones."""


def safe_pads(corner: Sequence[int]) -> list[Piles]:
    """The safe pads from the flower up to a pad, but for the flower. None off the largest pond."""
    across, up = (range(size + 1 if size <= LARGEST_POND else 0) for size in corner)
    return [pad for pad in product(across, up) if any(pad) and is_safe(pad)]


class WythoffTutor(Tutor[Position]):
    game: Wythoff

    def instruction(self, position: Position, move: str) -> str:
        source, count = parts(move)
        if source != BOTH:
            return pile_instruction(int(source), count)
        return ngettext(
            "Take {count} stone from each pile.", "Take {count} stones from each pile.", count
        ).format(count=count)

    def pointer(self, position: Position, move: str) -> list[HintMark]:
        pads = position.piles, left_by(position.piles, move)
        return [HintMark("arrow", [*map(pad_key, pads)], tone="good")]

    def region(self, position: Position, move: str) -> list[HintMark]:
        return [HintMark("ring", [pad_key(left_by(position.piles, move))])]

    def question(self) -> str:
        return _("On which pads would you hate it to be your turn?")

    def reason(self, advice: HintContext[Position]) -> Reason:
        move, piles = advice.moves[0], advice.position.piles
        lost = is_safe(piles)
        first, second = pair = piles if lost else left_by(piles, move)
        gap = abs(first - second)
        if lost:
            look = _("The starred pads are safe to land on. The queen is on one already.")
            why = _("You were handed a safe pair. No move goes from one to another.")
        else:
            look = _("The starred pads are safe to land on. Is one in line with the queen?")
            why = _(
                "That leaves {first} and {second}, a safe pair. "
                "Whatever they take, you can reach another, or the flower."
            )
        if gap == 1 and not lost:
            why = _(
                "That leaves {first} and {second}, and they cannot take it all. "
                "Whatever they take, you can take the rest."
            )
        elif gap <= _LISTED:
            pairs = listed(f"({joined(safe_pair(n))})" for n in range(1, gap + 1))
            why = " ".join([why, _("Safe pairs, either way round: {pairs}.").format(pairs=pairs)])
        else:
            making = _(
                "Safe pairs differ by 1, then 2, then 3, and so on. "
                "Each starts with the smallest number not yet used."
            )
            why = " ".join([why, making])
        stars = [HintMark("label", [*map(pad_key, safe_pads(piles))], "★", "good")]
        why = why.format(first=first, second=second)
        return Reason("safe-pair", move, look, why, stars, stars, {"pair": pair})

    def puzzle_positions(self, rng: Random) -> Iterator[Position]:
        """As many long wins as short ones. Random games soon empty a pile, and give few."""
        across, up = (min(max(size, _PUZZLE_POND), LARGEST_POND) for size in self.game.piles)
        pads = list(product(range(1, across + 1), range(1, up + 1)))
        rng.shuffle(pads)
        by_gap: dict[int, list[Position]] = {}
        for pad in pads:
            if gap := nearest_gap(pad):
                by_gap.setdefault(gap, []).append(Position(pad, 1))
        return filter(None, chain.from_iterable(zip_longest(*by_gap.values())))

    def essence(self, position: Position) -> Hashable:
        return frozenset(position.piles)

    def dials(self, position: Position) -> list[Dial]:
        return pile_dials(position.piles, LARGEST_POND)

    def from_dials(self, values: Sequence[int], seat: int) -> Position:
        first, second = values
        return Position((first, second), seat)
