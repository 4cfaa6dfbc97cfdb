"""Which targets of a board to touch, and in what order, to make a move."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from waterbug.core.scene import Target

_MOST_SELECTIONS = 400


def find_taps(
    targets: Callable[[str], Sequence[Target]], move: str, picked: str = ""
) -> list[str] | None:
    """The keys of the targets, or None if there is no way. `targets` lists those of a selection."""
    queue: list[tuple[float, int, str, list[str]]] = [(0, 0, picked, [])]
    seen = {picked}
    while queue and len(seen) < _MOST_SELECTIONS:
        _unlikeness, _length, picked, taps = heapq.heappop(queue)
        for target in targets(picked):
            if target.why or target.rule:
                continue
            if target.move == move:
                return [*taps, target.key]
            if target.move is None and target.pick is not None and target.pick not in seen:
                seen.add(target.pick)
                # A selection that begins the move, or is spelt like it, is likely to lead to it.
                begins = bool(target.pick) and move.startswith(target.pick)
                unlikeness = -begins - SequenceMatcher(None, target.pick, move).ratio()
                heapq.heappush(queue, (unlikeness, len(taps), target.pick, [*taps, target.key]))
    return None
