"""Numbers in letters that a child can copy."""

from __future__ import annotations

from hashlib import sha256

LETTERS = "23456789CDFHJKMNPQRTWXY"
"""None looks like another, or like two together (as W does VV), and with no vowels they spell no
words. Their number is prime."""
BASE = len(LETTERS)

_LOOK_ALIKES = str.maketrans("BGSVZO0", "865Y2QQ")


def as_meant(written: str) -> str:
    """With what a reader may take a handwritten letter for put right."""
    return written.upper().replace("VV", "W").translate(_LOOK_ALIKES)


def spelled(number: int, length: int) -> str:
    """Its last so many digits."""
    return "".join(LETTERS[number // BASE**place % BASE] for place in reversed(range(length)))


def number_of(letters: str) -> int:
    return sum(LETTERS.index(it) * BASE**place for place, it in enumerate(reversed(letters)))


def digest(*words: str) -> int:
    return int.from_bytes(sha256(ascii(words).encode()).digest())
