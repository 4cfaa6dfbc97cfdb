"""What the server asks a worker to do. Importing this loads nothing heavy."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.coach.move_values import PAGE_BUDGET
from waterbug.core.i18n import use_language
from waterbug.core.lesson import Topic


def print_pack(topics: Sequence[Topic], paper: str, seed: int, key: bool, language: str) -> bytes:
    """A pack as a PDF, made while somebody waits."""
    from .pack import PackRequest, pack_pdf

    with use_language(language):
        return pack_pdf(PackRequest(topics, paper, seed, key, PAGE_BUDGET))
