"""A class's gallery of tessellations."""

from __future__ import annotations

from typing import Annotated

from fastapi import Response
from pydantic import BaseModel, Field, StrictInt
from typing_extensions import TypedDict

from waterbug.classroom import gallery
from waterbug.tiles.export import Paper
from waterbug.web.classes.shelves import add_shelf_routes
from waterbug.web.context import AppServices, Owner, Player
from waterbug.web.roles import AsMember, AsPupil, AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")


class HandInRequest(BaseModel, extra="forbid"):
    design: Annotated[str, Field(max_length=80)]
    """The id of one of the pupil's saved designs."""
    number: StrictInt | None = None
    """Whose it is, when two children share the device."""


class HandInReply(TypedDict):
    id: str
    pupil: int
    title: str
    approved: bool


@router.get("/gallery")
async def list_designs(classroom: AsMember, player: Player) -> list[HandInReply]:
    return [
        {"id": item.id, "pupil": item.pupil, "title": item.title, "approved": item.approved}
        for item in await gallery.DESIGNS.seen_by(classroom, player)
    ]


@router.post("/gallery", status_code=204)
async def hand_in(
    body: HandInRequest, classroom: AsPupil, services: AppServices, player: Player, owner: Owner
) -> None:
    designs, jobs = services.store.designs, services.jobs
    await gallery.hand_in(classroom, player, owner, body.design, body.number, designs, jobs)


@router.get("/gallery.pdf")
async def print_gallery(
    classroom: AsTeacher, services: AppServices, paper: Paper = "a4"
) -> Response:
    content = await gallery.as_pdf(classroom, paper, services.jobs)
    headers = {"Content-Disposition": f'attachment; filename="gallery-{classroom.code}.pdf"'}
    return Response(content, 200, headers, "application/pdf")


@router.get("/gallery/{key}.png")
async def picture(key: str, classroom: AsMember, player: Player) -> Response:
    png = await gallery.picture(classroom, player, key)
    return Response(png, 200, {"Cache-Control": "private, max-age=3600"}, "image/png")


add_shelf_routes(router, "/gallery", gallery.DESIGNS)
