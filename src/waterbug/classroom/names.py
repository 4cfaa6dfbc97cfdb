"""Class codes and pupils' nicknames. Nobody types a name."""

from __future__ import annotations

import hashlib
import secrets
from typing import NamedTuple

from waterbug.play.nicknames import seat_name, translated
from waterbug.store.classes import Pupil

CODE_LETTERS = "CDFHJKMNPRTWXY3479"
"""No vowels, so no words; and none of 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V."""
CODE_LENGTH = 6
LONGEST_NAME = 80
"""Of a class."""


def new_code(length: int = CODE_LENGTH) -> str:
    """A code at random."""
    return "".join(secrets.choice(CODE_LETTERS) for _place in range(length))


def read_code(typed: str) -> str:
    """A code as a child might type it: any case, with spaces or a dash."""
    return "".join(filter(str.isalnum, typed.upper()))


def nickname(pupil: Pupil) -> str:
    """A child's nickname in the reader's language."""
    return translated(pupil.nickname)


def label(pupil: Pupil) -> str:
    """How a child is shown at a board."""
    return translated(seat_name(pupil.number, pupil.nickname))


class PrivateLink(NamedTuple):
    url: str
    secret: str
    stored: str


def new_private_link(origin: str, code: str) -> PrivateLink:
    """The secret comes after a #, so that it reaches no log and no other site."""
    secret = secrets.token_hex(16)
    return PrivateLink(f"{origin.rstrip('/')}/teach#{code}-{secret}", secret, link_pass(secret))


def link_pass(secret: str) -> str:
    """What is stored of a teacher's private link. No cookie hashes to it."""
    return "L" + hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:31]
