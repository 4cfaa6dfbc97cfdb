"""How threads share one search, after Weill's ABDADA.

All of them search the same position through one table. A thread puts off any move but the first
while another is searching it, so they spread out. One that answers a position tells the others
who are still inside it, and they unwind to there and read the answer.
"""

from __future__ import annotations

from .intrinsics import load, store
from .kernel import inlined
from .layout import CANCELLED, FIRST_STATE, PATH, STATE_WORDS, THREADS, UNWIND_TO


@inlined
def is_being_searched(thread_state: int, empties: int, task: int) -> int:
    """Whether another thread is at work on a task: a position, a level and a bound."""
    for thread in range(load(thread_state, THREADS)):
        other = load(thread_state, FIRST_STATE) + 8 * STATE_WORDS * thread
        if other != thread_state and load(other, PATH + empties) == task:
            return 1
    return 0


@inlined
def announce_finished(thread_state: int, empties: int, task: int) -> int:
    """Tell those at work on a task that it is finished."""
    for thread in range(load(thread_state, THREADS)):
        other = load(thread_state, FIRST_STATE) + 8 * STATE_WORDS * thread
        if other != thread_state and load(other, PATH + empties) == task:
            store(other, UNWIND_TO, max(load(other, UNWIND_TO), empties))
    return 0


@inlined
def should_abort(thread_state: int, empties: int) -> int:
    """Whether the work on a position of so many empty squares is no longer wanted."""
    return load(thread_state, CANCELLED) | (load(thread_state, UNWIND_TO) > empties)
