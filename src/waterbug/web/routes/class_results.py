"""A class's charts, and its results as a spreadsheet."""

from __future__ import annotations

from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from waterbug.classroom import charts, paper_results
from waterbug.lessons import verdicts
from waterbug.web.classes import spreadsheets
from waterbug.web.classes.replies import ChartReply, describe_charts
from waterbug.web.context import AppServices
from waterbug.web.language import accepted
from waterbug.web.roles import AsActiveTeacher, AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")

Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]


class PaperResultRequest(BaseModel, extra="forbid"):
    winner: StrictInt
    """1 for whoever moved first, and so on; 0 for a draw."""
    length: Count | None = None
    statistics: dict[str, Count] = {}
    players: StrictInt | None = None
    """On a chart that has games of several sizes."""


class TakeOffRequest(BaseModel, extra="forbid"):
    taken_off: StrictBool


class PerfectPlayReply(TypedDict):
    perfect_play: str


@router.get("/results.csv")
async def export(classroom: AsTeacher) -> Response:
    return _download(classroom.code, spreadsheets.for_programs(await charts.results(classroom)))


@router.get("/spreadsheet.csv")
async def export_for_excel(classroom: AsTeacher, request: Request, zone: str = "") -> Response:
    separator = spreadsheets.separator_for(accepted(request), zone)
    content = spreadsheets.for_teachers(await charts.results(classroom), separator)
    return _download(classroom.code, content)


@router.patch("/results/{result_id}", status_code=204)
async def take_off(result_id: str, body: TakeOffRequest, classroom: AsActiveTeacher) -> None:
    await classroom.change(charts.take_off, result_id, body.taken_off)


@router.get("/charts")
async def list_charts(classroom: AsTeacher) -> list[ChartReply]:
    return await describe_charts(classroom)


@router.post("/charts/{chart_id}/paper", status_code=204)
async def tap_in(chart_id: str, body: PaperResultRequest, classroom: AsActiveTeacher) -> None:
    result = body.winner, body.length, body.statistics, body.players
    await classroom.change(paper_results.add, chart_id, *result)


@router.delete("/charts/{chart_id}/paper", status_code=204)
async def take_back(chart_id: str, classroom: AsActiveTeacher) -> None:
    await classroom.change(paper_results.take_back, chart_id)


@router.put("/charts/{chart_id}/perfect-play")
async def reveal(
    chart_id: str, classroom: AsActiveTeacher, services: AppServices
) -> PerfectPlayReply:
    verdict = await charts.perfect_play(classroom, chart_id, services.jobs)
    await classroom.change(charts.show_verdict, chart_id, verdict)
    return {"perfect_play": verdicts.read(verdict)}


@router.delete("/charts/{chart_id}/perfect-play", status_code=204)
async def hide(chart_id: str, classroom: AsActiveTeacher) -> None:
    await classroom.change(charts.show_verdict, chart_id, None)


def _download(code: str, content: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="waterbug-{code}.csv"'}
    return Response(content, 200, headers, "text/csv")
