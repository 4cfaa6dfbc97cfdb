"""Keeping parts of boards, since a school asks for the same ones many times a second.

A kept function may depend only on its arguments, which must be hashable, and on the language.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from waterbug.core.i18n import catalogue

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

MOST_KEPT = 20_000
"""Shapes and targets, of all games together. Most take about a kilobyte, with its markup."""


_kept: OrderedDict[object, Any] = OrderedDict()
"""The oldest first. It is no library's cache, since a board looks here dozens of times."""
_size = 0
_adding = Lock()


def cached_part(make: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """Keep something that nobody changes, such as a shape or a layout."""

    @wraps(make)
    def look_up(*arguments: Arguments.args, **named: Arguments.kwargs) -> T:
        key = make, catalogue(), arguments, *named.items()
        part: T | None = _kept.get(key)
        return _keep(key, make(*arguments, **named)) if part is None else part

    return look_up


def cached_drawing(draw: Callable[Arguments, Iterable[T]]) -> Callable[Arguments, list[T]]:
    """Keep some shapes or targets. Each caller has a list of their own to add to."""

    @wraps(draw)
    def look_up(*arguments: Arguments.args, **named: Arguments.kwargs) -> list[T]:
        key = draw, catalogue(), arguments, *named.items()
        parts: tuple[T, ...] | None = _kept.get(key)
        return [*(_keep(key, (*draw(*arguments, **named),)) if parts is None else parts)]

    return look_up


def _keep(key: object, part: T) -> T:
    global _size
    with _adding:
        if key not in _kept:
            _kept[key] = part
            _size += _size_of(part)
        while _size > MOST_KEPT:
            _size -= _size_of(_kept.popitem(last=False)[1])
    return part


def _size_of(part: object) -> int:
    return 1 + len(part) if isinstance(part, tuple) else 1
