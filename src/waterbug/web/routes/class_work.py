"""What each child has done: their records, drawn, and all of it as a spreadsheet."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from waterbug.api import designs
from waterbug.classroom.names import nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.work import drawings
from waterbug.classroom.work.judging import from_work
from waterbug.classroom.work.record import records
from waterbug.store.ownership import pupil_id
from waterbug.tiles.design import title_of
from waterbug.tiles.reader import parse_design
from waterbug.web.classes import spreadsheets, titles
from waterbug.web.context import AppServices, fill
from waterbug.web.language import accepted
from waterbug.web.roles import AsTeacher

router = APIRouter(prefix="/api/classes/{code}")

_PRIVATE = {"Cache-Control": "no-store"}


@router.get("/work.csv")
async def export(classroom: AsTeacher) -> Response:
    numbers = [*classroom.state.pupils]
    return _download(classroom, await from_work(classroom, numbers, spreadsheets.of_work, numbers))


@router.get("/work-spreadsheet.csv")
async def export_for_excel(classroom: AsTeacher, request: Request, zone: str = "") -> Response:
    names = {number: nickname(pupil) for number, pupil in classroom.state.pupils.items()}
    separator = spreadsheets.separator_for(accepted(request), zone)
    make = spreadsheets.of_work_for_teachers
    return _download(classroom, await from_work(classroom, [*names], make, names, separator))


@router.get("/records")
async def every_record(classroom: AsTeacher) -> HTMLResponse:
    return await _drawn(classroom, [pupil.number for pupil in classroom.state.members], "paper")


@router.get("/records/{number}")
async def one_record(number: int, classroom: AsTeacher, brief: bool = False) -> HTMLResponse:
    classroom.state.pupil(number)
    return await _drawn(classroom, [number], "brief" if brief else "whole")


@router.get("/records/{number}/designs/{key}.png")
async def design_picture(
    number: int, key: str, classroom: AsTeacher, services: AppServices
) -> Response:
    _revision, file = await designs.load(services, pupil_id(classroom.code, number), key)
    design = await asyncio.to_thread(parse_design, file)
    return Response(await designs.thumbnail(services, design), 200, _PRIVATE, "image/png")


def _download(classroom: OpenClass, content: bytes) -> Response:
    name = {"Content-Disposition": f'attachment; filename="waterbug-{classroom.code}-work.csv"'}
    return Response(content, 200, name | _PRIVATE, "text/csv")


async def _drawn(classroom: OpenClass, numbers: Sequence[int], form: str) -> HTMLResponse:
    html = fill(
        "classroom/records.html",
        records=await from_work(classroom, numbers, records, numbers, form == "whole"),
        form=form,
        state=classroom.state,
        variation=cache(titles.variation),
        variation_apart_from_start=cache(titles.variation_apart_from_start),
        swatch=drawings.swatch,
        title_of=title_of,
    )
    return HTMLResponse(html, headers=_PRIVATE)
