"""How many children and sockets a server holds, and whether it has room for more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from math import inf

from cachetools import TTLCache

from waterbug.classroom.registry import ClassRegistry
from waterbug.core.i18n import _
from waterbug.play.errors import LimitError

from .hosting import Hosting
from .senders import Sender

SOCKETS_EACH = 24
SOCKETS_OF_A_PLACE = 4
"""A place in a lesson always has these. Any more, like anybody else's, count for an address."""
SOCKETS_OF_AN_ADDRESS, SOCKETS_OF_ALL_ADDRESSES = 1_500, 3_000
LATELY_SECONDS = 15
"""Longer than a change of page, or the gap between two polls."""

_ALL = "all"


class FullError(LimitError):
    """The server takes no newcomers just now."""

    def __init__(self) -> None:
        super().__init__(_("Waterbug is full just now. Please try again in a few minutes."))


class Crowd:
    """A child is a pupil's browser that has a socket here, or has joined or polled here lately."""

    def __init__(self, classes: ClassRegistry, hosting: Hosting) -> None:
        self._classes, self._hosting = classes, hosting
        self._browsers: Counter[str] = Counter()
        self._places: Counter[str] = Counter()
        self._addresses: Counter[str] = Counter()
        self._connected: Counter[str] = Counter()
        self._lately: TTLCache[str, None] = TTLCache(inf, LATELY_SECONDS)

    @property
    def children(self) -> int:
        return len(self._connected) + len(self._lately)

    @property
    def sockets(self) -> int:
        return self._browsers.total()

    def check_room(self) -> None:
        if self.children >= self._hosting.most_children:
            raise FullError

    def note_child(self, player: str) -> None:
        if player not in self._connected:
            self._lately[player] = None

    def socket(self, sender: Sender) -> AbstractContextManager[None]:
        """Count a socket, for a `with` block that begins at once. A page that is refused polls."""
        player, place = sender.player, sender.place(self._classes)
        own = place and self._places[place] < SOCKETS_OF_A_PLACE
        crowded = (
            self._addresses[sender.address] >= SOCKETS_OF_AN_ADDRESS
            or self._addresses[_ALL] >= SOCKETS_OF_ALL_ADDRESSES
        )
        if self._browsers[player] >= SOCKETS_EACH or (crowded and not own):
            raise LimitError
        return self._holding(sender, place if own else None, is_child=place == player)

    @contextmanager
    def _holding(self, sender: Sender, place: str | None, is_child: bool) -> Iterator[None]:
        shared = [(self._addresses, sender.address), (self._addresses, _ALL)]
        counts = [(self._browsers, sender.player), *([(self._places, place)] if place else shared)]
        if is_child:
            counts.append((self._connected, sender.player))
            self._lately.pop(sender.player, None)
        for counter, name in counts:
            counter[name] += 1
        try:
            yield
        finally:
            for counter, name in counts:
                counter[name] -= 1
                if not counter[name]:
                    del counter[name]
            if is_child:
                self.note_child(sender.player)
