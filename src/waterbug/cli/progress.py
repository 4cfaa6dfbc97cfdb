"""Long work at the terminal: progress on standard error, and a clean stop on Ctrl-C."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import typer

from waterbug.core.i18n import _, with_current_language
from waterbug.solvers.progress import watching

_QUIET_SECONDS = 1.0
"""Seconds before anything is shown."""
_INTERRUPTED = 130


class _ProgressLine:
    """On a terminal, one line that is rewritten; in a log, a new line now and then."""

    def __init__(self) -> None:
        self.live = sys.stderr.isatty()
        self.began = monotonic()
        self.due = self.began + _QUIET_SECONDS
        self.width = 0

    def __call__(self, done: int, total: int | None) -> None:
        if (now := monotonic()) < self.due:
            return
        self.due = now + (0.2 if self.live else 5)
        if total:
            line = _("Working: {percent}% done after {seconds} s. Ctrl-C stops.")
        else:
            line = _("Working: {seconds} s so far. Ctrl-C stops.")
        line = line.format(percent=100 * done // (total or 1), seconds=round(now - self.began))
        if self.live:
            self.width = max(self.width, len(line))
        print(line.ljust(self.width), end="\r" if self.live else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.width:
            print(" " * (self.width + len("^C")), end="\r", file=sys.stderr, flush=True)


@contextmanager
def progress() -> Iterator[None]:
    """Show how the solving in a `with` block is going, if it takes long."""
    line = _ProgressLine()
    try:
        with watching(with_current_language(line)):  # The work may be a pack in another language.
            yield
    finally:
        line.clear()


@contextmanager
def interruptible() -> Iterator[None]:
    """Turn Ctrl-C into one word and the usual exit status."""
    try:
        yield
    except KeyboardInterrupt:
        print(_("Stopped."), file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
