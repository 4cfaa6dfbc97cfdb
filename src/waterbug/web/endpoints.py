"""The routes in `pages`, as FastAPI wants them."""

from __future__ import annotations

from collections.abc import Callable
from inspect import Parameter, Signature, iscoroutinefunction, signature
from random import Random
from typing import Annotated, Any

from fastapi import Depends, Query
from fastapi.responses import RedirectResponse, Response

from waterbug.pages.routing import File, Page, Redirect, Route

from .context import AppServices, CurrentVisitor, Owner, WholeQuery, page
from .designs import SentDesign, StoredDesign


async def _dice(services: AppServices) -> Random:
    return services.matches.dice


_GIVEN = {
    "backend": AppServices,
    "dice": Annotated[Random, Depends(_dice)],
    "player": Owner,
    "visitor": CurrentVisitor,
    "query": WholeQuery,
    "design": SentDesign,
    "stored": StoredDesign,
}
_ANSWERS = (Page, Redirect, File, Page | Redirect)


def response(answer: Page | Redirect | File) -> Response:
    if isinstance(answer, Redirect):
        return RedirectResponse(answer.address, 303)
    if isinstance(answer, File):
        return Response(answer.content, headers=answer.headers, media_type=answer.media_type)
    filled = page(answer.template, **answer.values)
    filled.headers.update(answer.headers)
    return filled


def endpoint(route: Route) -> Callable[..., Any]:
    """A function that is not `async` stays so, and FastAPI runs it in a thread."""
    written = signature(route.function, eval_str=True)
    is_json = written.return_annotation not in _ANSWERS
    finish = (lambda answer: answer) if is_json else response

    def plain(**arguments: object) -> object:
        return finish(route.function(**arguments))

    async def waiting(**arguments: object) -> object:
        return finish(await route.function(**arguments))

    def annotated(parameter: Parameter) -> Parameter:
        kind = _GIVEN.get(parameter.name, parameter.annotation)
        if parameter.name == "request" and not route.reads_json:
            kind = Annotated[kind, Query()]
        return parameter.replace(annotation=kind)

    made: Any = waiting if iscoroutinefunction(route.function) else plain
    made.__name__ = f"{route.function.__module__.rpartition('.')[2]}.{route.function.__name__}"
    made.__signature__ = Signature([*map(annotated, written.parameters.values())])
    made.__annotations__ = {"return": written.return_annotation if is_json else Response}
    return made  # type: ignore[no-any-return]
