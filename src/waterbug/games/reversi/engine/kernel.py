"""The mark of a function that Numba compiles, in which every value is a 64-bit integer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from waterbug.solvers.progress import report

F = TypeVar("F", bound=Callable[..., int])

_uncompiled: list[Any] = []


def kernel(function: F, **more: bool) -> F:
    """A function for other kernels to call. It calls itself by `intrinsics.recurse`."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **more}
    _uncompiled.append(numba.njit(error_model="numpy", **options)(function))
    return cast(F, _uncompiled[-1])


def inlined(function: F) -> F:
    """A kernel whose code is put in place of each call to it."""
    return kernel(function, forceinline=True)


def compile_kernels() -> None:
    """Compile each kernel once, for integers alone, in the order they were defined."""
    total = len(_uncompiled)
    while _uncompiled:
        report(total - len(_uncompiled), total + 1)  # The entry point is compiled after them.
        function = _uncompiled[0]
        function.compile(signature_of(function.py_func))
        function.disable_compile()
        del _uncompiled[0]


def signature_of(function: Callable[..., int]) -> Any:
    """The signature of a kernel."""
    return numba.int64(*[numba.int64] * function.__code__.co_argcount)
