"""The design that each child is working on, drawn small for the teacher alone."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from waterbug.classroom import jobs
from waterbug.classroom.observation import Observation, Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError
from waterbug.store import thinking as stored
from waterbug.store.ownership import pupil_id
from waterbug.store.thinking import LatestDesign
from waterbug.tiles.design import title_of

from .background import detached
from .desks import Desk, Reason, is_quiet, numbers_at, progress_of, visit_to

REDRAW_SECONDS = 10.0
"""The studio saves after every piece, which is more often than a wall needs drawing."""
_CHALLENGES = "tile challenges"

_log = logging.getLogger(__name__)


class _Thumbnail(NamedTuple):
    version: str
    png: bytes | None
    """None if it could not be drawn."""
    drawn: float


@dataclass
class _Wall:
    thumbnails: dict[str, _Thumbnail] = field(default_factory=dict)
    """By owner."""
    drawing: asyncio.Task[None] | None = None


_walls: WeakKeyDictionary[OpenClass, _Wall] = WeakKeyDictionary()


class DesignTile(NamedTuple):
    desk: Desk
    title: str
    """Empty if they have no design."""
    version: str
    """Of its picture. Empty until there is one."""
    met: bool


@dataclass(frozen=True, kw_only=True)
class StudioObservation(Observation):
    tiles: Sequence[DesignTile]


async def observe_studio(
    classroom: OpenClass, desks: Sequence[Desk], challenge: str, began: float
) -> StudioObservation:
    query = partial(stored.latest_designs, [desk.owner for desk in desks])
    latest = {design.owner: design for design in await classroom.database.fetch(query)}
    ticks = await progress_of(classroom, desks, _CHALLENGES) if challenge else {}
    wall = _walls.setdefault(classroom, _Wall())
    if wall.drawing is None or wall.drawing.done():
        wall.drawing = detached(_redraw(classroom, [*latest.values()]))
    tiles = []
    visits: list[Visit] = []
    for desk in desks:
        design, done = latest.get(desk.owner), ticks.get((desk.owner, _CHALLENGES))
        if design is None and desk.where == "offline":
            continue
        met = bool(done and challenge in json.loads(done.text))
        drawn = wall.thumbnails.get(desk.owner) if design else None
        title = title_of(design.kind, design.name) if design else ""
        tiles.append(DesignTile(desk, title, drawn.version if drawn and drawn.png else "", met))
        visits += visit_to(desk, met, _reason(design.updated if design else 0, began, met))
    finished = numbers_at(tile.desk for tile in tiles if tile.met)
    return StudioObservation(visits=visits, finished=finished, tiles=tiles)


async def picture(classroom: OpenClass, number: int) -> bytes:
    """A PNG of a pupil's latest design, as it was at most `REDRAW_SECONDS` ago."""
    owner = pupil_id(classroom.code, classroom.state.pupil(number).number)
    latest = await classroom.database.fetch(partial(stored.latest_designs, [owner]))
    await _redraw(classroom, latest)
    if not (latest and (png := _walls[classroom].thumbnails[owner].png)):
        raise NotFoundError(_("That child has no design to show."))
    return png


async def _redraw(classroom: OpenClass, designs: Sequence[LatestDesign]) -> None:
    """One at a time, so that the children's own jobs are not kept waiting."""
    thumbnails = _walls.setdefault(classroom, _Wall()).thumbnails
    for design in designs:
        version, old = f"{design.id}-{design.revision}", thumbnails.get(design.owner)
        if old and (
            (old.png and old.version == version) or monotonic() - old.drawn < REDRAW_SECONDS
        ):
            continue
        png = None
        try:
            if file := await classroom.database.fetch(partial(stored.design_file, design.id)):
                _title, png = await classroom.service.jobs.run(jobs.title_and_thumbnail, file)
        except WaterbugError as error:
            _log.info("A design was not drawn: %s", error)
        finally:  # So that one which fails does not hold up the others.
            thumbnails[design.owner] = _Thumbnail(version, png, monotonic())


def _reason(updated: float, began: float, met: bool) -> Reason | None:
    if met:
        return 1, _("Has met the challenge. Ask why it works.")
    if not is_quiet(began, updated):
        return None
    if updated < began:
        return 6, _("Has not begun yet.")
    return 4, _("Has not changed their design for a while.")
