"""Keeping parts of boards, since a school asks for the same ones many times a second.

A kept function may depend only on its arguments, which must be hashable, and on the language.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import FIFOCache

from waterbug.core.i18n import catalogue

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

MOST_KEPT = 20_000
"""Shapes and targets, of all games together. Most take about a kilobyte, with its markup."""


def _size(part: object) -> int:
    return min(1 + len(part), MOST_KEPT) if isinstance(part, tuple) else 1


_kept: FIFOCache[object, Any] = FIFOCache(MOST_KEPT, _size)
_adding = Lock()


def cached_part(make: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """Keep something that nobody changes, such as a shape or a layout."""

    @wraps(make)
    def look_up(*arguments: Arguments.args, **named: Arguments.kwargs) -> T:
        key = make, catalogue(), arguments, *named.items()
        try:
            part: T = _kept[key]
        except KeyError:
            part = make(*arguments, **named)
            with _adding:
                _kept[key] = part
        return part

    return look_up


def cached_drawing(draw: Callable[Arguments, Iterable[T]]) -> Callable[Arguments, list[T]]:
    """Keep some shapes or targets. Each caller has a list of their own to add to."""

    @cached_part
    def kept(*arguments: Arguments.args, **named: Arguments.kwargs) -> tuple[T, ...]:
        return tuple(draw(*arguments, **named))

    @wraps(draw)
    def copy_of(*arguments: Arguments.args, **named: Arguments.kwargs) -> list[T]:
        return list(kept(*arguments, **named))

    return copy_of
