"""What a teacher can see of how each child is getting on at an activity."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Visit(NamedTuple):
    """A reason to go to a child."""

    urgency: int
    """From 1, who has something to share, to 9, who can do nothing without help."""
    number: int
    why: str
    """A short sentence that follows the child's name. It describes, and does not grade."""


@dataclass(frozen=True, kw_only=True)
class Observation:
    """A kind of activity extends this with what its templates show, where it is called `seen`."""

    visits: Sequence[Visit] = ()
    finished: Collection[int] = ()
    """The pupils who have done all that the activity asks."""

    @property
    def next_visit(self) -> Visit | None:
        return max(self.visits, key=lambda visit: (visit.urgency, -visit.number), default=None)
