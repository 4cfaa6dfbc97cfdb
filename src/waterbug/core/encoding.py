"""Turning the bytes of somebody's file into text."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_ENCODINGS = ["utf_8", "cp1252"]
_ENCODINGS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_MAX_MESS = 3
"""Boards and JSON look like noise beside prose. This rules out little but text full of zeros."""


def decoded(data: bytes) -> CharsetMatch | None:
    """What has the text as its `str`, and an `encoding`. None if the bytes are not text."""
    from charset_normalizer import from_bytes  # It is slow to import, and seldom needed.

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MAX_MESS)
    # `best()` goes by language, and would garble a name such as “¡Ñandú!” that is sound UTF-8.
    return min(
        matches, key=lambda it: (it.encoding != "utf_8", it.encoding != "cp1252"), default=None
    )
