"""Collecting a view's parts as its template runs, and writing only those that have changed."""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable, Container, Hashable, Iterable
from functools import partial

Written = dict[object, tuple[str, str]]
"""Each part's digest and HTML, by all that it depends on."""


class Parts:
    def __init__(self, before: Written) -> None:
        self._before = before
        self._listed: list[tuple[str, object, tuple[str, str] | Callable[[], str]]] = []
        self.written: Written = {}

    def one(self, holder: str, *depends_on: Hashable, caller: Callable[[], str]) -> str:
        """A part that says all that it `depends_on` is written again only when that changes."""
        key = holder, *depends_on
        found = self._before.get(key) if depends_on else None
        self._listed.append((holder, key, found or _digested(holder, caller())))
        return ""

    def each(
        self, holder: str, write: Callable[..., str], items: Iterable[Hashable], *also: Hashable
    ) -> str:
        """A part for each item, which is `write(item, *also)`. That is left until `finish`."""
        for item in items:
            key = holder, item, *also
            found = self._before.get(key)
            self._listed.append((holder, key, found or partial(write, item, *also)))
        return ""

    async def finish(
        self, known: Container[str], give_way: Callable[[], Awaitable[None]]
    ) -> list[tuple[str, str, str | None]]:
        """Each part's holder, digest, and HTML unless the digest is `known`."""
        parts = []
        for holder, key, part in self._listed:
            if callable(part):
                await give_way()  # A whole wall would hold up the children's moves.
                part = _digested(holder, part())
            self.written[key] = digest, html = part
            parts.append((holder, digest, None if digest in known else html))
        return parts


def _digested(holder: str, markup: str) -> tuple[str, str]:
    html = str(markup)
    return hashlib.sha1(f"{holder}{html}".encode(), usedforsecurity=False).hexdigest()[:12], html
