"""What a teacher sets a class doing, and what the projector shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictInt

from waterbug.api.frames import Json
from waterbug.api.requests import PositionRequest, VersionRequest
from waterbug.classroom import activities, aloud, charts, rounds
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.state import Activity, Kind, Showing, Study
from waterbug.coach.players import HUMAN
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError
from waterbug.web.classes.desk import timer
from waterbug.web.context import Player
from waterbug.web.roles import Taught, Teaching

router = APIRouter(prefix="/api/classes/{code}")

LONGEST_ROUND = 7_200


class Plan(PositionRequest):
    def plan(self, kind: Kind) -> Activity:
        return activities.plan(kind, self.game, self.options or {}, self.position)


class Round(Plan):
    pairing: rounds.Method = "random"
    groups: Sequence[Sequence[StrictInt]] = ()
    """Chosen by hand, each in order of play. Everybody else is paired as usual."""
    seconds: Annotated[StrictInt, Field(ge=1, le=LONGEST_ROUND)] | None = None


class Front(Plan):
    opponent: str = HUMAN
    """Who has every seat but the first to move: `human`, or a bot."""


class Puzzles(Plan):
    seed: Annotated[StrictInt, Field(ge=0, lt=1_000_000)] | None = None


class Sheet(Plan):
    sheet: Annotated[StrictInt, Field(ge=0)] = 0
    """Which of the game's patterns."""


class Studio(BaseModel):
    place: Annotated[str, Field(max_length=60, pattern=r"^(/[\w-]+)*(\?challenge=[\w.-]+)?$")] = ""


class Judgement(VersionRequest):
    verdict: aloud.Verdict


class Projection(BaseModel, extra="forbid"):
    showing: Showing
    subject: Annotated[str, Field(max_length=32, pattern="^[0-9a-f]*$")] = ""


@router.post("/rounds")
async def start_round(body: Round, room: Teaching) -> Json:
    await rounds.start(
        room, body.game, body.options or {}, body.position, body.pairing, body.groups, body.seconds
    )
    return _describe(room)


@router.post("/front")
async def play_in_front(body: Front, room: Teaching, player: Player) -> Json:
    await activities.play_in_front(room, body.plan("front"), player, body.opponent)
    return _describe(room)


@router.post("/spoken")
async def count_aloud(body: Plan, room: Teaching, player: Player) -> Json:
    whole_class = "players" not in (key.strip().lower() for key in body.options or {})
    await aloud.start(room, body.plan("spoken"), player, whole_class and not body.position)
    return _describe(room)


@router.post("/spoken/answers", status_code=204)
async def judge(body: Judgement, room: Teaching) -> None:
    await aloud.judge(room, body.version, body.verdict)


@router.post("/paper")
async def play_on_paper(body: Plan, room: Teaching) -> Json:
    await activities.play_on_paper(room, body.plan("paper"))
    return _describe(room) | {"chart": room.lesson.subject}


@router.post("/puzzles")
async def set_puzzles(body: Puzzles, room: Teaching) -> Json:
    await activities.set_puzzles(room, body.plan("puzzles"), body.seed)
    return _describe(room)


@router.post("/study/{kind}")
async def set_study(kind: Study, body: Sheet, room: Teaching) -> Json:
    await activities.set_study(room, body.plan(kind), body.sheet)
    return _describe(room)


@router.post("/tiles")
async def set_studio(room: Teaching, body: Studio | None = None) -> Json:
    await activities.switch_to(room, Activity("tiles", place=body.place if body else ""), "gallery")
    return _describe(room)


@router.get("/activity")
async def read_activity(room: Taught) -> Json:
    return _describe(room) | {"at_stake": activities.at_stake(room)}


@router.delete("/activity", status_code=204)
async def stop(room: Teaching) -> None:
    await activities.stop(room)


@router.put("/projector", status_code=204)
async def project(body: Projection, room: Teaching) -> None:
    if body.showing in ("match", "review"):
        live = (await room.matches.open(body.subject)).live
        if live.record.owner != room.code:
            raise NotFoundError(_("That game was not played in this class."))
        if body.showing == "review" and not live.match.over:
            raise WaterbugError(_("Finish the game first, and then look back over it."))
    elif body.showing == "chart" and body.subject:
        await charts.chart(room, body.subject)
    await room.change(showing=body.showing, subject=body.subject)


def _describe(room: OpenClass) -> Json:
    activity = room.lesson.activity
    return {
        "activity": activity.kind,
        "round": activity.round,
        "game": activity.game,
        "options": activity.options,
        "position": activity.position,
        "timer": timer(room),
        "matches": [
            {"id": key, "pupils": [seat.pupil for seat in live.record.seats]}
            for key, live in room.tables.matches.items()
        ],
    }
