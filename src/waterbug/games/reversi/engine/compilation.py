"""Compiling the search's entry point from Python, which is the one function that is saved."""

from __future__ import annotations

from collections.abc import Callable

from waterbug.solvers.machine_code import MachineCode

from .kernel import compile_kernels, signature_of
from .search import search

Search = Callable[..., int]


def from_cache() -> Search | None:
    """The search, if a sound copy is saved. It never compiles."""
    code = MachineCode(reversi_search, signature_of(reversi_search))
    return code.function(nogil=True) if code.is_saved else None


def compile_and_cache() -> Search:
    """The search, saved for next time if that can be done."""
    compile_kernels()
    return MachineCode(reversi_search, signature_of(reversi_search)).function(nogil=True)


def reversi_search(
    thread_state: int, mine: int, theirs: int, alpha: int, beta: int, depth: int, certainty: int
) -> int:
    """A kernel can be called only by compiled code, such as this."""
    return search(thread_state, mine, theirs, alpha, beta, depth, certainty)
