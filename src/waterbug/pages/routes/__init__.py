"""What one child, or two at one screen, can ask for. Each module here has some `routes`."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules

from waterbug.pages.routing import Route


def every_route() -> list[Route]:
    """They are tried in order, and those of a match are wanted most often."""
    names = sorted((found.name for found in iter_modules(__path__)), key="matches".__ne__)
    return [route for name in names for route in import_module(f"{__name__}.{name}").routes]
