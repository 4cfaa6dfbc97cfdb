"""Which of the server's pages a tour has left out."""

import importlib
import pkgutil

from waterbug.web import routes

_NOT_PAGES = ("/api/", "/favicon.ico", "/language/")


def pages_missed(visited):
    """The routes of pages that none of some paths matches."""
    for found in pkgutil.iter_modules(routes.__path__):
        for route in importlib.import_module(f"{routes.__name__}.{found.name}").router.routes:
            page = not (route.path.startswith(_NOT_PAGES) or route.path.endswith((".pdf", ".svg")))
            if page and not any(map(route.path_regex.match, visited)):
                yield route.path
