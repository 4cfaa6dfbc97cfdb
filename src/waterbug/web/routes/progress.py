"""The JSON routes of a player's progress."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query

from waterbug.api import progress
from waterbug.api.progress import ProgressReply, ProgressRequest, TopicRequest
from waterbug.web.context import AppServices, Owner
from waterbug.web.routing import json_router

router = json_router("/api/progress")


@router.get("")
async def read(
    services: AppServices, player: Owner, query: Annotated[TopicRequest, Query()]
) -> ProgressReply:
    return await progress.read(services, player, query)


@router.patch("", status_code=204)
async def change(services: AppServices, player: Owner, body: ProgressRequest) -> None:
    await progress.change(services, player, body)
