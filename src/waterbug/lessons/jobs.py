"""What the server asks a worker to do. Importing this loads nothing heavy."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.coach.move_values import ON_A_PAGE
from waterbug.core.i18n import use_language
from waterbug.core.lesson import Topic


def print_pack(topics: Sequence[Topic], paper: str, seed: int, key: bool, language: str) -> bytes:
    """A pack as a PDF, made while somebody waits."""
    from .pack import Order, pack_pdf

    with use_language(language):
        return pack_pdf(Order(topics, paper, seed, key, ON_A_PAGE))
