"""Holding each teacher's key to its share, so that no teacher can use up the host."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

import sqlalchemy as sa
from cachetools import TTLCache

from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, NotAllowedError
from waterbug.store import keys
from waterbug.store.database import Database
from waterbug.store.keys import TeacherKey

REMEMBERED_SECONDS = 60
_MOST_REMEMBERED = 20_000


class Shares:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._keys: TTLCache[str, TeacherKey | None]
        self._keys = TTLCache(_MOST_REMEMBERED, REMEMBERED_SECONDS)
        self._matches: TTLCache[str, Counter[str]] = TTLCache(_MOST_REMEMBERED, REMEMBERED_SECONDS)

    async def key_of(self, code: str) -> TeacherKey | None:
        """The key with which a class was made, as it was up to a minute ago."""
        try:
            return self._keys[code]
        except KeyError:
            key = self._keys[code] = await self._database.fetch(partial(keys.of_class, code))
            return key

    async def check_children(
        self, code: str, more: int, lessons: Callable[[], Iterable[OpenClass]]
    ) -> None:
        """Refuse more children in a class's lesson, if its key may not have them just now."""
        if self._keys.get(code):
            self._keys.pop(code, None)
        if not (key := await self.key_of(code)):
            return
        _check_not_withdrawn(key)
        theirs = (len(it.state.members) for it in lessons() if it.code in key.codes)
        if sum(theirs) + more > key.share.children:
            message = _(
                "One teacher’s open lessons can have {most:,} children in all. "
                "The teacher can end another lesson, or ask whoever runs Waterbug."
            )
            raise LimitError(message.format(most=key.share.children))

    async def count_matches(self, key: TeacherKey, more: int) -> None:
        """Count new matches against a key, or refuse them."""
        if (count := self._matches.get(key.label)) is None:
            stored = await self._database.fetch(partial(keys.count_matches, key))
            count = self._matches.setdefault(key.label, Counter(stored=stored))
        if count.total() + more > key.share.matches:
            message = _(
                "One teacher’s classes can keep {most:,} games in all. "
                "The teacher can delete an old class, or ask whoever runs Waterbug."
            )
            raise LimitError(message.format(most=key.share.matches))
        count["since"] += more


def add_class(typed: str, code: str, connection: sa.Connection) -> None:
    """Count a class against a key, in the transaction that makes it."""
    if not (key := keys.typed_as(typed, connection)):
        raise wrong_key()
    _check_not_withdrawn(key)
    if len(key.codes) >= key.share.classes:
        message = _(
            "Your key has as many classes as it may: {most:,}. "
            "Delete an old one, or ask whoever runs Waterbug."
        )
        raise LimitError(message.format(most=key.share.classes))
    keys.add_class(key.label, code, connection)


def needs_key() -> NotAllowedError:
    return NotAllowedError(
        _("Making a class from here takes the teacher’s key. Ask whoever runs Waterbug.")
    )


def wrong_key() -> NotAllowedError:
    return NotAllowedError(_("That key is not right. Check it, or ask whoever runs Waterbug."))


def _check_not_withdrawn(key: TeacherKey) -> None:
    if key.withdrawn:
        raise NotAllowedError(
            _("The teacher’s key has been withdrawn. All work is kept. Ask whoever runs Waterbug.")
        )
