"""What a browser asks for its own sake: the icon, the release, and a change of language."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from waterbug.api.lessons import known_language
from waterbug.core.i18n import _
from waterbug.play.errors import StorageError
from waterbug.web.context import AppServices
from waterbug.web.language import COOKIE
from waterbug.web.static_files import STATIC

router = APIRouter()

_YEAR = 365 * 24 * 3600


@router.get("/favicon.ico")
async def icon() -> RedirectResponse:
    return RedirectResponse(f"{STATIC}/bug.svg")


@router.get("/api/static-path")
async def static_path(services: AppServices) -> str:
    """A page in trouble asks this until all is well, and meanwhile shows any refusal."""
    if not services.database.peers.connected:
        raise StorageError(_("Nothing can be saved just now. Please wait. Trying again…"))
    return STATIC


@router.get("/language/{code}")
async def switch(code: str, request: Request) -> Response:
    """Remember a language for this browser, and go back to the page that asked."""
    try:
        back = urlsplit(request.headers.get("referer", ""))._replace(scheme="", netloc="").geturl()
    except ValueError:
        back = ""
    ours = re.match(r"/(?![/\\]|language/)", back)
    response = RedirectResponse(back if ours else "/", 303)
    response.set_cookie(COOKIE, known_language(code), max_age=_YEAR, httponly=True)
    return response
