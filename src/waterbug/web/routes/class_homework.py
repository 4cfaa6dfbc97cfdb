"""Homework codes for a class's record. By its name, this is tried before `/teach/{code}/{tab}`."""

from __future__ import annotations

from fastapi.responses import HTMLResponse

from waterbug.api.homework import marking, teacher
from waterbug.api.homework.assignment import read_link
from waterbug.api.homework.codes import Codes
from waterbug.api.homework.marking import MarksReply, PastedCodesRequest, WhoseCodesRequest
from waterbug.classroom.work import homework
from waterbug.web.context import AppServices, Owner, page
from waterbug.web.roles import AsTeacher
from waterbug.web.routing import json_router

router = json_router()

_CODES = "/api/classes/{code}/homework/{link}/codes"


@router.get("/teach/{code}/homework")
async def homework_page(
    classroom: AsTeacher, services: AppServices, owner: Owner, link: str = ""
) -> HTMLResponse:
    """With a `link`, its codes. Those that the teacher entered outside the class are offered."""
    assignment, waiting = read_link(link) if link else None, []
    if assignment:
        known = {it.number for it in (await homework.hand_ins(classroom, assignment)).values()}
        own = await teacher.hand_ins(services, owner, assignment)
        waiting = [Codes(assignment).write(own[n]) for n in sorted(own.keys() - known)]
    return page(
        "homework/class.html",
        state=classroom.state,
        tab="children",
        view="settings",
        assignment=assignment,
        label=assignment and await teacher.label_of(services, owner, assignment),
        waiting=waiting,
        entered=await homework.assignments(classroom),
        made=await teacher.SET.listed(services, owner),
    )


@router.get(_CODES)
async def marks(classroom: AsTeacher, link: str) -> MarksReply:
    assignment = read_link(link)
    return marking.table(assignment, await homework.hand_ins(classroom, assignment))


@router.post(_CODES)
async def propose(classroom: AsTeacher, link: str, body: PastedCodesRequest) -> MarksReply:
    return await homework.propose(classroom, read_link(link), body.text)


@router.post("/api/classes/{code}/homework/{link}/records")
async def enter(classroom: AsTeacher, link: str, body: WhoseCodesRequest) -> MarksReply:
    return await homework.enter(classroom, read_link(link), body.children)


@router.delete(_CODES + "/{number}")
async def remove(classroom: AsTeacher, link: str, number: int) -> MarksReply:
    await homework.remove(classroom, read_link(link), classroom.state.pupil(number).number)
    return await marks(classroom, link)
