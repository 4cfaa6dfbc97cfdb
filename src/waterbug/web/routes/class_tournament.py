"""A tournament's routes, but for starting one. They work whatever the class is doing."""

from typing import Annotated

from fastapi import Body
from pydantic import BaseModel

from waterbug.classroom.activities import tournament
from waterbug.classroom.activities.tournament import replies
from waterbug.classroom.activities.tournament.replies import ClubReply, TournamentReply
from waterbug.classroom.activities.tournament.seating import Screen
from waterbug.web.roles import AsActiveTeacher, AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")


class EndRoundRequest(BaseModel, extra="forbid"):
    force: bool = False
    """Games that are not finished are cut short."""


class ResumeRequest(BaseModel, extra="forbid"):
    showing: Screen | None = None


EndRound = Annotated[EndRoundRequest, Body(default_factory=EndRoundRequest)]


@router.get("/tournament")
async def read_tournament(classroom: AsTeacher) -> TournamentReply:
    return replies.describe(classroom, await tournament.current_tournament(classroom))


@router.post("/tournament/rounds")
async def next_round(classroom: AsActiveTeacher, body: EndRound) -> TournamentReply:
    return await classroom.change(tournament.next_round, body.force)


@router.post("/tournament/finish")
async def finish(classroom: AsActiveTeacher, body: EndRound) -> TournamentReply:
    return await classroom.change(tournament.finish, body.force)


@router.post("/tournament/resume")
async def resume(
    classroom: AsActiveTeacher, body: Annotated[ResumeRequest, Body(default_factory=ResumeRequest)]
) -> TournamentReply:
    return await classroom.change(tournament.resume, body.showing)


@router.get("/club")
async def read_club(classroom: AsTeacher) -> ClubReply:
    return replies.describe_club(classroom, await tournament.current_club(classroom))


@router.delete("/club/ladder", status_code=204)
async def clear_ladder(classroom: AsActiveTeacher) -> None:
    await classroom.change(tournament.clear_ladder)
