"""Marking stones on a board of piles, whose targets count down from the top of each pile."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from waterbug.core.i18n import _
from waterbug.core.tutor import Dial, HintMark, Tone

from .take_away import MOST_ON_SCREEN


def stones(now: Sequence[int], pile: int, count: int, above: int = 0) -> list[str]:
    """The keys of some stones of a pile, upwards from the bottom or from `above` others."""
    if now[pile] > MOST_ON_SCREEN:
        return []
    return [f"{pile + 1}:{now[pile] - above - stone}" for stone in range(count)]


def pile_bands(
    now: Sequence[int], kept: Sequence[int], labels: Mapping[int, object], tone: Tone = "note"
) -> list[HintMark]:
    """A labelled band round the stones that each of some piles keeps."""
    return [
        HintMark("band", stones(now, pile, kept[pile]), str(label), tone)
        for pile, label in labels.items()
        if kept[pile]
    ]


def top_stones(pile: int, count: int) -> list[str]:
    """The keys of the stones that would be taken, downwards from the top."""
    return [f"{pile + 1}:{depth}" for depth in range(1, min(count, MOST_ON_SCREEN) + 1)]


def pile_dials(piles: Sequence[int], most: int) -> list[Dial]:
    """A number to set for each pile."""
    return [
        Dial(f"pile{pile}", _("Pile {pile}").format(pile=pile), size, most)
        for pile, size in enumerate(piles, 1)
    ]
