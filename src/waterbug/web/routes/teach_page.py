"""The Teach page: a teacher's classes, and for the data folder's owner every class and backup."""

from __future__ import annotations

import asyncio
from datetime import date

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from waterbug.classroom.names import LONGEST_NAME
from waterbug.store import classes
from waterbug.store.snapshot import backups_of
from waterbug.web.context import AppServices, page
from waterbug.web.roles import is_owner

router = APIRouter()


@router.get("/teach")
async def teach(request: Request, services: AppServices) -> Response:
    """With a lesson or activity in its query, this goes on to a class, making one if need be."""
    hosting, query, database = services.hosting, request.url.query, services.database
    owner = await is_owner(request, services)
    restores = owner and not database.shared
    if owner:
        taught = await database.fetch(classes.headers)
    else:
        taught = await services.classes.taught_by(request.state.player)
    wanted = bool({"game", "activity", "lesson"} & request.query_params.keys())
    likely = [header for header in taught if header.open] or taught
    if wanted and len(likely) == 1:
        return RedirectResponse(f"/teach/{likely[0].code}?{query}", 303)
    at_the_computer = hosting.at_the_computer(request)
    # A link on another site must not make a class, which opens the laptop to the network.
    from_here = request.headers.get("sec-fetch-site") in ("same-origin", "none")
    return page(
        "classroom/teach.html",
        classes=[(header, date.fromtimestamp(header.used).isoformat()) for header in taught],
        query=f"?{query}" if wanted else "",
        at_once=wanted and not taught and at_the_computer and from_here,
        needs_key=not at_the_computer,
        laptop=hosting.lan_listener is not None,
        longest_name=LONGEST_NAME,
        days=hosting.keep_days,
        owner=owner,
        shared=database.shared,
        restores=restores,
        backups=await asyncio.to_thread(backups_of(database).with_contents) if restores else [],
        gone="gone" in request.query_params,
        restored="restored" in request.query_params,
    )
