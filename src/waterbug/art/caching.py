"""A cache for drawings."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec

from waterbug.core.scene import Shape

Arguments = ParamSpec("Arguments")


def cached_drawing(draw: Callable[Arguments, list[Shape]]) -> Callable[Arguments, list[Shape]]:
    """Keep a drawing that has no translated words. A school asks for it many times a second."""
    cached: Callable[..., list[Shape]] = lru_cache(maxsize=512)(draw)

    @wraps(draw)
    def copy_of(*arguments: Arguments.args, **named: Arguments.kwargs) -> list[Shape]:
        return list(cached(*arguments, **named))

    return copy_of
