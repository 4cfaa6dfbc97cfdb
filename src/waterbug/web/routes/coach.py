"""The coach's JSON routes for a live match."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query

from waterbug.api import coach
from waterbug.api.coach import MatchHintReply, OffersReply, PlyRequest
from waterbug.api.frames import BoardReply
from waterbug.api.review_view import ReviewReply
from waterbug.web.context import CurrentVisitor, Server
from waterbug.web.routing import json_router

router = json_router("/api/matches/{match_id}")


@router.get("/coach")
async def offers(server: Server, visitor: CurrentVisitor, match_id: str) -> OffersReply:
    return await coach.offers(server, visitor, match_id)


@router.post("/hint")
async def hint(server: Server, visitor: CurrentVisitor, match_id: str) -> MatchHintReply:
    return await coach.hint(server, visitor, match_id)


@router.get("/review")
async def review(server: Server, visitor: CurrentVisitor, match_id: str) -> ReviewReply:
    return await coach.review(server, visitor, match_id)


@router.get("/review/screen")
async def earlier_board(
    server: Server, visitor: CurrentVisitor, match_id: str, query: Annotated[PlyRequest, Query()]
) -> BoardReply:
    return await coach.earlier_board(server, visitor, match_id, query)
