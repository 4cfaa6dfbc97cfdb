"""Every refusal as a plain message: `detail` for a program, and a friendly page for a person."""

from __future__ import annotations

from collections.abc import Mapping
from random import randint
from typing import cast

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.jobs.waiter import AbandonedError
from waterbug.pages.refusals import explain, not_json, status_of
from waterbug.play.errors import StorageError
from waterbug.store.database import DatabaseAwayError

from .context import page
from .crowd import FullError
from .slow_requests import prefers_async

_FULL_SECONDS = 20, 40
_AGAIN_SECONDS = 3


def install(app: FastAPI) -> None:
    """Have an application answer refusals this way."""

    @app.exception_handler(WaterbugError)
    async def refused(request: Request, error: WaterbugError) -> Response | None:
        if isinstance(socket := cast(object, request), WebSocket):
            await socket.close()
            return None
        return answer_to(request, error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return _answer(request, 400, explain(error.errors()[0]))

    @app.exception_handler(AbandonedError)
    @app.exception_handler(ClientDisconnect)
    async def broken_off(request: Request, error: Exception) -> Response:
        """Nobody is left to read this, but a tablet that drops off the Wi-Fi is no fault."""
        return _answer(request, 400, not_json())

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        plain = {
            "Not Found": _("There is nothing at this address."),
            "Method Not Allowed": _("This address does not take that kind of request."),
            "There was an error parsing the body": not_json(),
        }
        detail = plain.get(error.detail, error.detail)
        return _answer(request, error.status_code, detail, error.headers)


def answer_to(request: HTTPConnection, error: WaterbugError) -> Response:
    """A page that is refused for now asks again by itself, as a child would not know to."""
    if isinstance(error, FullError):
        # Unevenly, so that those who were refused together do not come back together.
        seconds = str(randint(*_FULL_SECONDS))
        headers = {"Retry-After": seconds, "Refresh": seconds}
        return _answer(request, 503, str(error), headers, "full.html")
    passing = isinstance(error, StorageError) and request.scope["method"] == "GET"
    again = {"Refresh": str(_AGAIN_SECONDS)} if passing else None
    template = "away.html" if passing and isinstance(error, DatabaseAwayError) else "error.html"
    return _answer(request, status_of(error), str(error), again, template)


def _answer(
    request: HTTPConnection,
    status: int,
    detail: str,
    headers: Mapping[str, str] | None = None,
    template: str = "error.html",
) -> Response:
    if request.scope["path"].startswith("/api/") or prefers_async(request):
        return JSONResponse({"detail": detail}, status, headers)
    response = page(template, status, detail=detail)
    response.headers.update(headers or {})
    return response
