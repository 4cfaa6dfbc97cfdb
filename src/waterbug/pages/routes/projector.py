"""A lesson in projector mode."""

from __future__ import annotations

from waterbug.api.context import Backend, Visitor
from waterbug.api.links import QueryPairs
from waterbug.api.projector import ballot_on, projected_lesson
from waterbug.core.lesson import STAGES
from waterbug.pages.routing import Page, Routes, page

routes = Routes()


@routes.at("GET", "/lessons/{name}/slides")
def slides(visitor: Visitor, name: str, query: QueryPairs) -> Page:
    """All of them, so that Next waits for nothing. Its script shows the `slide` in the address."""
    return _of_lesson("lessons/projector.html", visitor, name, query)


@routes.at("GET", "/api/lessons/{name}/bar")
def bar(visitor: Visitor, name: str, query: QueryPairs) -> Page:
    """The teacher's controls, to go above the page on which a task is done."""
    return _of_lesson("lessons/projector-bar.html", visitor, name, query)


@routes.at("GET", "/api/lessons/{name}/votes/{number}")
async def vote(
    backend: Backend, visitor: Visitor, name: str, number: int, query: QueryPairs
) -> Page:
    """Each `add` in the query is a move that the class wants on the list."""
    added = [move for key, move in query if key == "add"]
    ballot = await ballot_on(backend, projected_lesson(visitor, name, query), number, added)
    return page("lessons/ballot.html", ballot=ballot)


def _of_lesson(template: str, visitor: Visitor, name: str, query: QueryPairs) -> Page:
    show, projected = projected_lesson(visitor, name, query)
    return page(template, topic=show.topic, lesson=show.lesson, slides=projected, stages=STAGES)
