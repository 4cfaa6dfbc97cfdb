"""Which language each request is answered in: the visitor's choice, or else their browser's."""

from __future__ import annotations

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from waterbug.core.i18n import ENGLISH, best_language, use_language

COOKIE = "language"

_LANGUAGE_RANGE = re.compile(
    r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]{0,3})?))?\s*", re.IGNORECASE
)
_MOST_RANGES = 30
# 419 is Latin America as a whole.
_LETTER_COUNTRIES = (
    *("US", "CA", "MX", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"),
    "419",
)


class LanguageMiddleware:
    """ASGI middleware. It goes outermost, so that refusals and WebSockets are covered too."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        ranges = accepted(request)
        code = best_language([request.cookies.get(COOKIE, ""), *ranges]) or ENGLISH

        async def send_labelled(message: Message) -> None:
            if message["type"] == "http.response.start" and not scope["path"].startswith(
                "/static/"
            ):
                headers = MutableHeaders(scope=message)
                headers.setdefault("Content-Language", code)
                headers.add_vary_header("Accept-Language, Cookie")
            await send(message)

        with use_language(code):
            await self.app(scope, receive, send_labelled if scope["type"] == "http" else send)


def paper_size(request: HTTPConnection) -> str:
    """The usual paper in the country that a browser's languages name first."""
    tags = accepted(request)
    countries = (tag.rpartition("-")[2].upper() for tag in tags if "-" in tag)
    return "letter" if next(countries, "US") in _LETTER_COUNTRIES else "a4"


def accepted(request: HTTPConnection) -> list[str]:
    """The tags of a browser's languages, the most wanted first."""
    header = request.headers.get("accept-language", "")
    ranges = filter(None, map(_LANGUAGE_RANGE.fullmatch, header.split(",")[:_MOST_RANGES]))
    weighed = [(found[1], float(found[2] or 1)) for found in ranges]
    return [tag for tag, weight in sorted(weighed, key=lambda found: -found[1]) if weight]
