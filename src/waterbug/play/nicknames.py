"""The names that seats are given in a class. Nobody types a name."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from waterbug.core.i18n import ENGLISH, N_, _, language, languages, use_language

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


def new_nickname(taken: Iterable[str]) -> str:
    """One of 320, which is more than a class can hold. It is kept in English."""
    used = set(map(_parts, taken))
    return secrets.choice([name for name, parts in _names(ENGLISH).items() if parts not in used])


def numbered(number: int, nickname: str) -> str:
    """How a child is shown at a board."""
    return _("#{number} {nickname}").format(number=number, nickname=translated(nickname))


def translated(name: str) -> str:
    """A nickname or a label, stored in any language, in the reader's."""
    return _translated(name, language())


@lru_cache(maxsize=20_000)
def _translated(name: str, _language: str) -> str:
    if parts := _parts(name):
        return _joined(*parts)
    found = re.fullmatch(r"\D*(\d+)\W+(.+)", name)
    return numbered(int(found[1]), found[2]) if found else name


def _joined(quality: str, creature: str) -> str:
    return _("{quality} {creature}").format(quality=_(quality), creature=_(creature))


def _parts(name: str) -> tuple[str, str] | None:
    if not name[:1].isalpha():
        return None  # No catalogue need be loaded to tell that this is no nickname.
    return next((_names(code)[name] for code in languages() if name in _names(code)), None)


@cache
def _names(code: str) -> dict[str, tuple[str, str]]:
    """Every nickname in a language, with its two words in English."""
    with use_language(code):
        return {_joined(*parts): parts for parts in product(_QUALITIES, _CREATURES)}
