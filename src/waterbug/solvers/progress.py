"""Long work says how far it has got. Whoever is watching may show that, or raise to stop it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import monotonic

Watcher = Callable[[int, int | None], None]
"""Is told the steps done, and the steps in all if that is known."""

_watchers: ContextVar[tuple[Watcher, ...]] = ContextVar("watchers", default=())
_deadline: ContextVar[float] = ContextVar("deadline", default=inf)
_step: ContextVar[tuple[int, int] | None] = ContextVar("step", default=None)
_forced: ContextVar[bool] = ContextVar("forced", default=False)


def report(done: int, total: int | None = None) -> None:
    """Call this many times a second, at points where the work can be dropped safely."""
    if seconds_left() < 0:
        raise TimeoutError
    for watcher in _watchers.get():
        watcher(*(_step.get() or (done, total)))


@contextmanager
def doing_step(done: int, total: int) -> Iterator[None]:
    """Do one step of a larger work. Watchers hear of that count, and not of the step's own."""
    token = _step.set(_step.get() or (done, total))
    try:
        report(done, total)
        yield
    finally:
        _step.reset(token)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Hear of the progress made inside a `with` block."""
    token = _watchers.set((*_watchers.get(), watcher))
    try:
        yield
    finally:
        _watchers.reset(token)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Make solving inside a `with` block raise `TimeoutError` once it has taken too long."""
    token = _deadline.set(min(_deadline.get(), monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    """Until the `time_limit`, which is for ever if there is none."""
    return _deadline.get() - monotonic()


@contextmanager
def forcing(force: bool) -> Iterator[None]:
    """Inside a `with` block, take on positions that are refused only for the time they need."""
    token = _forced.set(force)
    try:
        yield
    finally:
        _forced.reset(token)


def is_forced() -> bool:
    """Whether time is no reason to refuse a position."""
    return _forced.get()
