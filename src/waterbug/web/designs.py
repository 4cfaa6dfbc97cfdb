"""Dependencies that read a design, in a thread: a file may be large."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import Depends, Request

from waterbug.api import designs
from waterbug.tiles.design import Design
from waterbug.tiles.reader import parse_design, read_design

from .context import AppServices, Owner


async def _sent(request: Request) -> Design:
    return await asyncio.to_thread(read_design, await request.body())


async def _stored(services: AppServices, player: Owner, key: str) -> tuple[int, Design]:
    revision, file = await designs.load(services, player, key)
    return revision, await asyncio.to_thread(parse_design, file)


SentDesign = Annotated[Design, Depends(_sent)]
StoredDesign = Annotated[tuple[int, Design], Depends(_stored)]
"""The revision and content of the player's design whose id is `key` in the path."""
