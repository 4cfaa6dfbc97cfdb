"""A class's gallery of tessellations. The class sees only what the teacher has approved."""

from __future__ import annotations

import asyncio
import secrets
from time import monotonic

from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, NotFoundError
from waterbug.store import hand_ins as stored
from waterbug.store.hand_ins import HandIn, Removal

from .open_class import OpenClass

MOST_EACH = 3
MOST_IN_A_CLASS = 120
# What the teacher removes can be put back for this long, if it is among the last few.
PUT_BACK_SECONDS = 600
MOST_TO_PUT_BACK = 10


async def everything(room: OpenClass) -> list[HandIn]:
    """All that has been handed in, approved or not."""
    return [it for it in await _with_removed(room) if not it.removal]


async def seen_by(room: OpenClass, player: str) -> list[HandIn]:
    """What a browser may look at."""
    return [it for it in await everything(room) if it.approved or _is_for(room, player, it)]


async def listed_for(room: OpenClass, player: str) -> list[HandIn]:
    """For a gallery page: also what has just been removed, and which originals have changed."""
    changed = await asyncio.to_thread(stored.changed, room.database, room.code, player)
    return [
        it._replace(changed=it.id in changed)
        for it in await _with_removed(room)
        if (it.approved and not it.removal) or _is_for(room, player, it)
    ]


async def find(room: OpenClass, player: str, key: str) -> HandIn:
    """One design, if the browser may look at it."""
    for item in await seen_by(room, player):
        if item.id == key:
            return item
    raise NotFoundError(_("That design is not in the class gallery."))


async def hand_in(room: OpenClass, item: HandIn, file: str, png: bytes) -> None:
    """Add a design, in place of any earlier copy of it. The caller holds the class's lock."""
    items = await _with_removed(room)
    earlier = [it for it in items if (it.pupil, it.design) == (item.pupil, item.design)]
    for copy in (it for it in earlier if not it.removal):
        row = await asyncio.to_thread(stored.row_of, room.database, room.code, copy.id)
        if row["file"] == file:  # Nothing is new, so it keeps its approval.
            return
    kept = [it for it in items if it not in earlier]
    full = _("You have handed in {most} designs. Take one back to make room.")
    _check_room(kept, item.pupil, full)
    # A new id, so that approving the picture on the teacher's screen cannot approve another.
    item = item._replace(id=secrets.token_hex(8))
    removals = (stored.remove(room.code, it.id) for it in earlier)
    await room.database.commit(*removals, stored.add(room.code, item, file, png))
    _show(room, [*kept, item])


async def approve(room: OpenClass, item: HandIn, approved: bool) -> None:
    """Show a design to the class, or hide it. The caller holds the class's lock."""
    await room.database.commit(stored.set_approved(room.code, item.id, approved))
    await _show_changed(room, item._replace(approved=approved))


async def take_back(room: OpenClass, item: HandIn) -> None:
    """A pupil takes a design out of the gallery. The caller holds the class's lock."""
    await room.database.commit(stored.remove(room.code, item.id))
    _show(room, [it for it in await _with_removed(room) if it.id != item.id])


async def remove(room: OpenClass, item: HandIn) -> None:
    """The teacher removes a design, and may put it back. The caller holds the class's lock."""
    row = await asyncio.to_thread(stored.row_of, room.database, room.code, item.id)
    await room.database.commit(stored.remove(room.code, item.id))
    await _show_changed(room, item._replace(removal=Removal(monotonic(), row)))


async def put_back(room: OpenClass, key: str) -> None:
    """Undo a removal. The caller holds the class's lock."""
    items = await _with_removed(room)
    item = next((it for it in items if it.id == key), None)
    if not item:
        raise NotFoundError(_("It is too late to put it back. The child can hand it in again."))
    if item.removal:
        _check_room(items, item.pupil, _("That child has {most} designs here. Remove one first."))
        await room.database.commit(stored.add_row(item.removal.row))
        await _show_changed(room, item._replace(removal=None))


async def _with_removed(room: OpenClass) -> list[HandIn]:
    if room.hand_ins is None:
        read = await asyncio.to_thread(stored.of_class, room.database, room.code)
        room.hand_ins = read if room.hand_ins is None else room.hand_ins
    latest = sorted((it.removal.when for it in room.hand_ins if it.removal), reverse=True)
    since = max([monotonic() - PUT_BACK_SECONDS, *latest[MOST_TO_PUT_BACK:]])
    room.hand_ins = [it for it in room.hand_ins if not it.removal or it.removal.when > since]
    return room.hand_ins


def _is_for(room: OpenClass, player: str, item: HandIn) -> bool:
    """Whether a browser is the teacher's, or the maker's."""
    return player in room.teachers or any(item.pupil == p.number for p in room.at(player))


def _check_room(items: list[HandIn], pupil: int, too_many_each: str) -> None:
    makers = [it.pupil for it in items if not it.removal]
    if makers.count(pupil) >= MOST_EACH:
        raise LimitError(too_many_each.format(most=MOST_EACH))
    if len(makers) >= MOST_IN_A_CLASS:
        message = _("The class gallery is full, with {most} designs.")
        raise LimitError(message.format(most=MOST_IN_A_CLASS))


async def _show_changed(room: OpenClass, item: HandIn) -> None:
    _show(room, [item if it.id == item.id else it for it in await _with_removed(room)])


def _show(room: OpenClass, items: list[HandIn]) -> None:
    room.hand_ins = items
    room.touch()
