"""The routes that designs and invented games share, once they are handed in."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, StrictBool

from waterbug.classroom.shelf import Shelf
from waterbug.web.context import Player
from waterbug.web.roles import AsActiveTeacher, AsMember


class HandInApproval(BaseModel, extra="forbid"):
    approved: StrictBool


def add_shelf_routes(router: APIRouter, path: str, shelf: Shelf[Any]) -> None:
    @router.post(f"{path}/{{key}}/approval", status_code=204)
    async def approve(
        key: str, body: HandInApproval, classroom: AsActiveTeacher, player: Player
    ) -> None:
        await classroom.change(shelf.approve, player, key, body.approved)

    @router.delete(f"{path}/{{key}}", status_code=204)
    async def remove(key: str, classroom: AsMember, player: Player) -> None:
        await classroom.change(shelf.remove, player, key)

    @router.post(f"{path}/{{key}}/restore", status_code=204)
    async def put_back(key: str, classroom: AsActiveTeacher) -> None:
        await classroom.change(shelf.put_back, key)
