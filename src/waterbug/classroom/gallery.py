"""A class's gallery of tessellations."""

from __future__ import annotations

import secrets
from functools import partial

from waterbug.core.i18n import N_, _
from waterbug.play.errors import NotFoundError
from waterbug.play.ports import DesignStore, JobRunner
from waterbug.store import hand_ins as stored
from waterbug.store.hand_ins import HandIn
from waterbug.tiles.export import Paper

from . import jobs
from .names import label
from .open_class import OpenClass
from .shelf import Shelf, check_open

DESIGNS = Shelf(
    stored=stored.DESIGNS,
    missing=N_("That design is not in the class gallery."),
    not_yours=N_("That design is somebody else’s."),
    you_have_most=N_("You have handed in {most} designs. Take one back to make room."),
    child_has_most=N_("That child has {most} designs here. Remove one first."),
    full=N_("The class gallery is full, with {most} designs."),
)


async def changed_for(classroom: OpenClass, owner: str) -> set[str]:
    """The ids of the copies whose originals their owner has changed since."""
    return await classroom.database.fetch(partial(stored.changed, classroom.code, owner))


async def picture(classroom: OpenClass, player: str, key: str) -> bytes | None:
    """A small PNG of a design, if the browser may look at it."""
    await DESIGNS.find(classroom, player, key)
    return await classroom.database.fetch(partial(stored.picture, classroom.code, key))


async def as_pdf(classroom: OpenClass, paper: Paper, runner: JobRunner) -> bytes:
    """A poster of each approved design."""
    approved = await classroom.database.fetch(partial(stored.approved_files, classroom.code))
    if not approved:
        raise NotFoundError(_("There is nothing to print until you have approved a design."))
    files = [(label(classroom.state.pupils[number]), file) for number, file in approved]
    return await runner.run(jobs.gallery_pdf, classroom.state.name, files, paper)


async def hand_in(
    classroom: OpenClass,
    player: str,
    owner: str,
    design: str,
    number: int | None,
    designs: DesignStore,
    runner: JobRunner,
) -> None:
    """Copy one of `owner`'s designs in. Drawing it is slow, so this makes its own change."""
    check_open(classroom)
    makers = [it.number for it in classroom.state.pupils_at(player) if number in (None, it.number)]
    found = await designs.load(owner, design)
    if not found or not makers:
        raise NotFoundError(_("That design is not in your gallery."))
    _revision, file = found
    title, png = await runner.run(jobs.title_and_thumbnail, file)
    # A new id, so that approving the picture on the teacher's screen cannot approve another.
    await classroom.change(_add, HandIn(secrets.token_hex(8), makers[0], design, title), file, png)


async def _add(classroom: OpenClass, item: HandIn, file: str, png: bytes) -> None:
    """It takes the place of any earlier copy."""
    items, code = await DESIGNS.everything(classroom), classroom.code
    earlier = [it for it in items if (it.pupil, it.design) == (item.pupil, item.design)]
    for copy in (it for it in earlier if not it.removed):
        if await classroom.database.fetch(partial(stored.file, code, copy.id)) == file:
            return  # Nothing is new, so it keeps its approval.
    await DESIGNS.add(classroom, item, earlier, file=file, picture=png)
