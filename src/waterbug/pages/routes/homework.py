"""Homework: choosing it, a child's list, and the teacher's link, slips and codes."""

from __future__ import annotations

from waterbug.api.context import Backend
from waterbug.api.homework import checklist, marking, teacher
from waterbug.api.homework.assignment import (
    MOST_ITEMS,
    game_key,
    read_items,
    read_link,
    write_items,
)
from waterbug.api.homework.codes import MOST_NUMBER
from waterbug.api.homework.items import items_of
from waterbug.api.homework.marking import SpreadsheetRequest
from waterbug.api.links import QueryPairs
from waterbug.core.lesson import GameLesson
from waterbug.lessons.topics import every_topic, lesson_named
from waterbug.pages.routing import File, Page, Routes, page, saved_as

routes = Routes()
routes.add("POST", "/api/homework", teacher.create)
routes.add("POST", "/api/homework/find", teacher.find)
routes.add("POST", "/api/homework/qr", teacher.qr_code)
routes.add("PATCH", "/api/homework/{link}", teacher.relabel, 204)
routes.add("DELETE", "/api/homework/{link}", teacher.delete, 204)
routes.add("POST", "/api/homework/{link}/list", checklist.look)
routes.add("DELETE", "/api/homework/{link}/list", checklist.put_away, 204)
routes.add("GET", "/api/homework/{link}/codes", teacher.marks)
routes.add("POST", "/api/homework/{link}/codes", teacher.enter)
routes.add("DELETE", "/api/homework/{link}/codes/{number}", teacher.remove)


@routes.at("GET", "/api/homework/{link}/codes.csv")
async def spreadsheet(
    backend: Backend, player: str, link: str, request: SpreadsheetRequest
) -> File:
    assignment = read_link(link)
    known = await teacher.hand_ins(backend, player, assignment)
    content = marking.spreadsheet(assignment, known, request.separator)
    return File(content, "text/csv", saved_as(await teacher.file_name(backend, player, assignment)))


@routes.at("GET", "/homework")
async def choose(
    backend: Backend, player: str, query: QueryPairs, game: str = "", chosen: str = ""
) -> Page:
    """The games, or with `game` what can be set of one. `chosen` is as in a link."""
    items = read_items(chosen) if chosen else []
    values = {"chosen": items, "written": write_items(items), "most": MOST_ITEMS}
    if game and isinstance(topic := lesson_named(game, dict(query)), GameLesson):
        offered = [*items_of(topic.game)]
        return page(
            "homework/items.html", topic=topic, offered=offered, game_key=game_key, **values
        )
    return page(
        "homework/games.html",
        topics=[topic for topic in every_topic() if isinstance(topic, GameLesson)],
        opened=await checklist.mine(backend, player),
        made=await teacher.SET.listed(backend, player),
        **values,
    )


@routes.at("GET", "/homework/{link}")
def child_list(link: str, child: checklist.Place | None = None) -> Page:
    """The page itself asks what is done, so that a link's preview stores nothing."""
    assignment = read_link(link)
    return page("homework/list.html", assignment=assignment, child=child, most_number=MOST_NUMBER)


@routes.at("GET", "/homework/{link}/teacher")
async def teacher_page(backend: Backend, player: str, link: str) -> Page:
    return await handed_in(backend, player, link, "")


@routes.at("GET", "/homework/{link}/done/{code}")
async def handed_in(backend: Backend, player: str, link: str, code: str) -> Page:
    """What a child sends: the teacher's page, which enters the code as it opens."""
    assignment = read_link(link)
    return page(
        "homework/teacher.html",
        assignment=assignment,
        label=await teacher.label_of(backend, player, assignment),
        marking=bool(code or await teacher.hand_ins(backend, player, assignment)),
        longest_label=teacher.LONGEST_LABEL,
        sent=code,
    )


@routes.at("GET", "/homework/{link}/slips")
def slips(link: str) -> Page:
    return page("homework/slips.html", assignment=read_link(link))
