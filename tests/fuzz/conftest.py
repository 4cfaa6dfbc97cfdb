"""Fuzzing: valid input is mutated, and must get a right answer or a clear refusal.

The cases are seeded. `WATERBUG_FUZZ=50 pytest tests/fuzz -n0 -s` runs fifty times as many, from
seeds of their own, and prints how they ended.
"""

import subprocess
import sys

import pytest

from tests.fuzz.runner import Fuzzer, memory_cap
from waterbug.solvers import exact, kernels


@pytest.fixture
def fuzzer(request, monkeypatch):
    """What runs and judges a test's cases. Nothing is compiled, and no process is started."""

    def refuse(*_arguments, **_more):
        raise OSError("The fuzzer starts no process.")

    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(subprocess.Popen, "_execute_child", refuse)
    with memory_cap():
        yield Fuzzer(request.node.name)
    # Or later tests in this process might go on without Numba.
    kernels.has_numba.cache_clear()
    exact.solver_of.cache_clear()
