"""Getting the compiled search. Numba is not imported until the search is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from waterbug.solvers.kernels import has_numba

if TYPE_CHECKING:
    from .compilation import Search

_loaded: list[Search] = []


def is_loaded() -> bool:
    """Whether the search is in memory already."""
    return bool(_loaded)


def is_ready() -> bool:
    """Whether the search can be had without compiling it."""
    if not _loaded and has_numba():
        from . import compilation

        if search := compilation.from_cache():
            _loaded.append(search)
    return bool(_loaded)


def compiled_search() -> Search:
    """The search, which takes some seconds to compile the first time."""
    if not is_ready():
        from . import compilation

        _loaded.append(compilation.compile_and_cache())
    return _loaded[0]
