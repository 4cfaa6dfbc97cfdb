"""What the referee asks of whoever runs classes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from waterbug.play.live import LiveMatch
from waterbug.store.matches import Record

Switch = Literal["undo", "hints", "analysis"]


class Supervisor:
    """As it stands, the answers for a server with no classes."""

    def allows(self, player: str, switch: Switch) -> bool:
        """Whether no teacher forbids this to a browser."""
        return True

    def policy(self, record: Record) -> Mapping[str, bool]:
        """What is laid down for a match at this moment: see `LiveMatch.imposed`."""
        return {}

    def notice(self, live: LiveMatch) -> None:
        """Hear of a change to a match, once it is stored."""
