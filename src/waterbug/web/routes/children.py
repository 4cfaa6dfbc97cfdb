"""The teacher's pages about children. By its name, this is tried before `/teach/{code}/{tab}`."""

from __future__ import annotations

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from waterbug.classroom.open_class import OpenClass
from waterbug.web.context import page
from waterbug.web.roles import AsTeacher

router = APIRouter(prefix="/teach/{code}/children")


@router.get("")
async def list_page(classroom: AsTeacher) -> HTMLResponse:
    return _page("children", classroom)


@router.get("/all")
async def class_page(classroom: AsTeacher) -> HTMLResponse:
    return _page("child", classroom, pupil=None)


@router.get("/{number}")
async def child_page(number: int, classroom: AsTeacher) -> HTMLResponse:
    return _page("child", classroom, pupil=classroom.state.pupil(number))


def _page(name: str, classroom: OpenClass, **values: object) -> HTMLResponse:
    """The view `settings` has just the parts that are on every page of the teacher's."""
    state = classroom.state
    return page(f"classroom/{name}.html", state=state, tab="children", view="settings", **values)
