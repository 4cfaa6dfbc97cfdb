"""Numbers in letters that a child can copy."""

from __future__ import annotations

from hashlib import sha256

LETTERS = "23456789CDFHJKMNPRTVWXY"
"""No two look alike, and with no vowels they spell no words. Their number is prime."""
BASE = len(LETTERS)

LOOK_ALIKES = str.maketrans("BGSUZ", "865V2")
"""What a reader may take a handwritten one for."""


def spelled(number: int, length: int) -> str:
    """Its last so many digits."""
    return "".join(LETTERS[number // BASE**place % BASE] for place in reversed(range(length)))


def number_of(letters: str) -> int:
    return sum(LETTERS.index(it) * BASE**place for place, it in enumerate(reversed(letters)))


def digest(*words: str) -> int:
    return int.from_bytes(sha256(ascii(words).encode()).digest())
