"""Compiling the search's entry point from Python, which is the one function that Numba caches."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import event

from waterbug.solvers.tables import fingerprint

from .kernel import compile_kernels, signature_of
from .search import search

Search = Callable[..., int]


class NotCachedError(Exception):
    """The search would have to be compiled."""


class _ForbidCompiling(event.Listener):
    def on_start(self, _event: object) -> None:
        raise NotCachedError

    def on_end(self, _event: object) -> None:
        pass


def from_cache() -> Search:
    """The search, or an error. It never compiles."""
    dispatcher = _entry_point(cache=True)
    with event.install_listener("numba:compile", _ForbidCompiling()):
        return _compiled(dispatcher)


def compile_and_cache() -> Search:
    """The search, cached for next time if that can be done."""
    compile_kernels()
    try:
        dispatcher = _entry_point(cache=True)
        dispatcher.recompile()  # This empties the cache of older and damaged copies.
        return _compiled(dispatcher)
    except (RuntimeError, OSError):  # The cache has nowhere to go.
        return _compiled(_entry_point(cache=False))


def _entry_point(cache: bool) -> Any:
    # Numba's cache watches only this file and the values closed over, so one stands for the rest.
    sources = int.from_bytes(fingerprint(Path(__file__).parent)[:7])

    def entry_point(
        thread_state: int, mine: int, theirs: int, alpha: int, beta: int, depth: int, certainty: int
    ) -> int:
        return search(thread_state, mine, theirs, alpha, beta, depth, certainty) + 0 * sources

    return numba.njit(cache=cache, nogil=True)(entry_point)


def _compiled(dispatcher: Any) -> Search:
    dispatcher.compile(signature_of(dispatcher.py_func))
    dispatcher.disable_compile()
    return cast(Search, dispatcher)
