"""Running cases under a cap on time and memory, and judging how each one ends."""

import os
import re
import signal
import sys
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import process_time

from waterbug.core.errors import WaterbugError
from waterbug.solvers.progress import watching

SCALE = int(os.environ.get("WATERBUG_FUZZ", "1"))
MAX_SECONDS = 8
"""Of processor time for one case, so that a busy machine fails nothing."""
MAX_BYTES = 1_500_000_000
"""Beyond what the process holds already."""
SOLVING_SECONDS = 0.02
CUT_SHORT = "That was cut short."
_INTERNAL_ERROR_TEXT = re.compile(r"Traceback|NoneType|object at 0x|invalid literal|codec|Errno")


class HangError(BaseException):
    """Not an `Exception`, so that the product cannot catch it."""


class SearchCutShortError(WaterbugError):
    """The input was good, and led to a search that was cut short."""

    def __init__(self, message=CUT_SHORT):
        super().__init__(message)


class Fuzzer:
    """Gathers one example of each different fault, so that one run shows them all."""

    def __init__(self, name):
        self.name, self.rng = name, Random(f"{name} {SCALE}")
        self.outcomes, self.faults, self.slowest = Counter(), {}, (0, "")

    def rounds(self, count):
        return range(count * SCALE)

    @contextmanager
    def case(self, *given, seconds=MAX_SECONDS):
        """One case. A clear refusal may escape from the block; anything else is a fault."""
        began = process_time()
        try:
            with _time_cap(seconds):
                try:
                    yield
                    self.outcomes["answered"] += 1
                except SearchCutShortError:
                    self.outcomes["cut short"] += 1
                except WaterbugError as refusal:
                    check_readable(str(refusal))
                    self.outcomes["refused"] += 1
        except (Exception, HangError) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            details = "".join(traceback.format_exception(error, limit=-5))
            kind = type(error), place.filename, place.lineno
            self.faults.setdefault(kind, f"{_short(given, 900)}\n{details[-2500:]}")
        if (spent := process_time() - began) > self.slowest[0]:
            self.slowest = spent, _short(given, 300)

    def assert_passed(self, expect_refusals=True):
        """Fail on any fault, and also if the cases were all too good or all too bad to tell."""
        print(f"\n{self.name}: {dict(self.outcomes)}; slowest, {self.slowest[0]:.2f} s:", end=" ")
        print(self.slowest[1])
        assert not self.faults, "\n\n".join(self.faults.values())
        assert self.outcomes["answered"] + self.outcomes["cut short"], self.outcomes
        assert self.outcomes["refused"] or not expect_refusals, self.outcomes


def check_readable(message):
    """A refusal is a short piece of printable prose."""
    assert isinstance(message, str), message
    assert 8 <= len(message) <= 600, message
    assert message.isprintable(), message
    assert not _INTERNAL_ERROR_TEXT.search(message), message


@contextmanager
def must_succeed():
    """Input that is known to be good, whose refusal is therefore a fault."""
    try:
        yield
    except WaterbugError as error:
        raise AssertionError(f"Good input was refused: {error}") from error


@contextmanager
def short_search_limit():
    """Cut short whatever reports its progress for long, or needs compiled code."""
    deadline = process_time() + SOLVING_SECONDS

    def watcher(_done, _total):
        if process_time() > deadline:
            raise SearchCutShortError

    try:
        with watching(watcher):
            yield
    except ImportError as error:
        if not (error.name or "").startswith("numba"):
            raise
        raise SearchCutShortError from None


@contextmanager
def memory_cap():
    """Make a blow-up a `MemoryError`. Only Linux can."""
    if sys.platform != "linux":
        yield
        return
    import resource

    held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    before = resource.getrlimit(resource.RLIMIT_DATA)
    limits = (held + MAX_BYTES, *(limit for limit in before if limit != resource.RLIM_INFINITY))
    resource.setrlimit(resource.RLIMIT_DATA, (min(limits), before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


@contextmanager
def _time_cap(seconds):
    def on_timeout(_signal, _frame):
        raise HangError(f"No answer after {seconds} s")

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGPROF, on_timeout)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def _short(given, length):
    return re.sub(r"(.{1,12}?)\1{20,}", r"\1…\1", ascii(given)[:20_000])[:length]
