"""The kinds of activity, a module each. A module that is added here is found by itself.

A kind is a frozen dataclass that extends `Activity`. Its fields are stored with its class, its
`start` and `commands` become routes, and its template gives its words and buttons. Modules whose
names begin with an underscore hold what several kinds share.
"""

from __future__ import annotations

import pkgutil
from functools import cache
from importlib import import_module

from waterbug.classroom.activity import KINDS, Activity


def kinds() -> list[type[Activity]]:
    """Those that a teacher can start, in the order in which they are offered."""
    _import_modules(*__path__)
    return sorted((kind for kind in KINDS.values() if kind.route), key=lambda kind: kind.order)


@cache
def _import_modules(*folders: str) -> None:
    for module in pkgutil.iter_modules(folders):
        import_module(f"{__name__}.{module.name}")
