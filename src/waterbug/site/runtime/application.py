"""Answering a page's request from the table of routes, as FastAPI does on a server."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, isawaitable, signature
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

import jinja2
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from waterbug.api import designs
from waterbug.api.context import Visitor
from waterbug.api.links import QueryPairs
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.pages.refusals import explain, not_json, status_of
from waterbug.pages.routes import every_route
from waterbug.pages.routing import File, Page, Redirect, Route, page
from waterbug.play.errors import NoSuchMatchError, NotFoundError
from waterbug.tiles.reader import parse_design, read_design

from .routes import SiteBackend, routes

PLAYER = "browser"
"""All the work in a browser has one owner."""


class Answer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes = b""


class _Request(NamedTuple):
    route: Route
    in_path: Mapping[str, str]
    query: QueryPairs
    body: bytes


class Application:
    def __init__(self, backend: SiteBackend, templates: jinja2.Environment) -> None:
        self.backend, self._templates = backend, templates
        self._routes = [*routes, *every_route()]

    async def answer(self, method: str, address: str, body: bytes = b"") -> Answer:
        """A refusal is an answer too."""
        try:
            request = self._request(method, address, body)
            return self.sent(await self._call(request), request.route.status)
        except NoSuchMatchError as error:
            detail = _(
                "That game is kept in the browser where it was played. To send one, press Menu, "
                "then Share."
            )
            return self.refusal(address, status_of(error), detail)
        except WaterbugError as error:
            return self.refusal(address, status_of(error), str(error))

    def refusal(self, address: str, status: int, detail: str) -> Answer:
        if address.startswith("/api/") or ".pdf" in address:
            return self.sent({"detail": detail}, status)
        return self.sent(page("error.html", detail=detail), status)

    def sent(self, reply: object, status: int = 200) -> Answer:
        """A page's ETag tells the shell whether the copy that it showed at once is right."""
        if isinstance(reply, Redirect):
            return Answer(303, {"Location": reply.address})
        if isinstance(reply, File):
            return Answer(
                status, {**reply.headers, "Content-Type": reply.media_type}, reply.content
            )
        if isinstance(reply, Page):
            html = self._templates.get_template(reply.template).render(reply.values).encode()
            return Answer(
                status, {"Content-Type": "text/html", "ETag": str(zlib.crc32(html))}, html
            )
        return Answer(status, {"Content-Type": "application/json"}, to_json(reply))

    def _request(self, method: str, address: str, body: bytes) -> _Request:
        parts = urlsplit(address)
        path, query = unquote(parts.path), parse_qsl(parts.query, keep_blank_values=True)
        for route in self._routes:
            begins = route.method == method and path.startswith(route.path.partition("{")[0])
            if begins and (found := _pattern(route.path).fullmatch(path)):
                return _Request(route, found.groupdict(), query, body)
        raise NotFoundError(_("There is nothing at this address."))

    async def _call(self, request: _Request) -> object:
        function = request.route.function
        arguments = [await self._argument(it, request) for it in _parameters(function)]
        reply = function(*arguments)
        return await reply if isawaitable(reply) else reply

    async def _argument(self, parameter: Parameter, request: _Request) -> object:
        """What `pages.routing` says that a name stands for."""
        match parameter.name:
            case "backend":
                return self.backend
            case "dice":
                return self.backend.matches.dice
            case "player":
                return PLAYER
            case "visitor":
                return Visitor(PLAYER)
            case "query":
                return request.query
            case "body":
                return request.body
            case "design":
                return read_design(request.body)
            case "stored":
                revision, file = await designs.load(self.backend, PLAYER, request.in_path["key"])
                return revision, parse_design(file)
            case "request" if request.route.reads_json:
                return _checked(parameter.annotation, _json(request.body))
            case "request":
                return _checked(parameter.annotation, dict(request.query))
        given = {**dict(request.query), **request.in_path}
        if parameter.name in given:
            return _checked(parameter.annotation, given[parameter.name], parameter.name)
        if parameter.default is Parameter.empty:
            raise WaterbugError(explain({"type": "missing", "loc": ("query", parameter.name)}))
        return parameter.default


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(path)) + "/?")


@cache
def _parameters(function: Callable[..., object]) -> list[Parameter]:
    return [*signature(function, eval_str=True).parameters.values()]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _checked(kind: Any, value: object, *name: str) -> object:
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as error:
        problem = error.errors()[0]
        raise WaterbugError(explain({**problem, "loc": ("", *name, *problem["loc"])})) from None


def _json(body: bytes) -> object:
    try:
        return json.loads(body)
    except ValueError:
        raise WaterbugError(not_json()) from None
