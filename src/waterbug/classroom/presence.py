"""Which pupils' browsers are there. It is not stored: after a restart they call in again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import inf
from time import monotonic
from typing import NamedTuple
from urllib.parse import parse_qsl

CONNECTED_SECONDS = 8.0
"""Longer than a reload, or the gap between two polls."""
LATELY_SECONDS = 60.0
"""A child who has been silent for longer is not put in a new game."""
LEFT_SECONDS = 15.0
"""Nor is one who closed their page this long ago."""
MOST_PAGE_LENGTH = 500


class ShownPage(NamedTuple):
    """What a browser last said that it was showing."""

    tab: str
    path: str
    """Empty if its tab is hidden."""
    query: Mapping[str, str]
    since: float


class Presence:
    """Any request counts, and so does a connection for as long as it is open."""

    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._open: Counter[str] = Counter()
        self._closed: set[str] = set()
        """The browsers of which the last news is that a connection ended."""
        self._roll_called = -inf
        self.hosts: dict[str | None, str] = {}
        """The name by which each browser reached the server. Its cookie works with no other."""
        self.pages: dict[str | None, ShownPage] = {}

    def hear(self, player: str) -> None:
        """Note a request."""
        self._heard[player] = monotonic()
        self._closed.discard(player)

    def show(self, player: str, tab: str, address: str) -> None:
        """Note a tab's page. That a tab is hidden is no news once another has come to the front."""
        path, _mark, query = address.partition("?")
        page = ShownPage(tab, path, dict(parse_qsl(query)), monotonic())
        old = self.pages.get(player)
        if old is None or (old[:-1] != page[:-1] and (address or old.tab == tab)):
            self.pages[player] = page

    @contextmanager
    def connection(self, player: str) -> Iterator[None]:
        """Count a browser as there for the length of a `with` block."""
        self._open[player] += 1
        try:
            yield
        finally:
            self._open[player] -= 1
            if not self._open[player]:
                del self._open[player]
            self.hear(player)
            self._closed.add(player)

    def connected(self, player: str | None) -> bool:
        """Whether a browser is there now."""
        return self._silence(player) < CONNECTED_SECONDS

    def in_use(self, player: str | None) -> bool:
        """Whether it is, and has `answered`."""
        return self.connected(player) and self.answered(player)

    def lately(self, player: str | None) -> bool:
        """Whether a browser was there a moment ago."""
        return self._silence(player) < LATELY_SECONDS

    def can_play(self, player: str | None) -> bool:
        """Whether a browser is likely enough to be there to be given a partner."""
        return self._silence(player) < (LEFT_SECONDS if player in self._closed else LATELY_SECONDS)

    def call_roll(self) -> None:
        """Begin again to note who has `answered`."""
        self._roll_called = monotonic()

    def answered(self, player: str | None) -> bool:
        """Whether a browser was there a moment ago, and since the roll was called."""
        heard = player in self._open or self._heard.get(player or "", -inf) >= self._roll_called
        return heard and self.lately(player)

    def _silence(self, player: str | None) -> float:
        if player in self._open:
            return 0
        return monotonic() - self._heard.get(player or "", -inf)
