"""The lessons and their packs."""

from __future__ import annotations

from waterbug.api import lessons
from waterbug.api.context import Backend, Visitor
from waterbug.api.lessons import PackDownloadRequest
from waterbug.api.links import QueryPairs
from waterbug.api.requests import MAX_SEED
from waterbug.core.lesson import STAGES
from waterbug.lessons.standards import STANDARDS
from waterbug.lessons.topics import ALL, credit, every_topic, lesson_named
from waterbug.pages.routing import File, Page, Routes, page, saved_as

routes = Routes()


@routes.at("GET", "/lessons")
def index(visitor: Visitor) -> Page:
    return page(
        "lessons/index.html",
        topics=[(topic, topic.lesson().idea) for topic in every_topic()],
        name=ALL,
        presets=[],
        **_on_every_page(visitor),
    )


@routes.at("GET", "/lessons/{name}.pdf")
async def pack(
    backend: Backend, visitor: Visitor, name: str, request: PackDownloadRequest, query: QueryPairs
) -> File:
    file = await lessons.pack(backend, visitor, name, request, query)
    headers = saved_as(file.name) | {"Content-Language": file.language}
    return File(file.content, "application/pdf", headers)


@routes.at("GET", "/lessons/{name}")
def lesson(name: str, query: QueryPairs, visitor: Visitor) -> Page:
    topic = lesson_named(name, dict(query))
    return page(
        "lessons/lesson.html",
        topic=topic,
        name=topic.about.id,
        others=[it for it in topic.family() if it.own_options != topic.own_options],
        lesson=topic.lesson(),
        stages=STAGES,
        standards=STANDARDS,
        buttons=lessons.step_links,
        screen_link=lessons.screen_link,
        presets=lessons.pack_presets(topic),
        **_on_every_page(visitor),
    )


def _on_every_page(visitor: Visitor) -> dict[str, object]:
    return {"answers": visitor.analysis, "credit": credit(), "most_seed": MAX_SEED}
