"""Class codes and pupils' nicknames. Nobody types a name."""

from __future__ import annotations

import hashlib
import re
import secrets
from collections.abc import Container, Iterable
from functools import cache
from itertools import product

from waterbug.core.i18n import ENGLISH, N_, _, languages, use_language
from waterbug.store.classes import Pupil

CODE_LETTERS = "CDFHJKMNPRTWXY3479"
"""No vowels, so no words; and none of 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V."""
CODE_LENGTH = 6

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


def new_code(taken: Container[str]) -> str:
    """A code that no class has."""
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))
        if code not in taken:
            return code


def read_code(typed: str) -> str:
    """A code as a child might type it: any case, with spaces or a dash."""
    return "".join(filter(str.isalnum, typed.upper()))


def new_nickname(taken: Iterable[str]) -> str:
    """One of 320, which is more than a class can hold. It is kept in English."""
    used = set(map(_parts, taken))
    return secrets.choice([name for name, parts in _names(ENGLISH).items() if parts not in used])


def nickname(pupil: Pupil) -> str:
    """A child's nickname in the reader's language."""
    return translated(pupil.nickname)


def label(pupil: Pupil) -> str:
    """How a child is shown at a board."""
    return _("#{number} {nickname}").format(number=pupil.number, nickname=nickname(pupil))


def translated(name: str) -> str:
    """A nickname or a label, stored in any language, in the reader's."""
    if parts := _parts(name):
        return _joined(*parts)
    numbered = re.fullmatch(r"\D*(\d+)\W+(.+)", name)
    return label(Pupil(int(numbered[1]), numbered[2], None)) if numbered else name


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


def link_pass(secret: str) -> str:
    """What is stored of a teacher's private link. No cookie hashes to it."""
    return "L" + hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:31]
