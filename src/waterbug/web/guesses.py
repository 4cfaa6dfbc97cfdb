"""The limits on wrong codes, cards, links and keys, which all the servers on a database share.

Past a limit a right guess is refused just as a wrong one is, or the refusal would be the answer.
But a school is one address, and must get in whatever one child there is up to. So a code that
has lately been used from an address always works from it. That tells a stranger nothing.
"""

from __future__ import annotations

import hmac
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import time

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import LimitError, StorageError
from waterbug.store import guesses as stored
from waterbug.store import shared_secrets
from waterbug.store.database import Database

from .senders import Sender
from .throttle import RateLimiter

TRIES_A_MINUTE = 10
"""From one browser."""
TRIES_OF_AN_ADDRESS, SECONDS_A_TRY = 300, 5
"""So many at once, and then one every so often: at codes, at keys, and at each class's secrets."""
KNOWN_SECONDS = 4 * 3600

_Marks = dict[str, float]
_Rule = Callable[..., None]
"""Given some marks and their names. It changes the marks, or raises `_Refused`."""


class _Refused(Exception):
    """Its argument says whether the limit is the browser's own."""


class GuessThrottle:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._marks: _Marks = {}
        """All of them with SQLite. With PostgreSQL these do while it is away."""
        self._salt = ""

    async def try_code(self, sender: Sender, code: str | None) -> None:
        """Count or refuse a try at a class's code. It is None if there is no such class."""
        names = sender.player, f"codes {sender.address}", f"{code} known {sender.address}"
        await self._apply(partial(_try, code is not None), names)

    async def try_secret(self, sender: Sender, kind: str, right: bool) -> None:
        """The same for anything else. Each `kind` is counted apart."""
        await self._apply(partial(_try, right), (sender.player, f"{kind} {sender.address}"))

    async def make_known(self, sender: Sender, code: str) -> None:
        """A class is being taught from an address, so its children will come from there."""
        if not _is_fresh(self._marks, name := f"{code} known {sender.address}"):
            await self._apply(_know, [name])
            _know(self._marks, name)

    async def _apply(self, rule: _Rule, names: Sequence[str]) -> None:
        try:
            if self._database.shared:
                with suppress(StorageError):
                    return await self._apply_to_stored(rule, names)
            rule(self._marks, *names)
        except _Refused as refusal:
            message = _("Too many wrong tries came from here. Check yours, and try in a minute.")
            if refusal.args[0]:
                message = _("Too many wrong tries: the limit is {most} a minute. Wait a moment.")
            raise LimitError(message.format(most=TRIES_A_MINUTE)) from None

    async def _apply_to_stored(self, rule: _Rule, names: Sequence[str]) -> None:
        if not self._salt:
            offer = secrets.token_hex()
            await self._database.commit(partial(shared_secrets.agree, "salt", offer))
            agreed = await self._database.fetch(partial(shared_secrets.load, "salt"))
            self._salt = agreed or offer
        hashed = [hmac.new(self._salt.encode(), it.encode(), "sha256").hexdigest() for it in names]
        # A refusal is only a read, so that a flood of them holds up nobody's move.
        marks = await self._database.fetch(partial(stored.load, hashed))
        before = dict(marks)
        rule(marks, *hashed)
        if marks == before and _is_fresh(marks, hashed[-1]):
            return  # So is a try at a known code.
        # Tries that came together are counted in turn, so that sending many at once gains nothing.
        refusals: list[_Refused] = []

        def in_turn(connection: sa.Connection) -> None:
            refusals.clear()
            try:
                rule(marks := stored.load(hashed, connection), *hashed)
                stored.save(marks, connection)
            except _Refused as refusal:  # Raising it here would undo others' commits too.
                refusals.append(refusal)

        await self._database.commit(in_turn)
        if refusals:
            raise refusals[0]


def _try(right: bool, marks: _Marks, browser: str, address: str, known: str = "") -> None:
    browsers = RateLimiter(TRIES_A_MINUTE, TRIES_A_MINUTE / 60, marks, time)
    addresses = RateLimiter(TRIES_OF_AN_ADDRESS, 1 / SECONDS_A_TRY, marks, time)
    if browsers.wait(browser):
        raise _Refused(True)
    if addresses.wait(address) and marks.get(known, 0) < time():
        raise _Refused(False)
    if not right:
        browsers.spend(browser)
        addresses.spend(address)
    elif known and not _is_fresh(marks, known):
        _know(marks, known)


def _know(marks: _Marks, name: str) -> None:
    now = time()
    for old in [old for old, until in marks.items() if until < now]:
        del marks[old]
    marks[name] = now + KNOWN_SECONDS


def _is_fresh(marks: _Marks, known: str) -> bool:
    """Whether a code will stay known for longer than a lesson."""
    return marks.get(known, 0) > time() + KNOWN_SECONDS * 3 / 4
