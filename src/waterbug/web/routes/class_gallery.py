"""A class's gallery of tessellations."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, Response
from pydantic import BaseModel, StrictInt

from waterbug.api.frames import Json
from waterbug.classroom import gallery, jobs
from waterbug.classroom.names import label
from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, NotAllowedError, NotFoundError
from waterbug.store import hand_ins
from waterbug.store.hand_ins import HandIn
from waterbug.tiles.export import Paper
from waterbug.web.context import Player, Server
from waterbug.web.roles import Attended, Entered, Taught, Teaching

from .classes import Approval, Words

router = APIRouter(prefix="/api/classes/{code}")


class Handing(BaseModel, extra="forbid"):
    design: Words
    """The id of one of this browser's saved designs."""
    number: StrictInt | None = None
    """Whose it is, when two children share the device."""


@router.get("/gallery")
async def list_designs(room: Entered, player: Player) -> list[Json]:
    fields = ("id", "pupil", "title", "approved")
    return [{f: getattr(it, f) for f in fields} for it in await gallery.seen_by(room, player)]


@router.post("/gallery", status_code=204)
async def hand_in(body: Handing, room: Attended, server: Server, player: Player) -> None:
    if not room.lesson.open:
        raise HaltedError(_("This class is not open now. Ask your teacher."))
    makers = [pupil for pupil in room.at(player) if body.number in (None, pupil.number)]
    found = await server.store.designs.load(player, body.design)
    if not found or not makers:
        raise NotFoundError(_("That design is not in this browser’s gallery."))
    _revision, file = found
    title, png = await server.jobs.run(jobs.title_and_thumbnail, file)
    async with server.school.changing(room):
        await gallery.hand_in(room, HandIn("", makers[0].number, body.design, title), file, png)


@router.get("/gallery.pdf")
async def print_gallery(room: Taught, server: Server, paper: Paper = "a4") -> Response:
    approved = await asyncio.to_thread(hand_ins.approved_files, server.database, room.code)
    if not approved:
        raise NotFoundError(_("There is nothing to print until you have approved a design."))
    files = [(label(room.pupils[number]), file) for number, file in approved]
    content = await server.jobs.run(jobs.gallery_pdf, room.name, files, paper)
    headers = {"Content-Disposition": f'attachment; filename="gallery-{room.code}.pdf"'}
    return Response(content, 200, headers, "application/pdf")


@router.get("/gallery/{key}.png")
async def picture(key: str, room: Entered, player: Player) -> Response:
    await gallery.find(room, player, key)
    png = await asyncio.to_thread(hand_ins.picture, room.database, room.code, key)
    return Response(png, 200, {"Cache-Control": "private, max-age=3600"}, "image/png")


@router.post("/gallery/{key}/approval", status_code=204)
async def approve(key: str, body: Approval, room: Teaching, player: Player) -> None:
    await gallery.approve(room, await gallery.find(room, player, key), body.approved)


@router.delete("/gallery/{key}", status_code=204)
async def remove(key: str, room: Entered, server: Server, player: Player) -> None:
    async with server.school.changing(room):
        item = await gallery.find(room, player, key)
        if player in room.teachers:
            await gallery.remove(room, item)
        elif room.pupils[item.pupil].player == player:
            await gallery.take_back(room, item)
        else:
            raise NotAllowedError(_("That design is somebody else’s."))


@router.post("/gallery/{key}/restore", status_code=204)
async def put_back(key: str, room: Teaching) -> None:
    await gallery.put_back(room, key)
