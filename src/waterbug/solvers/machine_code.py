"""Compiled functions, kept in the cache folder. Importing this imports Numba.

Numba's own cache has no checksum, so it would run damaged machine code.
"""

from __future__ import annotations

import inspect
import pickle
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

import llvmlite
import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from numba.core.serialize import dumps

from . import files
from .tables import fingerprint


class MachineCode(NullCache):
    """One function under one signature. It is stale once any code in its folder changes."""

    def __init__(self, function: Callable[..., Any], signature: object) -> None:
        self._function, self._signature = function, signature
        processor = cpu_target.target_context.codegen().magic_tuple()
        tools = sys.version, numba.__version__, llvmlite.__version__
        digest = sha256(f"{function.__module__} {signature} {processor} {tools}".encode())
        self._name = f"compiled-{function.__name__}-{digest.hexdigest()[:24]}"
        digest.update(fingerprint(Path(inspect.getfile(function)).parent))
        self._stamp = digest.digest()
        self._saved = files.load(self._name, self._stamp, files.code_folder)

    @property
    def is_saved(self) -> bool:
        """Whether `function` has a sound copy to load."""
        return self._saved is not None

    def function(self, nogil: bool = False) -> Callable[..., Any]:
        """The function as it was saved, or else compiled and saved."""
        dispatcher: Any = numba.njit(nogil=nogil)(self._function)
        dispatcher._cache = self
        dispatcher.compile(self._signature)
        dispatcher.disable_compile()
        compiled: Callable[..., Any] = dispatcher
        return compiled

    # What a dispatcher asks of its cache.

    def load_overload(self, sig: object, target_context: Any) -> object:
        target_context.refresh()
        if self._saved is None:
            return None
        return CompileResult._rebuild(target_context, *pickle.loads(self._saved))

    def save_overload(self, sig: object, cres: Any) -> None:
        # Code that holds an address in this process would crash any other.
        if not cres.library.has_dynamic_globals:
            code = memoryview(dumps(cres._reduce()))
            files.save(self._name, self._stamp, code, files.code_folder)
