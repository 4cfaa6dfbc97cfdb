"""Where children hand things in. The class sees only what the teacher has approved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from time import time
from typing import Generic

from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError, LimitError, NotAllowedError, NotFoundError
from waterbug.store.hand_ins import HandInTable, Item

from .open_class import OpenClass

MOST_EACH = 3
MOST_IN_A_CLASS = 120
# What the teacher removes can be put back for this long, if it is among the last few.
PUT_BACK_SECONDS = 600
MOST_TO_PUT_BACK = 10


@dataclass(frozen=True, kw_only=True)
class Shelf(Generic[Item]):
    """One kind of thing. The other fields are its refusals, marked with `N_`."""

    stored: HandInTable[Item]
    missing: str
    not_yours: str
    you_have_most: str
    child_has_most: str
    full: str

    async def everything(self, classroom: OpenClass) -> list[Item]:
        """With what can still be put back."""
        items = await classroom.read(self.stored.of_class)
        return [it for it in items if not it.removed or it.removed > time() - PUT_BACK_SECONDS]

    async def listed_for(self, classroom: OpenClass, player: str) -> list[Item]:
        """What the class may see, and all that is a browser's own, even if just removed."""
        items, state = await self.everything(classroom), classroom.state
        if player in state.teachers:
            return items
        own = [pupil.number for pupil in state.pupils_at(player)]
        return [it for it in items if (it.approved and not it.removed) or it.pupil in own]

    async def seen_by(self, classroom: OpenClass, player: str = "") -> list[Item]:
        """What a browser may look at. With no player, what the whole class may."""
        return [it for it in await self.listed_for(classroom, player) if not it.removed]

    async def find(self, classroom: OpenClass, player: str, key: str) -> Item:
        for item in await self.seen_by(classroom, player):
            if item.id == key:
                return item
        raise NotFoundError(_(self.missing))

    async def add(
        self, classroom: OpenClass, item: Item, earlier: Sequence[Item], **columns: object
    ) -> None:
        """It takes the place of the `earlier` ones."""
        staying = [it for it in await self.everything(classroom) if it not in earlier]
        self._check_space(staying, item, self.you_have_most)
        adding = self.stored.add(classroom.code, item, **columns)
        await classroom.save(classroom.state, self.stored.delete(classroom.code, earlier), adding)

    async def approve(self, classroom: OpenClass, teacher: str, key: str, approved: bool) -> None:
        """Show something to the class, or hide it."""
        await self.find(classroom, teacher, key)
        marking = self.stored.update(classroom.code, key, approved=approved)
        await classroom.save(classroom.state, marking)

    async def remove(self, classroom: OpenClass, player: str, key: str) -> None:
        """A teacher removes something, and may put it back. Its maker takes it back for good."""
        item, state = await self.find(classroom, player, key), classroom.state
        if player in state.teachers:
            removed = [it for it in await self.everything(classroom) if it.removed]
            older = sorted(removed, key=lambda it: -(it.removed or 0))[MOST_TO_PUT_BACK - 1 :]
            marking = self.stored.update(state.code, key, removed=time())
            await classroom.save(state, marking, self.stored.delete(state.code, older))
        elif item.pupil and state.pupils[item.pupil].player == player:
            await classroom.save(state, self.stored.delete(state.code, [item]))
        else:
            raise NotAllowedError(_(self.not_yours))

    async def put_back(self, classroom: OpenClass, key: str) -> None:
        """Undo a removal."""
        items = await self.everything(classroom)
        if not (item := next((it for it in items if it.id == key), None)):
            message = _("It is too late to put it back. The child can hand it in again.")
            raise NotFoundError(message)
        if item.removed:
            self._check_space(items, item, self.child_has_most)
            marking = self.stored.update(classroom.code, key, removed=None)
            await classroom.save(classroom.state, marking)

    def _check_space(self, items: Sequence[Item], new: Item, too_many_each: str) -> None:
        makers = [it.pupil for it in items if not it.removed]
        if new.pupil and makers.count(new.pupil) >= MOST_EACH:
            raise LimitError(_(too_many_each).format(most=MOST_EACH))
        if len(makers) >= MOST_IN_A_CLASS:
            raise LimitError(_(self.full).format(most=MOST_IN_A_CLASS))


def check_open(classroom: OpenClass) -> None:
    """Children hand in only during a lesson."""
    if not classroom.state.open:
        raise HaltedError(_("This class is not open now. Ask your teacher."))
