"""What the activities share in which each child votes for a move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from time import time
from typing import Any, Self

from pydantic import StrictInt
from typing_extensions import TypedDict

from waterbug.api.requests import MoveRequest
from waterbug.classroom.activity import Activity, Placement, PupilProgress
from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.core.game import TIMEOUT
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.play.errors import NotAllowedError
from waterbug.store import acts
from waterbug.store.database import Change


class VoteRequest(MoveRequest):
    number: StrictInt | None = None
    """Whose it is, so that sending it twice does no harm. By default, the next voter's."""


class VoteReply(TypedDict):
    version: int


@dataclass(frozen=True, kw_only=True)
class VotingActivity(Activity):
    has_page = True

    votes: tuple[tuple[int, str], ...] = ()
    """Each voter's move, the latest last. A voter is a pupil's number, or below zero a hand."""

    @cached_property
    def move_of(self) -> Mapping[int, str]:
        """By voter."""
        return dict(self.votes)

    @cached_property
    def totals(self) -> Counter[str]:
        return Counter(self.move_of.values())

    def voters(self, move: str) -> list[int]:
        """The pupils who chose a move."""
        return sorted(voter for voter, chosen in self.votes if chosen == move and voter > 0)

    def yet_to_vote(self, classroom: OpenClass) -> list[int]:
        here = (it for it in classroom.state.members if classroom.presence.connected(it.player))
        return [pupil.number for pupil in here if pupil.number not in self.move_of]

    def next_voter(self, classroom: OpenClass, player: str) -> int:
        """Whose vote a browser's next one is. Two on a device take turns."""
        numbers = [pupil.number for pupil in classroom.state.pupils_at(player)]
        earliest = {number: place for place, number in enumerate(self.move_of)}
        return min(numbers, key=lambda number: earliest.get(number, -1))

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(f"/class/{classroom.code}/{self.kind}", required=True)

    def progress(self, classroom: OpenClass, number: int) -> PupilProgress:
        return PupilProgress(voted=number in self.move_of)

    def affected_since(self, before: Self) -> Collection[int] | None:
        """A pupil's vote wakes nobody. The teacher's pages look again soon enough."""
        hands = any(voter < 0 for voter, _move in {*self.votes} ^ {*before.votes})
        return None if hands or replace(before, votes=self.votes) != self else ()

    def without_pupil(self, classroom: OpenClass, number: int) -> Self:
        return self.with_vote(number, None)

    def with_vote(self, voter: int, move: str | None) -> Self:
        others = tuple(vote for vote in self.votes if vote[0] != voter)
        return replace(self, votes=others if move is None else (*others, (voter, move)))

    def voter(self, classroom: OpenClass, request: VoteRequest, player: str) -> int:
        """Whose vote a request is."""
        number, here = request.number, classroom.state.pupils_at(player)
        if number is not None and number not in [pupil.number for pupil in here]:
            raise NotAllowedError(_("Number {number} is not at this device.").format(number=number))
        return number or self.next_voter(classroom, player)


def checked(match: Match[Any], move: str) -> str:
    """A move that can be voted for, as it is written."""
    if (move := match.game.check(match.state, move)) == TIMEOUT:
        raise WaterbugError(_("Only the clock can say that time has run out."))
    return move


def recorded(code: str, subject: str, voter: int, match: Match[Any], move: str) -> Change:
    """A vote for the child's record. It is judged later."""
    game = match.game
    where = game.about.id, game.options, game.text(match.state, full=True)
    act = acts.Act("poll", subject, voter, "", time(), *where, move, judged=False)
    return partial(acts.put, code, act)
