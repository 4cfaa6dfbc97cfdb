"""The ideas that win Adjacent Nim, when the last move wins.

Join each stone to those of the piles beside it, and play is a walk that visits no stone twice.
Such a walk is won by starting from a stone that some largest pairing leaves out, and then always
stepping to the partner. Taking more than one stone only uses up one's own side.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile

from waterbug.core.i18n import _
from waterbug.core.tutor import HintContext, HintMark, Reason
from waterbug.games.families.pile_marks import pile_bands, stones

from .rules import Nim, Position
from .variations import Handover, equal_piles

_SHORT = 3
"""Up to this many piles in a row, each stone of one side is beside every stone of the other."""


def adjacent_reason(game: Nim, advice: HintContext[Position]) -> Reason | None:
    """The theorem picks the move, so it needs no solver."""
    if game.last == "loses" or game.take[:1] not in ((), (1,)):
        return None
    if game.gaps == "stay":
        return _with_gaps(game, advice)
    return None if game.take else _without_gaps(game, advice)


def _pairs(piles: Sequence[int]) -> list[int]:
    """How many pairs each pile makes with the one before it, in a largest pairing."""
    beside = pairwise(piles)
    return [*accumulate(beside, lambda used, two: min(two[0] - used, two[1]), initial=0)]


def _pile_of(move: str) -> int:
    return int(move.split(":")[0]) - 1


def _with_gaps(game: Nim, advice: HintContext[Position]) -> Reason:
    position, now = advice.position, advice.position.piles
    singly = (f"{pile + 1}:1" for pile in game.open_piles(position))
    spare = (m for m in singly if sum(_pairs(game.after(position, m).piles)) == sum(_pairs(now)))
    winning = next(spare, None)
    move = winning or advice.moves[0]
    pile = _pile_of(move)
    row = [
        *reversed([*takewhile(now.__getitem__, range(pile - 1, -1, -1))]),
        *takewhile(now.__getitem__, range(pile, len(now))),
    ]
    if position.previous is not None and len(row) <= _SHORT:
        return _own_piles(move, now, row)._replace(proves_a_loss=not winning)
    look = _("Pair stones in piles that are side by side. Are any left over?")
    if winning:
        why = _("That stone needs no partner. Whichever stone they take, take its partner.")
    else:
        why = _("Every stone you can take has a partner. They can always take that partner.")
    pairs = _pairs(game.after(position, move).piles if winning else now)
    links = [
        HintMark("link", ends)
        for right in range(1, len(now))
        for ends in zip(
            stones(now, right - 1, pairs[right], above=pairs[right - 1]),
            stones(now, right, pairs[right]),
            strict=False,
        )
    ]
    reason = Reason("neighbour-pairs", move, look, why, links, links)
    return reason._replace(proves_a_win=bool(winning), proves_a_loss=not winning)


def _without_gaps(game: Nim, advice: HintContext[Position]) -> Reason | None:
    """As with gaps, except that emptying the middle pile brings the other two together."""
    position, now = advice.position, advice.position.piles
    row = [pile for pile, size in enumerate(now) if size]
    if len(row) > _SHORT:
        return None
    usable = sorted(game.open_piles(position), key=now.__getitem__)
    if len(row) == _SHORT and row[1] in usable and now[row[0]] == now[row[2]]:
        move = f"{row[1] + 1}:{now[row[1]]}"
        return equal_piles(Handover(move, now, game.after(position, move).piles, won=True))
    for pile in usable:  # The smaller first, which keeps two outside piles unequal.
        reason = _own_piles(f"{pile + 1}:1", now, row)
        if reason.proves_a_win and len(mine := reason.facts["mine"]) > 1:
            if now[pile] - 1 == now[sum(mine) - pile]:
                return None  # With more than three places, the smaller may be out of reach.
            return reason._replace(why=" ".join([reason.why, _("Keep your two piles unequal.")]))
        if reason.proves_a_win:
            return reason
    return _own_piles(advice.moves[0], now, row)


def _own_piles(move: str, now: Sequence[int], row: Sequence[int]) -> Reason:
    """A race between the alternate piles of a short row."""
    side = row.index(_pile_of(move)) % 2
    mine, theirs = row[side::2], row[1 - side :: 2]
    my_stones, their_stones = (sum(now[pile] for pile in piles) for piles in (mine, theirs))
    won = my_stones > their_stones
    if won:
        why = _("Your side has {mine}, and theirs has {theirs}. Take one at a time to last longer.")
    else:
        why = _("Your side has {mine}, and theirs has {theirs}. You will run out first.")
    marks = [
        *pile_bands(now, now, dict.fromkeys(mine, _("Yours"))),
        *pile_bands(now, now, dict.fromkeys(theirs, _("Theirs")), "aside"),
    ]
    return Reason(
        "own-piles",
        move,
        _("Each player is stuck with their own piles. Who has more stones?"),
        why.format(mine=my_stones, theirs=their_stones),
        marks,
        marks,
        {"mine": mine, "theirs": theirs},
        proves_a_win=won,
    )
