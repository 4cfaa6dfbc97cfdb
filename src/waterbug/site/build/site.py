"""The whole site, put together."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from waterbug.core.lesson import Topic
from waterbug.pages.routes.studio_pages import start_picture
from waterbug.tiles.isohedral import TYPES
from waterbug.tiles.starts import CREATURES, STARTS

from . import packages
from .contents import Contents
from .licences import licences
from .packs import add_packs, every_pack
from .python_files import add_python
from .shell import add_shell, frame_page
from .tables import preset_tables

_STATIC = Path(__file__).parent.parent.parent / "static"
_FONTS = {"font-fredoka-one": "FredokaOne-Regular.ttf", "fontpkg-nunito": "Nunito[wght].ttf"}


def make_site(pace: float = 1, packs: Iterable[Sequence[Topic]] | None = None) -> Contents:
    """Tests hurry the bots with `pace`, and save time with fewer `packs`."""
    site, app = Contents(), _app_files()
    python = add_python(site, preset_tables())
    pages: dict[str, dict[str, tuple[str, str]]] = {}
    for code, made in python.pages.items():
        for number, (address, (html, etag)) in enumerate(made.items()):
            app[f"pages/{code}-{number}.html"] = html.encode()
            pages.setdefault(code, {})[address] = f"pages/{code}-{number}.html", etag
    folder = f"app-{app.digest()}"
    site |= {f"{folder}/{path}": content for path, content in app.items()}
    site["licences.txt"] = licences()
    ready = add_packs(site, every_pack() if packs is None else packs)
    settings = {"python": python.settings, "pages": pages, "packs": ready, "pace": pace}
    add_shell(site, folder, settings)
    return site


def _app_files() -> Contents:
    """What a page in the frame links to."""
    app = Contents({"frame.html": frame_page()})
    app.add_folder(_STATIC, "static")
    for path in [it for it in app if it.endswith(".d.ts")]:
        del app[path]
    for name, file in _FONTS.items():
        folder = packages.wheel(name, packages.WHEELS[name]) / name.replace("-", "_") / "files"
        app[f"static/fonts/{file}"] = (folder / file).read_bytes()
    ways = (key for group in STARTS.values() for key in group)
    for start in (*ways, *CREATURES, *map(str, TYPES)):
        app[f"tiles/starts/{start}.svg"] = start_picture(start).content
    return app
