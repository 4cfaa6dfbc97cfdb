"""A class's charts, and its results as a spreadsheet."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from waterbug.api.frames import Json
from waterbug.classroom import charts, jobs, paper, verdicts
from waterbug.classroom.charts import Chart
from waterbug.core.i18n import _
from waterbug.core.values import OutOfReachError
from waterbug.web.classes import spreadsheets
from waterbug.web.context import Server
from waterbug.web.language import accepted
from waterbug.web.roles import Taught, Teaching

router = APIRouter(prefix="/api/classes/{code}")

Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]


class OnPaper(BaseModel, extra="forbid"):
    winner: StrictInt
    """1 for whoever moved first, and so on; 0 for a draw."""
    length: Count | None = None
    statistics: dict[str, Count] = {}
    players: StrictInt | None = None
    """On a chart that has games of several sizes."""


class Standing(BaseModel, extra="forbid"):
    taken_off: StrictBool


@router.get("/results.csv")
async def export(room: Taught) -> Response:
    return _download(room.code, spreadsheets.for_programs(await charts.results(room)))


@router.get("/spreadsheet.csv")
async def export_for_excel(room: Taught, request: Request, zone: str = "") -> Response:
    separator = spreadsheets.separator_for(accepted(request), zone)
    return _download(room.code, spreadsheets.for_teachers(await charts.results(room), separator))


@router.patch("/results/{result_id}", status_code=204)
async def take_off(result_id: str, body: Standing, room: Teaching) -> None:
    await charts.take_off(room, result_id, body.taken_off)


@router.get("/charts")
async def list_charts(room: Taught) -> list[Json]:
    found, activity = await charts.charts(room), room.lesson.activity
    if activity.least < activity.most:
        # Until one of its games ends, a round in groups has no one set of options to give.
        found = [chart for chart in found if chart.games]
    revealed = {key: verdicts.read(words) for key, words in room.lesson.verdicts.items()}
    return [_describe(chart) | {"perfect_play": revealed.get(chart.id)} for chart in found]


@router.post("/charts/{chart_id}/paper", status_code=204)
async def tap_in(chart_id: str, body: OnPaper, room: Teaching) -> None:
    await paper.add(room, chart_id, body.winner, body.length, body.statistics, body.players)


@router.delete("/charts/{chart_id}/paper", status_code=204)
async def take_back(chart_id: str, room: Teaching) -> None:
    await paper.take_back(room, chart_id)


@router.put("/charts/{chart_id}/perfect-play")
async def reveal(chart_id: str, room: Taught, server: Server) -> Json:
    sizes = (await charts.chart(room, chart_id)).sizes
    match = sizes[min(sizes)]
    start = match.game.text(match.start, full=True)
    try:
        verdict = verdicts.of_start(await server.jobs.run(jobs.solved, match.game, start, True))
    except OutOfReachError as error:
        message = _("This game is too big for perfect play to be worked out. {cause}")
        raise OutOfReachError(message.format(cause=error)) from None
    async with server.school.changing(room):
        await room.change(verdicts={**room.lesson.verdicts, chart_id: verdict})
    return {"perfect_play": verdicts.read(verdict)}


@router.delete("/charts/{chart_id}/perfect-play", status_code=204)
async def hide(chart_id: str, room: Teaching) -> None:
    kept = {key: verdict for key, verdict in room.lesson.verdicts.items() if key != chart_id}
    await room.change(verdicts=kept)


def _download(code: str, content: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="waterbug-{code}.csv"'}
    return Response(content, 200, headers, "text/csv")


def _describe(chart: Chart) -> Json:
    game = chart.match.game
    rounds: dict[int | None, Counter[int]] = defaultdict(Counter)
    for (number, _size), wins in chart.rows().items():
        rounds[number] += wins

    def totals(statistic: str | None) -> dict[int, int]:
        return {int(value): wins.total() for value, wins in chart.spread(statistic).items()}

    return {
        "id": chart.id,
        "game": game.about.id,
        "options": game.options,
        "start": chart.match.position,
        "games": len(chart.counted),
        "left_out": chart.left_out,
        "rounds": [{"round": key, "wins": wins} for key, wins in rounds.items()],
        "players": sorted(chart.sizes),
        "results": [outcome.id for outcome in chart.games],
        "lengths": totals(None),
        "statistics": {statistic.key: totals(statistic.key) for statistic in game.statistics},
    }
