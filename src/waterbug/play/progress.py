"""Progress: the puzzles solved, guesses made and experiments run, as named entries under topics."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

MOST_TOPICS = 5_000
"""For each owner. A topic is one sheet, set of puzzles or list."""
MOST_TOPIC_BYTES = 32_000

Entries = Mapping[str, Any]


def changed_entries(stored: Entries, changes: Entries, other_topics: int) -> Entries:
    """A topic's entries after some changes, in which None removes one. This holds the limits."""
    entries = {name: value for name, value in {**stored, **changes}.items() if value is not None}
    if entries and not stored and other_topics >= MOST_TOPICS:
        message = _("That was not saved. The limit is {most:,} sheets and sets of puzzles.")
        raise WaterbugError(message.format(most=MOST_TOPICS))
    if len(json.dumps(entries)) > max(MOST_TOPIC_BYTES, len(json.dumps(stored))):
        message = _("That was not saved. The limit for one page is {most:,} bytes.")
        raise WaterbugError(message.format(most=MOST_TOPIC_BYTES))
    return entries
