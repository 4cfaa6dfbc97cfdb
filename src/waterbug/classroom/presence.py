"""Which pupils' browsers are there. It is not kept: after a restart they call in again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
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
NEWS_SECONDS = 6.0
"""For how long other servers are told of a browser that has been here."""
MOST_PAGE_LENGTH = 500


class ShownPage(NamedTuple):
    """What a browser last said that it was showing."""

    tab: str
    path: str
    """Empty if its tab is hidden."""
    query: Mapping[str, str]
    since: float


class Sighting(NamedTuple):
    """One server's latest news of a browser. Its times are seconds ago, since clocks differ."""

    player: str
    ago: float
    closed: bool
    host: str | None
    page: tuple[str, str, Mapping[str, str], float] | None


class Presence:
    """Any request counts, and so does a connection for as long as it is open."""

    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._heard_here: set[str] = set()
        """The browsers of which the last news came to this server, and not from another."""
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
        self._heard_here.add(player)
        self._closed.discard(player)

    def show(self, player: str, tab: str, address: str) -> None:
        """Note a tab's page. That a tab is hidden is no news once another has come to the front."""
        path, _mark, query = address.partition("?")
        self._note_page(player, ShownPage(tab, path, dict(parse_qsl(query)), monotonic()))

    def sightings(self) -> list[Sighting]:
        """What to tell other servers."""
        now, news = monotonic(), []
        for player in {*self._open, *self._heard_here}:
            if (ago := self._silence(player)) < NEWS_SECONDS:
                closed, page = player in self._closed and bool(ago), self.pages.get(player)
                shown = page and (page.tab, page.path, page.query, round(now - page.since, 2))
                news.append(Sighting(player, round(ago, 2), closed, self.hosts.get(player), shown))
        return news

    def merge(self, sightings: Iterable[Sighting], age: float) -> None:
        """Take from what another server saw, `age` seconds ago, whatever is later than ours."""
        then = monotonic() - age
        for player, ago, closed, host, page in sightings:
            if then - ago > self._heard.get(player, -inf):
                self._heard[player] = then - ago
                self._heard_here.discard(player)
                (self._closed.add if closed else self._closed.discard)(player)
                if host:
                    self.hosts[player] = host
            if page:
                self._note_page(player, ShownPage(*page[:-1], then - page[-1]))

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

    def _note_page(self, player: str, page: ShownPage) -> None:
        old = self.pages.get(player)
        changed = old and page.since >= old.since and old[:-1] != page[:-1]
        if old is None or (changed and (page.path or old.tab == page.tab)):
            self.pages[player] = page

    def _silence(self, player: str | None) -> float:
        if player in self._open:
            return 0
        return monotonic() - self._heard.get(player or "", -inf)
