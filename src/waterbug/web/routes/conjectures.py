"""The JSON routes of a child's rule."""

from __future__ import annotations

from waterbug.api import conjectures
from waterbug.api.conjectures import ProofReply, RuleGameReply, RuleRequest, RuleView, VerdictReply
from waterbug.classroom.thinking import recording
from waterbug.web.context import AppServices, CurrentPupil, CurrentVisitor
from waterbug.web.routing import json_router

router = json_router("/api/conjectures")


@router.post("/view")
async def view(body: RuleRequest) -> RuleView:
    return conjectures.view(body)


@router.post("/test")
async def judge(
    services: AppServices, visitor: CurrentVisitor, pupil: CurrentPupil, body: RuleRequest
) -> VerdictReply:
    verdict = await conjectures.judge(services, visitor, body)
    if pupil:
        await recording.note_rule(services.database, pupil, body, verdict["holds"])
    return verdict


@router.post("/play")
async def play(services: AppServices, visitor: CurrentVisitor, body: RuleRequest) -> RuleGameReply:
    return await conjectures.play(services, visitor, body)


@router.post("/proof")
async def prove(services: AppServices, visitor: CurrentVisitor, body: RuleRequest) -> ProofReply:
    return await conjectures.prove(services, visitor, body)
