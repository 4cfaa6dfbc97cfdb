"""The slow or drawn routes of votes. A pupil's have the form of a match's, so one board serves."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from waterbug.api.matches import MatchViewRequest
from waterbug.api.requests import Picked
from waterbug.classroom.activities.poll import PollActivity, PollReply, PollStage
from waterbug.classroom.activities.team import TeamActivity
from waterbug.web.classes.poll_screen import DrawnTip, PollScreen, drawn_tips, poll_screen
from waterbug.web.classes.team_screen import team_screen
from waterbug.web.context import AppServices, Player
from waterbug.web.roles import AsActiveTeacher, AsPupil, AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")


class PollStageRequest(BaseModel, extra="forbid"):
    stage: PollStage


@router.get("/poll")
async def read_poll(classroom: AsTeacher) -> PollReply:
    return PollActivity.of(classroom).describe(classroom)


@router.post("/poll/reveal")
async def reveal(
    body: PollStageRequest, classroom: AsActiveTeacher, services: AppServices
) -> PollReply:
    return await PollActivity.of(classroom).reveal(classroom, body.stage, services.jobs)


@router.get("/poll/screen")
async def read_screen(
    classroom: AsPupil, player: Player, picked: Picked = "", tall: bool = False
) -> PollScreen:
    return poll_screen(classroom, player, picked, tall)


@router.get("/team/screen")
async def read_team_screen(
    classroom: AsPupil, player: Player, view: Annotated[MatchViewRequest, Query()]
) -> PollScreen:
    return await team_screen(classroom, player, view.since, view.picked, view.tall)


@router.get("/poll/rules")
async def read_rules(classroom: AsPupil) -> list[DrawnTip]:
    return drawn_tips(PollActivity.latest(classroom).setup.rules)


@router.get("/team/rules")
async def read_team_rules(classroom: AsPupil) -> list[DrawnTip]:
    return drawn_tips(TeamActivity.latest(classroom).setup.rules)
