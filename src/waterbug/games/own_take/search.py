"""The value of every position that can follow one, each worked out once."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import lru_cache

from waterbug.core.values import Value
from waterbug.solvers.impartial import appeal_after, appeal_value, mex
from waterbug.solvers.progress import report
from waterbug.solvers.tables import TableSpec

from .rules import MOST_STONES, OwnTake, Position

Essence = tuple[tuple[int, ...], int, tuple[int, ...]]
"""A position's piles, last take and piles just used."""

_TOP = 8 * MOST_STONES
_MOST_KEPT = 200_000
_BETWEEN_REPORTS = 256


def essence(game: OwnTake, position: Position) -> Essence:
    """What a position shares with all that play just the same."""
    piles, taken, used, _seat = position
    if game.rule == "adjacent":
        return piles, taken, used
    live = tuple(filter(None, piles))
    return min(live, live[::-1]) if game.in_order else tuple(sorted(live)), taken, used


class Search:
    """What has been found under some cards, from any piles."""

    def __init__(self, cards: OwnTake) -> None:
        self._cards = cards
        self._known: dict[Essence, tuple[int, int]] = {}
        """The appeal and the Grundy value."""
        self._read: set[SavedSearch] = set()

    def knows(self, position: Position) -> bool:
        return essence(self._cards, position) in self._known

    def value(self, position: Position) -> Value:
        root = essence(self._cards, position)
        if root not in self._known:
            self._explore(root)
        appeal, grundy = self._known[root]
        return appeal_value(appeal, _TOP, grundy if self._cards.last == "wins" else None)

    def read(self, saved: SavedSearch) -> None:
        """Take in a search, which is made now if no process has made it."""
        if saved not in self._read:
            rows = json.loads(bytes(saved.table()))
            self._known |= {(tuple(p), t, tuple(u)): (a, g) for p, t, u, a, g in rows}
            self._read.add(saved)

    def written(self) -> bytes:
        rows = [(*key, *found) for key, found in self._known.items()]
        return json.dumps(rows, separators=(",", ":")).encode()

    def _explore(self, root: Essence) -> None:
        if len(self._known) > _MOST_KEPT:
            self._known, self._read = {}, set()
        game, known, misere = self._cards, self._known, self._cards.last == "loses"
        before = len(known)
        # A position waits here, with its options, until they are all known.
        stack: list[tuple[Essence, set[Essence] | None]] = [(root, None)]
        while stack:
            key, options = stack.pop()
            if options is not None:
                found = [known[option] for option in options]
                appeal = appeal_after(max(found, default=(0, 0))[0], _TOP, misere)
                known[key] = appeal, mex({grundy for _appeal, grundy in found})
            elif key not in known:
                if (len(known) - before) % _BETWEEN_REPORTS == 0:
                    report(len(known) - before)
                position = Position(*key)
                options = {
                    essence(game, game.left_by(position, move)) for move in game.choices(position)
                }
                stack.append((key, options))
                stack += [(option, None) for option in options if option not in known]


def search_of(game: OwnTake) -> Search:
    """The one search that serves a game's cards at every size."""
    return _search(_cards(game))


def _cards(game: OwnTake) -> tuple[tuple[str, str], ...]:
    return tuple((key, game.options[key]) for key in sorted(game.cards_in_use))


@lru_cache(maxsize=4)
def _search(cards: tuple[tuple[str, str], ...]) -> Search:
    return Search(OwnTake.draft(dict(cards)))


@dataclass(frozen=True)
class SavedSearch(TableSpec):
    """A long search from a game's start, kept so that a bot in any process can use it."""

    cards: tuple[tuple[str, str], ...]
    piles: tuple[int, ...]

    @classmethod
    def of(cls, game: OwnTake) -> SavedSearch:
        return cls(_cards(game), game.piles)

    def build(self) -> memoryview:
        search = _search(self.cards)
        search.value(Position(self.piles))
        return memoryview(search.written())
