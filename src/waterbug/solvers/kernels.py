"""Loops that are written once, run by Python when the work is small, and compiled when not."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from waterbug.core.i18n import _
from waterbug.core.values import TooSlowError

from .device import IN_BROWSER
from .progress import is_forced, report, seconds_left

Kernel = Callable[..., None]
"""Takes the first item to do, the one to stop before, and then numbers and arrays."""

SMALL_WORK = 1_500_000
"""Inner steps that Python does in less time than it takes to load Numba."""
_MAX_PYTHON_WORK = 10_000_000 if IN_BROWSER else 50_000_000
"""Inner steps that Python does in about twenty seconds, or ten where it holds up every bot."""
_COMPILING_SECONDS = 6
# Steps between reports of progress.
_PYTHON_BATCH = 100_000
_COMPILED_BATCH = 10_000_000

_compiled: dict[tuple[Any, ...], Kernel] = {}


@cache
def has_numba() -> bool:
    """Whether code can be compiled. Numba may be missing, or refuse the NumPy that it finds."""
    try:
        import_module("numba")
    except (ImportError, OSError):  # llvmlite raises the second if its library will not load.
        return False
    return True


def run(kernel: Kernel, items: int, steps: int, *arguments: Any) -> None:
    """Run a kernel over some items, which take about so many inner steps in all."""
    report(0, items)
    batch = _PYTHON_BATCH
    kinds = (kernel, *(memoryview(it).format for it in arguments if _is_array(it)))
    # Compiling cannot be stopped, so it is not begun just before a time limit.
    compiling = steps > SMALL_WORK and (kinds in _compiled or seconds_left() > _COMPILING_SECONDS)
    if compiling and has_numba():
        import numpy as np

        arguments = tuple(np.asarray(it) if _is_array(it) else it for it in arguments)
        if kinds not in _compiled:
            _compiled[kinds] = _compile(kernel, (0, 0, *arguments))
        kernel, batch = _compiled[kinds], _COMPILED_BATCH
    elif compiling and steps > _MAX_PYTHON_WORK and not is_forced():
        if IN_BROWSER:
            raise TooSlowError(_("This position takes too long to work out in a browser."))
        raise TooSlowError(_("Without Numba, the table for this position takes too long to build."))
    stride = 1 + items * batch // steps
    for first in range(0, items, stride):
        kernel(first, min(first + stride, items), *arguments)
        report(min(first + stride, items), items)


def _is_array(argument: object) -> bool:
    return isinstance(argument, array | memoryview)


def _compile(kernel: Kernel, arguments: tuple[Any, ...]) -> Kernel:
    import numba

    from .machine_code import MachineCode

    return MachineCode(kernel, tuple(map(numba.typeof, arguments))).function()
