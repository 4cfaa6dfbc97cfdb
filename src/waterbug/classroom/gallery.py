"""A class's gallery of tessellations. The class sees only what the teacher has approved."""

from __future__ import annotations

import secrets
from functools import partial
from time import time

from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, LimitError, NotAllowedError, NotFoundError
from waterbug.play.ports import DesignStore, JobRunner
from waterbug.store import hand_ins as stored
from waterbug.store.hand_ins import HandIn
from waterbug.tiles.export import Paper

from . import jobs
from .names import label
from .open_class import OpenClass

MOST_EACH = 3
MOST_IN_A_CLASS = 120
# What the teacher removes can be put back for this long, if it is among the last few.
PUT_BACK_SECONDS = 600
MOST_TO_PUT_BACK = 10


async def listed_for(classroom: OpenClass, player: str) -> list[HandIn]:
    """What the class may see, and all that is a browser's own, even if just removed."""
    items, state = await _everything(classroom), classroom.state
    if player in state.teachers:
        return items
    own = [pupil.number for pupil in state.pupils_at(player)]
    return [it for it in items if (it.approved and not it.removed) or it.pupil in own]


async def seen_by(classroom: OpenClass, player: str) -> list[HandIn]:
    """What a browser may look at. With no player, what the whole class may."""
    return [it for it in await listed_for(classroom, player) if not it.removed]


async def changed_for(classroom: OpenClass, owner: str) -> set[str]:
    """The ids of the copies whose originals their owner has changed since."""
    return await classroom.database.fetch(partial(stored.changed, classroom.code, owner))


async def picture(classroom: OpenClass, player: str, key: str) -> bytes | None:
    """A small PNG of a design, if the browser may look at it."""
    await _find(classroom, player, key)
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
    if not classroom.state.open:
        raise HaltedError(_("This class is not open now. Ask your teacher."))
    makers = [it.number for it in classroom.state.pupils_at(player) if number in (None, it.number)]
    found = await designs.load(owner, design)
    if not found or not makers:
        raise NotFoundError(_("That design is not in your gallery."))
    _revision, file = found
    title, png = await runner.run(jobs.title_and_thumbnail, file)
    # A new id, so that approving the picture on the teacher's screen cannot approve another.
    await classroom.change(_add, HandIn(secrets.token_hex(8), makers[0], design, title), file, png)


async def approve(classroom: OpenClass, teacher: str, key: str, approved: bool) -> None:
    """Show a design to the class, or hide it."""
    await _find(classroom, teacher, key)
    await classroom.save(classroom.state, stored.update(classroom.code, key, approved=approved))


async def remove(classroom: OpenClass, player: str, key: str) -> None:
    """A teacher removes a design, and may put it back. Its maker takes it back for good."""
    item, state = await _find(classroom, player, key), classroom.state
    if player in state.teachers:
        removed = [it for it in await _everything(classroom) if it.removed]
        older = sorted(removed, key=lambda it: -(it.removed or 0))[MOST_TO_PUT_BACK - 1 :]
        marking = stored.update(state.code, key, removed=time())
        await classroom.save(state, marking, stored.delete(state.code, older))
    elif state.pupils[item.pupil].player == player:
        await classroom.save(state, stored.delete(state.code, [item]))
    else:
        raise NotAllowedError(_("That design is somebody else’s."))


async def put_back(classroom: OpenClass, key: str) -> None:
    """Undo a removal."""
    items = await _everything(classroom)
    if not (item := next((it for it in items if it.id == key), None)):
        raise NotFoundError(_("It is too late to put it back. The child can hand it in again."))
    if item.removed:
        _check_space(items, item.pupil, _("That child has {most} designs here. Remove one first."))
        await classroom.save(classroom.state, stored.update(classroom.code, key, removed=None))


async def _add(classroom: OpenClass, item: HandIn, file: str, png: bytes) -> None:
    """It takes the place of any earlier copy."""
    items, code = await _everything(classroom), classroom.code
    earlier = [it for it in items if (it.pupil, it.design) == (item.pupil, item.design)]
    for copy in (it for it in earlier if not it.removed):
        if await classroom.database.fetch(partial(stored.file, code, copy.id)) == file:
            return  # Nothing is new, so it keeps its approval.
    full = _("You have handed in {most} designs. Take one back to make room.")
    _check_space([it for it in items if it not in earlier], item.pupil, full)
    adding = stored.add(code, item, file, png)
    await classroom.save(classroom.state, stored.delete(code, earlier), adding)


async def _everything(classroom: OpenClass) -> list[HandIn]:
    items = await classroom.read(stored.of_class)
    return [it for it in items if not it.removed or it.removed > time() - PUT_BACK_SECONDS]


async def _find(classroom: OpenClass, player: str, key: str) -> HandIn:
    for item in await seen_by(classroom, player):
        if item.id == key:
            return item
    raise NotFoundError(_("That design is not in the class gallery."))


def _check_space(items: list[HandIn], pupil: int, too_many_each: str) -> None:
    makers = [it.pupil for it in items if not it.removed]
    if makers.count(pupil) >= MOST_EACH:
        raise LimitError(too_many_each.format(most=MOST_EACH))
    if len(makers) >= MOST_IN_A_CLASS:
        message = _("The class gallery is full, with {most} designs.")
        raise LimitError(message.format(most=MOST_IN_A_CLASS))
