"""The teacher's side of the roll call and of pupils' cards."""

from __future__ import annotations

from pydantic import BaseModel, StrictInt
from typing_extensions import TypedDict

from waterbug.classroom import cards, roll_call, roster
from waterbug.web.roles import AsActiveTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")


class AdmissionRequest(BaseModel, extra="forbid"):
    numbers: list[StrictInt] | None = None
    """Those on the teacher's screen, so that a claim made since is not let in unseen."""


class AdmissionReply(TypedDict):
    admitted: list[int]


class CardReply(TypedDict):
    number: int
    card: str | None


@router.post("/roll-call", status_code=204)
async def call_roll(classroom: AsActiveTeacher) -> None:
    await classroom.change(roll_call.call)


@router.post("/roll-call/admissions")
async def admit(classroom: AsActiveTeacher, body: AdmissionRequest | None = None) -> AdmissionReply:
    admitted = await classroom.change(roll_call.admit, body.numbers if body else None)
    await classroom.change(roster.seat_latecomers)
    return {"admitted": admitted}


@router.post("/cards")
async def issue_cards(classroom: AsActiveTeacher) -> list[CardReply]:
    await classroom.change(cards.issue)
    return [{"number": pupil.number, "card": pupil.card} for pupil in classroom.state.members]


@router.delete("/cards", status_code=204)
async def replace_cards(classroom: AsActiveTeacher) -> None:
    await classroom.change(cards.renew, list(classroom.state.pupils))


@router.delete("/pupils/{number}/card", status_code=204)
async def replace_card(number: int, classroom: AsActiveTeacher) -> None:
    await classroom.change(cards.renew, [number])
