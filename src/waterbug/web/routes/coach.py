"""The coach's JSON routes for a live match."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query

from waterbug.api import coach
from waterbug.api.coach import MatchHintReply, OffersReply, PlyRequest
from waterbug.api.frames import BoardReply
from waterbug.api.review_view import OutlineReply, ReviewReply
from waterbug.web.context import AppServices, CurrentVisitor
from waterbug.web.routing import json_router

router = json_router("/api/matches/{match_id}")


@router.get("/coach")
async def offers(services: AppServices, visitor: CurrentVisitor, match_id: str) -> OffersReply:
    return await coach.offers(services, visitor, match_id)


@router.post("/hint")
async def hint(services: AppServices, visitor: CurrentVisitor, match_id: str) -> MatchHintReply:
    return await coach.hint(services, visitor, match_id)


@router.get("/review")
async def review(services: AppServices, visitor: CurrentVisitor, match_id: str) -> ReviewReply:
    return await coach.review(services, visitor, match_id)


@router.get("/review/outline")
async def outline(services: AppServices, visitor: CurrentVisitor, match_id: str) -> OutlineReply:
    return await coach.review_outline(services, visitor, match_id)


@router.get("/review/screen")
async def earlier_board(
    services: AppServices,
    visitor: CurrentVisitor,
    match_id: str,
    query: Annotated[PlyRequest, Query()],
) -> BoardReply:
    return await coach.earlier_board(services, visitor, match_id, query)
