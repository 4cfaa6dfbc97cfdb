"""The files at the top of the site: the shell, the service worker, and what makes it an app."""

from __future__ import annotations

import json
from base64 import b64encode
from hashlib import sha256

from waterbug.art.palette import FOAM, WATER
from waterbug.art.pieces import bug
from waterbug.core.badges import Badge
from waterbug.core.i18n import _, language_names, languages, use_language
from waterbug.core.scene import Group, Scene
from waterbug.pages.templating import templates
from waterbug.render.png import to_png

from .contents import SERVICE_WORKER, Contents

_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
_ICON_PIXELS = (192, 512)


def frame_page() -> bytes:
    return _filled("frame", static="static")


def add_shell(site: Contents, app: str, settings: dict[str, object]) -> None:
    """This comes last, since the service worker lists all the rest."""
    icon = Scene(100, 100, [Group(bug(Badge(1)), 50, 52, 25, 0.66)])
    site |= {f"icon-{it}.png": to_png(icon, it, WATER) for it in _ICON_PIXELS}
    site["manifest.json"] = json.dumps(_manifest(), indent=1).encode()
    words = {}
    for code in languages():
        with use_language(code):
            words[code] = _words()
    settings = {**settings, "app": app, "languages": language_names(), "words": words}

    def shell(version: str) -> bytes:
        given = {**settings, "version": version}
        return _filled("shell", static=f"{app}/static", settings=given, colour=FOAM)

    site["index.html"] = shell("")
    version = site.digest()
    site["index.html"] = shell(version)
    # The packs are large, and Python can make them offline.
    kept = {path: _integrity(it) for path, it in site.items() if not path.startswith("packs/")}
    listing = f"self.SITE = {json.dumps({'version': version, 'files': kept})};\n"
    site[SERVICE_WORKER] = listing.encode() + site[f"{app}/static/site/{SERVICE_WORKER}"]


def _filled(name: str, **values: object) -> bytes:
    with use_language(languages()[0]):
        return (
            templates().get_template(f"site/{name}.html").render(policy=_POLICY, **values).encode()
        )


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"icon-{it}.png", "sizes": f"{it}x{it}", "type": "image/png", "purpose": purpose}
        for it in _ICON_PIXELS
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": FOAM, "theme_color": FOAM}
    return {
        "name": "Waterbug",
        "start_url": ".",
        "display": "standalone",
        "icons": icons,
        **colours,
    }


def _words() -> dict[str, str]:
    return {
        "downloading": _("Getting the games ready… {percent}%"),
        "starting": _("Getting the games ready…"),
        "failed": _("The games could not be started. Check the connection."),
        "tryAgain": _("Try again"),
        "notKept": _("This browser is not keeping your work. Save it to a file under My work."),
        "ok": _("OK"),
        "fromAFile": _("Waterbug cannot run from a folder. Put the folder on a web site first."),
        "noScript": _("Waterbug needs JavaScript. Please switch it on in this browser."),
        "oldBrowser": _(
            "This browser is too old for Waterbug, which needs Safari 16.4, Chrome 111 or "
            "Firefox 115, or newer."
        ),
    }
