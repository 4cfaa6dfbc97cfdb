"""Selecting some stones or counters from the end of a pile, and the buttons that take them."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.core.scene import Target


def fewer(allowed: Sequence[int], amount: int) -> int:
    """The next smaller amount that may be taken, or 0."""
    return max((other for other in allowed if other < amount), default=0)


def take_buttons(prefix: str, amount: int, allowed: Sequence[int], stepper: bool) -> list[Target]:
    """The button that plays `prefix` and the amount; with `stepper`, between two that adjust it."""
    if amount:
        label = _("Take {count}").format(count=amount)
        take = Target("take", label, move=f"{prefix}{amount}", next=True)
    else:
        take = Target("take", _("Take"), why=_("First choose what to take."))
    if not stepper:
        return [take]
    less, more = fewer(allowed, amount), min((n for n in allowed if n > amount), default=0)
    stuck = _("You cannot take that many.") if allowed else take.why
    return [
        Target(
            "fewer",
            _("Fewer"),
            pick=f"{prefix}{less}" if less else "",
            why="" if amount else take.why,
            shortcuts=("-",),
        ),
        take,
        Target(
            "more", _("More"), pick=f"{prefix}{more}", why="" if more else stuck, shortcuts=("+",)
        ),
    ]


def amounts_tip(take: Sequence[int]) -> str:
    """How many a turn may take, as a sentence."""
    if not take:
        return _("Take as many as you like, but at least one.")
    if len(take) == 1:
        return _("Take exactly {amount} on your turn.").format(amount=take[0])
    return _("Take {amounts} or {last} on your turn.").format(
        amounts=listed(take[:-1]), last=take[-1]
    )
