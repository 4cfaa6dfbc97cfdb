"""The ideas that win End, Large and Small Nim, when any amount may be taken.

Each has a theorem that says which piles are lost for the mover. If the last stone loses, the
theorems still hold until only single stones are left.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from waterbug.core.i18n import _, ngettext
from waterbug.core.tutor import HintContext, HintMark, Reason
from waterbug.games.families.pile_marks import pile_bands

from .rules import Nim, Position

Piles = Sequence[int]


class Handover(NamedTuple):
    """Piles that are lost for whoever is handed them."""

    move: str
    now: Piles
    piles: Piles
    """After the move if it is `won`, and otherwise as they are now."""
    won: bool

    def reason(
        self, rule: str, look: str, why: str, marked: Callable[[Piles], dict[int, object]]
    ) -> Reason:
        """With labels on the `marked` piles: first as they are now, and then as handed over."""

        def bands(piles: Piles) -> list[HintMark]:
            return pile_bands(self.now, piles, marked(piles))

        facts = {"piles": tuple(self.piles)}
        marks = bands(self.now), bands(self.piles)
        return Reason(
            rule, self.move, look, why, *marks, facts, self.won, proves_a_loss=not self.won
        )


def _live(piles: Piles) -> list[int]:
    return [pile for pile, size in enumerate(piles) if size]


def _numbered(piles: Piles, size: int) -> dict[int, object]:
    """The piles of one size, counted off."""
    chosen = (pile for pile in _live(piles) if piles[pile] == size)
    return {pile: number for number, pile in enumerate(chosen, 1)}


def _ends(piles: Piles) -> dict[int, object]:
    live = _live(piles)
    return {pile: piles[pile] for pile in (live[0], live[-1])}


def _end_count(sizes: Piles) -> int:
    """How many piles in a row match the first, and one more if the next is taller."""
    same = len([*takewhile(sizes[0].__eq__, sizes)])
    return same + (same < len(sizes) and sizes[same] > sizes[0])


def _end_is_lost(sizes: Piles) -> bool:
    """M. H. Albert and R. J. Nowakowski solved this in "The Game of End-Nim" (2001)."""
    if len(set(sizes)) == 1:
        return len(sizes) % 2 == 0
    ends = ((side[0], _end_count(side) % 2) for side in (sizes, sizes[::-1]))
    (low, low_odd), (high, high_odd) = sorted(ends)
    return (low_odd == high_odd) if low == high else (high == low + 1 and low_odd > high_odd)


def _end(handover: Handover) -> Reason:
    sizes = [size for size in handover.piles if size]
    if len(sizes) == 2:
        return equal_piles(handover)
    if len(sizes) > 3:
        return _long_line(handover, sizes)
    if handover.won:
        why = _(
            "Then the ends match, and the middle is different. "
            "Next turn, match the ends again or leave two equal piles."
        )
    else:
        why = _(
            "The ends match, and the middle is different. "
            "They can match the ends again, or leave two equal piles."
        )
    return handover.reason("equal-ends", _("Compare the two end piles."), why, _ends)


def equal_piles(handover: Handover) -> Reason:
    """Two piles of one size are left."""
    if handover.won:
        look = _("What if only two piles were left, both the same?")
        why = _("That leaves two equal piles. Whatever they take from one, take from the other.")
    else:
        look = _("Compare the two piles.")
        why = _("The piles are equal. Whatever you take from one, they take from the other.")
    return handover.reason(
        "equal-piles", look, why, lambda piles: {pile: piles[pile] for pile in _live(piles)}
    )


def _long_line(handover: Handover, sizes: Piles) -> Reason:
    def counts(piles: Piles) -> dict[int, object]:
        live = _live(piles)
        if len({piles[pile] for pile in live}) == 1:
            return _numbered(piles, max(piles))
        return {side[0]: _end_count([piles[p] for p in side]) for side in (live, live[::-1])}

    look = _(
        "From each end, count the piles in a row of that size. Add one if the next pile is taller."
    )
    if len(set(sizes)) == 1:
        pattern = _("Every pile is the same, and their number is even.")
    elif sizes[0] == sizes[-1]:
        pattern = _("The ends match, and their counts are both odd or both even.")
    else:
        pattern = _("The ends differ by one. The shorter end counts odd, and the taller even.")
    upshot = _("They cannot win from that.") if handover.won else _("Any move spoils that.")
    return handover.reason("end-counts", look, f"{pattern} {upshot}", counts)


def _large_is_lost(sizes: Piles) -> bool:
    return sizes.count(max(sizes)) % 2 == 0


def _large(handover: Handover) -> Reason:
    if handover.won:
        why = _(
            "Then {count} piles tie for largest, an even number. "
            "They must make it odd, and you can make it even again."
        )
    else:
        why = _(
            "{count} piles tie for largest, an even number. "
            "You must make it odd, and they can make it even again."
        )
    return handover.reason(
        "even-largest",
        _("Count the largest piles. Is the number odd or even?"),
        why.format(count=handover.piles.count(max(handover.piles))),
        lambda piles: _numbered(piles, max(piles)),
    )


def _small_is_lost(sizes: Piles) -> bool:
    return sizes.count(1) % 2 == (max(sizes) > 1)


def _small(handover: Handover) -> Reason:
    if max(handover.piles) == 1:
        return singles(handover)
    count = handover.piles.count(1)
    if handover.won:
        why = ngettext(
            "That leaves {count} single stone, and they must take it. "
            "So you get to open the next big pile.",
            "That leaves {count} single stones, an odd number. "
            "So you get to open the next big pile.",
            count,
        )
    else:
        why = ngettext(
            "There is {count} single stone, and you must take it. "
            "So they get to open the next big pile.",
            "There are {count} single stones, an odd number. "
            "So they get to open the next big pile.",
            count,
        )
    look = _("Single stones must go first. Who will open the next big pile?")
    return handover.reason("odd-singles", look, why.format(count=count), _singles)


def _singles(piles: Piles) -> dict[int, object]:
    return _numbered(piles, 1)


def singles(handover: Handover) -> Reason:
    """Every pile has one stone, so nobody has a choice."""
    count = sum(handover.piles)
    if count % 2 == 0:
        last = _("That is even, so you take the last.")
        last = last if handover.won else _("That is even, so they take the last.")
    else:
        last = _("That is odd, so they take the last.")
        last = last if handover.won else _("That is odd, so you take the last.")
    if handover.won:
        left = ngettext(
            "That leaves {count} single stone.", "That leaves {count} single stones.", count
        )
    else:
        left = ngettext("There is {count} single stone.", "There are {count} single stones.", count)
    look = _("Think of piles with just one stone. Who would take the last?")
    return handover.reason("singles", look, f"{left.format(count=count)} {last}", _singles)


_THEOREMS = {
    "end": (_end_is_lost, _end),
    "large": (_large_is_lost, _large),
    "small": (_small_is_lost, _small),
}


def variation_reason(game: Nim, advice: HintContext[Position]) -> Reason | None:
    """The theorem picks the move, so it needs no solver."""
    is_lost, explain = _THEOREMS[game.rule]
    position, misere = advice.position, game.last == "loses"

    def lost(piles: Piles) -> bool:
        sizes = [size for size in piles if size]
        return len(sizes) % 2 == misere if max(piles) <= 1 else is_lost(sizes)

    now = position.piles
    if lost(now):
        handover = Handover(advice.moves[0], now, now, won=False)
    else:
        moves = advice.moves if advice.values else _telling_moves(game, position)
        options = (Handover(m, now, game.after(position, m).piles, won=True) for m in moves)
        if (found := next((it for it in options if lost(it.piles)), None)) is None:
            return None
        handover = found
    if not any(handover.piles):
        return None
    if misere and max(handover.piles) == 1:
        return singles(handover)
    reason = explain(handover)
    if misere and handover.won:
        return reason._replace(why=f"{reason.why} {misere_ending()}")
    return reason


def _telling_moves(game: Nim, position: Position) -> Iterator[str]:
    """Enough of them, however tall the piles: each theorem only compares a size with others."""
    piles = position.piles
    sizes = sorted({size + step for size in (0, *piles) for step in (-1, 0, 1)}, reverse=True)
    for pile in game.open_piles(position):
        yield from (f"{pile + 1}:{piles[pile] - it}" for it in sizes if 0 <= it < piles[pile])


def misere_ending() -> str:
    """Where play must change if the last stone loses."""
    return _("But at the end, leave an odd number of single stones.")
