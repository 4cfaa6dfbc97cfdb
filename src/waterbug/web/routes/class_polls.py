"""Polls. A pupil's two routes have the form of a match's, so the same board serves for both."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, StrictBool, StrictInt

from waterbug.api.frames import Json
from waterbug.api.requests import MoveRequest
from waterbug.classroom import jobs, polls, verdicts
from waterbug.classroom.state import Stage
from waterbug.play.errors import StaleVersionError
from waterbug.web.classes import ballot
from waterbug.web.context import Player, Server
from waterbug.web.roles import Attended, Taught, Teaching

from .class_activities import Plan

router = APIRouter(prefix="/api/classes/{code}/poll")


class Vote(MoveRequest):
    number: StrictInt | None = None
    """Whose it is. By default, that of whoever at this device has waited longest."""


class Hand(BaseModel, extra="forbid"):
    move: str
    raised: StrictBool = True


class Reveal(BaseModel, extra="forbid"):
    stage: Stage


@router.post("")
async def start(body: Plan, room: Teaching) -> Json:
    await polls.start(room, body.plan("poll"))
    return await read(room)


@router.get("")
async def read(room: Taught) -> Json:
    return {
        "position": polls.question(room).position,
        "version": room.lesson.serial,
        "stage": room.lesson.activity.stage,
        "votes": polls.totals(room),
        "values": verdicts.read_moves(room.lesson.activity.values),
    }


@router.post("/hands", status_code=204)
async def count_hand(body: Hand, room: Teaching) -> None:
    await polls.count_hand(room, body.move, body.raised)


@router.post("/reveal")
async def reveal(body: Reveal, room: Taught, server: Server) -> Json:
    """The searching is done before the lock is taken, so that the class is not held up."""
    match, serial = polls.question(room), room.lesson.serial
    game, position = match.game, match.game.text(match.state, full=True)
    fields: dict[str, Any] = {"stage": body.stage, "values": {}}
    if body.stage != "voting" and not room.lesson.activity.places:
        fields["places"] = await server.jobs.run(jobs.places_of_moves, game, position)
    if body.stage == "values":
        solution = await server.jobs.run(jobs.solved_or_estimated, game, position)
        fields["values"] = verdicts.of_moves(solution)
    async with server.school.changing(room):
        await polls.advance(room, serial, **fields)
    return await read(room)


@router.get("/screen")
async def read_ballot(
    room: Attended,
    player: Player,
    picked: Annotated[str, Query(max_length=100)] = "",
    tall: bool = False,
) -> Json:
    return ballot.screen(room, player, picked, tall)


@router.post("/moves")
async def vote(body: Vote, room: Attended, server: Server, player: Player) -> Json:
    async with server.school.changing(room):
        if body.version != room.lesson.serial:
            raise StaleVersionError
        await polls.vote(room, player, body.move, body.number)
    return {"version": body.version}
