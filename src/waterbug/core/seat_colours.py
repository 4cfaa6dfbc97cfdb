"""Who has which colour, in a link or a record. It is only said where seat 1 is not Red."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .errors import OptionError
from .i18n import _
from .notation import joined, wholes

LINK_KEY = "colours"
_COMMENT = re.compile(r"\{\s*colours ([0-9, ]*)\}", re.IGNORECASE)


def write_colours(badges: Sequence[int]) -> str:
    """Each seat's badge, or nothing if they are in the usual order or are a class's numbers."""
    usual = [*range(1, len(badges) + 1)]
    return joined(badges) if [*badges] != usual == sorted(badges) else ""


def read_colours(text: str | None, seats: int) -> Sequence[int]:
    """The reverse of `write_colours`."""
    usual = tuple(range(1, seats + 1))
    badges = wholes(text.replace(" ", "")) if text else usual
    if not badges or tuple(sorted(badges)) != usual:
        message = _("The colours must give each number from 1 to {seats} once.")
        raise OptionError(message.format(seats=seats))
    return badges


def with_colours(record: str, badges: Sequence[int]) -> str:
    """A record with the colours in a closing comment, which other programs pass over."""
    colours = write_colours(badges)
    return f"{record} {{colours {colours}}}" if colours else record


def colours_in(record: str, seats: int) -> Sequence[int]:
    """Each seat's badge, as a record gives them."""
    found = _COMMENT.search(record)
    return read_colours(found[1] if found else None, seats)
