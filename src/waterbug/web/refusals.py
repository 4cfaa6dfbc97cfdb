"""Every refusal as a plain message: `detail` for a program, and a friendly page for a person."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from waterbug.core.errors import UnknownGameError, WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import quoted
from waterbug.play import errors
from waterbug.play.errors import StorageError

from .context import page
from .slow_requests import prefers_async

_STATUS: dict[type[WaterbugError], int] = {
    errors.NotYourSeatError: 403,
    errors.SwitchedOffError: 403,
    errors.NotAllowedError: 403,
    errors.NoSuchMatchError: 404,
    errors.NotFoundError: 404,
    UnknownGameError: 404,
    errors.StaleVersionError: 409,
    errors.HaltedError: 409,
    errors.LimitError: 429,
    StorageError: 507,
}


def install(app: FastAPI) -> None:
    """Have an application answer refusals this way."""

    @app.exception_handler(WaterbugError)
    async def refused(request: Request, error: WaterbugError) -> Response | None:
        if isinstance(socket := cast(object, request), WebSocket):
            await socket.close()
            return None
        return _answer(request, _STATUS.get(type(error), 400), str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return _answer(request, 400, _explain(error.errors()[0]))

    @app.exception_handler(ClientDisconnect)
    async def broken_off(request: Request, error: ClientDisconnect) -> Response:
        """Nobody is left to read this, but a tablet that drops off the Wi-Fi is no fault."""
        return _answer(request, 400, _not_json())

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        plain = {
            "Not Found": _("There is nothing at this address."),
            "Method Not Allowed": _("This address does not take that kind of request."),
            "There was an error parsing the body": _not_json(),
        }
        detail = plain.get(error.detail, error.detail)
        return _answer(request, error.status_code, detail, error.headers)


def _answer(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    if request.scope["path"].startswith("/api/") or prefers_async(request):
        return JSONResponse({"detail": detail}, status, headers)
    return page("error.html", status, detail=detail)


def _not_json() -> str:
    return _("The request must be a JSON object, sent as application/json.")


def _explain(problem: Mapping[str, object]) -> str:
    """One of Pydantic's complaints, in plain words."""
    place = problem["loc"] if isinstance(problem["loc"], tuple) else ()
    kind = str(problem["type"])
    if kind == "json_invalid" or len(place) < 2:
        return _not_json()
    if kind == "missing":
        message = _("The request is missing {field}.")
    elif kind == "extra_forbidden":
        message = _("The request has a field {field} that this address does not take.")
    elif kind.startswith("int"):
        message = _("{field} must be a whole number.")
    elif kind.startswith("string"):
        message = _("{field} must be text of a sensible length.")
    elif kind.startswith("list"):
        message = _("{field} must be a list.")
    elif kind.startswith("dict"):
        message = _("{field} must be an object of keys and values.")
    else:
        message = _("{field} has a value that is not allowed.")
    return message.format(field=quoted(".".join(map(str, place[1:]))))
