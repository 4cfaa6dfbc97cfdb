"""What the Nims share: how many may be taken, whether the last move wins, and their words."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.core.errors import IllegalMoveError
from waterbug.core.i18n import N_, _, ngettext
from waterbug.core.notation import listed
from waterbug.core.position import other

MOST = 10**18
"""Stones in a pile."""
MOST_ON_SCREEN = 100
WHICH_PILES = {
    "basic": N_("Any pile"),
    "end": N_("The first or the last"),
    "adjacent": N_("One next to the pile just taken from"),
    "large": N_("A largest pile"),
    "small": N_("A smallest pile"),
}


def open_piles(rule: str, piles: Sequence[int], used: Sequence[int]) -> list[int]:
    """The index of each pile with stones that one of `WHICH_PILES` allows, after some were used."""
    live = [index for index, size in enumerate(piles) if size]
    if rule == "end":
        return sorted({*live[:1], *live[-1:]})
    if rule == "adjacent" and used:
        return [index for index in live if index - 1 in used or index + 1 in used]
    if rule in ("large", "small") and live:
        size = (max if rule == "large" else min)(piles[index] for index in live)
        return [index for index in live if piles[index] == size]
    return live


def amounts(take: tuple[int, ...], size: int) -> Sequence[int]:
    """How many a turn may take from `size`. An empty `take` allows any number."""
    return [amount for amount in take if amount <= size] if take else range(1, size + 1)


def check_amount(take: tuple[int, ...], amount: int) -> None:
    """Refuse an amount that no turn may take."""
    if not amount:
        raise IllegalMoveError(_("You must take at least one."))
    if take and amount not in take:
        raise IllegalMoveError(
            _("You cannot take {amount}. A turn takes one of these: {amounts}.").format(
                amount=amount, amounts=listed(take)
            )
        )


def check_pile(pile: int, size: int, amount: int) -> None:
    """Refuse to take more than a pile holds."""
    if amount <= size:
        return
    if not size:
        raise IllegalMoveError(_("Pile {pile} is empty.").format(pile=pile))
    message = ngettext(
        "Pile {pile} has only {size} stone.", "Pile {pile} has only {size} stones.", size
    )
    raise IllegalMoveError(message.format(pile=pile, size=size))


def pile_instruction(pile: int, count: int) -> str:
    """Taking from one pile, in words."""
    return ngettext(
        "Take {count} stone from pile {pile}.", "Take {count} stones from pile {pile}.", count
    ).format(count=count, pile=pile)


def pile_announcement(name: str, pile: int, count: int) -> str:
    """That somebody took from one pile."""
    return ngettext(
        "{name} took {count} stone from pile {pile}.",
        "{name} took {count} stones from pile {pile}.",
        count,
    ).format(name=name, count=count, pile=pile)


def pile_rows(piles: Sequence[int]) -> str:
    """Piles for a terminal, one to a line."""
    row = _("Pile {pile}: {size:>3} {stones}")
    return "\n".join(
        row.format(pile=pile, size=size, stones="o" * size if size <= MOST_ON_SCREEN else "")
        for pile, size in enumerate(piles, 1)
    )


def winner(stuck: int, last: str) -> int:
    """Who wins when seat `stuck` has no move."""
    return other(stuck) if last == "wins" else stuck


def round_size(take: tuple[int, ...]) -> int | None:
    """When a turn takes 1 up to some limit, what any move and the right reply add up to."""
    return len(take) + 1 if take and take[-1] == len(take) else None
