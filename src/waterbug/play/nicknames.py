"""The names that seats are given in a class. Nobody types a name."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from functools import lru_cache

from waterbug.core.i18n import N_, _, language

_QUALITIES = (
    *(N_("Brave"), N_("Bright"), N_("Calm"), N_("Clever"), N_("Curious"), N_("Daring")),
    *(N_("Eager"), N_("Gentle"), N_("Happy"), N_("Jolly"), N_("Kind"), N_("Lucky")),
    *(N_("Merry"), N_("Sunny"), N_("Swift"), N_("Wise")),
)
_CREATURES = (
    *(N_("Otter"), N_("Heron"), N_("Frog"), N_("Newt"), N_("Duck"), N_("Swan"), N_("Turtle")),
    *(N_("Minnow"), N_("Dragonfly"), N_("Tadpole"), N_("Trout"), N_("Crane"), N_("Firefly")),
    *(N_("Pelican"), N_("Salmon"), N_("Cricket"), N_("Puffin"), N_("Dolphin"), N_("Seal")),
    N_("Robin"),
)
_NICKNAMES = {f"{q} {creature}": (q, creature) for q in _QUALITIES for creature in _CREATURES}


def new_nickname(taken: Iterable[str]) -> str:
    """One of 320, which is more than a class can hold. It is kept in English."""
    return secrets.choice([*_NICKNAMES.keys() - taken])


def seat_name(number: int, nickname: str) -> str:
    """What is kept as the name of a child's seat."""
    return f"#{number} {nickname}"


def translated(name: str) -> str:
    """A nickname or the name of a seat, in the reader's language."""
    return _translated(name, language())


@lru_cache(maxsize=4096)
def _translated(name: str, _language: str) -> str:
    if name.startswith("#"):
        number, _space, nickname = name[1:].partition(" ")
        return _("#{number} {nickname}").format(number=number, nickname=translated(nickname))
    if name not in _NICKNAMES:
        return name
    quality, creature = _NICKNAMES[name]
    return _("{quality} {creature}").format(quality=_(quality), creature=_(creature))
