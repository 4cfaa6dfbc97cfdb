"""A poll: one position, a vote from each child, then the votes, then the values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel, StrictBool, StrictInt
from typing_extensions import TypedDict

from waterbug.api.requests import MoveRequest, PositionRequest
from waterbug.classroom import jobs, verdicts
from waterbug.classroom.activity import Activity, ActivityCommand, Placement, PupilProgress
from waterbug.classroom.controls import switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.verdicts import MoveVerdict
from waterbug.classroom.vote_marks import MovePlaces, votes_on_board
from waterbug.core.board import View
from waterbug.core.errors import WaterbugError
from waterbug.core.game import TIMEOUT
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.scene import Scene
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.play.errors import HaltedError, LimitError, NotAllowedError, StaleVersionError
from waterbug.play.ports import JobRunner, Lane

PollStage = Literal["voting", "votes", "values"]

MOST_HANDS = 300
_TRIES = 50
"""Dice that end the game before anybody has a choice are thrown afresh, up to this often."""
_MOST_LISTED = 300
_FEW = 8
"""With no more moves than this, the projector gives the value of every one."""
_MOST_UNCHOSEN = 4
"""With more, it gives this many of the best moves that nobody voted for."""


class VoteRequest(MoveRequest):
    number: StrictInt | None = None
    """Whose it is, so that sending it twice does no harm. By default, the next voter's."""


class HandRequest(BaseModel, extra="forbid"):
    move: str
    raised: StrictBool = True


class VoteReply(TypedDict):
    version: int


class PollValue(TypedDict):
    worth: str
    best: bool
    exact: bool


class PollReply(TypedDict):
    position: str
    version: int
    stage: PollStage
    votes: Mapping[str, int]
    values: dict[str, PollValue]


class PollChoice(NamedTuple):
    """A move, as the teacher's page and the projector list it."""

    move: str
    words: str
    votes: int
    hands: int
    """How many of the votes the teacher counted."""
    worth: str
    best: bool
    exact: bool


@dataclass(frozen=True, kw_only=True)
class PollActivity(Activity):
    kind = "poll"
    route = "/poll"
    order = 20
    showing = "poll"
    has_page = True

    setup: GameSetup
    stage: PollStage = "voting"
    votes: tuple[tuple[int, str], ...] = ()
    """Each voter's move, the latest last. A voter is a pupil's number, or below zero a hand."""
    places: MovePlaces = field(default_factory=dict)
    values: Mapping[str, MoveVerdict] = field(default_factory=dict)

    @classmethod
    async def start(cls, classroom: OpenClass, request: PositionRequest, teacher: str) -> PollReply:
        setup = GameSetup.read(request)
        match = _at_a_choice(setup, classroom.service.dice)
        poll = cls(setup=replace(setup, position=match.game.text(match.state, full=True)))
        await switch_to(classroom, poll)
        return poll.describe(classroom)

    @classmethod
    def not_running(cls) -> str:
        return _("There is no poll now.")

    @cached_property
    def move_of(self) -> Mapping[int, str]:
        """By voter."""
        return dict(self.votes)

    @property
    def totals(self) -> Counter[str]:
        return Counter(self.move_of.values())

    @property
    def every_move_loses(self) -> bool:
        """False until the values are revealed."""
        return bool(self.values) and not any(it.best for it in self.values.values())

    def describe(self, classroom: OpenClass) -> PollReply:
        return {
            "position": self.setup.match().position,
            "version": classroom.state.serial,
            "stage": self.stage,
            "votes": self.totals,
            "values": self._values_in_words(),
        }

    def board(self) -> Scene:
        """The position, with as much on it as has been revealed."""
        shown = Counter[str]() if self.stage == "voting" else self.totals
        best = [move for move, verdict in self.values.items() if verdict.best]
        return votes_on_board(self.setup.match(), self.places, shown, best)

    def mover(self) -> str:
        """Whose move the class is choosing."""
        match = self.setup.match()
        return View.of(match).badge(match.state.seat).name

    def choices(self, every: bool) -> list[PollChoice]:
        """Each move with votes, most first, then some without; or `every` move, steadily."""
        match, totals, values = self.setup.match(), self.totals, self._values_in_words()
        hands = Counter(move for voter, move in self.votes if voter < 0)
        voted, game = [move for move, _count in totals.most_common()], match.game
        if every:
            offered = strategy_of(game).actions(match.state) if game.free_entry else []
            moves = [*[*(offered or ()), *match.legal_moves][:_MOST_LISTED], *sorted(voted)]
            if self.stage != "voting":
                # Hands are still being counted, so only the closed votes decide the order.
                moves.sort(key=lambda move: hands[move] - totals[move])
        else:
            best = [move for move in values if values[move]["best"] and not totals[move]]
            moves = [*voted, *([*best, *values] if len(values) <= _FEW else best[:_MOST_UNCHOSEN])]
        wrong = _("Wrong") if values and game.free_entry else ""
        unknown = PollValue(worth=wrong, best=False, exact=True)
        words = {move: verdicts.move_in_words(match, move) for move in moves}
        return [
            PollChoice(move, words[move], totals[move], hands[move], **values.get(move, unknown))
            for move in words
        ]

    def next_voter(self, classroom: OpenClass, player: str) -> int:
        """Whose vote a browser's next one is. Two on a device take turns."""
        numbers = [pupil.number for pupil in classroom.state.pupils_at(player)]
        earliest = {number: place for place, number in enumerate(self.move_of)}
        return min(numbers, key=lambda number: earliest.get(number, -1))

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement(f"/class/{classroom.code}/poll", required=True)

    def progress(self, classroom: OpenClass, number: int) -> PupilProgress:
        return PupilProgress(voted=number in self.move_of)

    def at_stake(self, classroom: OpenClass) -> str:
        going = self.stage == "voting" and self.votes
        return _("Voting is still open, and the votes will be lost. Go on?") if going else ""

    def affected_since(self, before: Self) -> Collection[int] | None:
        """A pupil's vote wakes nobody. The teacher's pages look again soon enough."""
        hands = any(voter < 0 for voter, _move in {*self.votes} ^ {*before.votes})
        return None if hands or replace(before, votes=self.votes) != self else ()

    def without_pupil(self, classroom: OpenClass, number: int) -> Self:
        return self._with_vote(number, None)

    def ended(self) -> Self:
        return type(self)(setup=self.setup)

    async def vote(self, classroom: OpenClass, request: VoteRequest, player: str) -> VoteReply:
        """Cast a child's vote, or change it."""
        state, number = classroom.state, request.number
        if request.version != state.serial:
            raise StaleVersionError
        move = self._checked(request.move)
        if self.stage != "voting" or state.paused:
            raise HaltedError(_("Voting has closed. Look at your teacher!"))
        if number is not None and number not in [it.number for it in state.pupils_at(player)]:
            raise NotAllowedError(_("Number {number} is not at this device.").format(number=number))
        poll = self._with_vote(number or self.next_voter(classroom, player), move)
        await classroom.save(replace(state, activity=poll))
        return {"version": request.version}

    async def count_hand(self, classroom: OpenClass, request: HandRequest, teacher: str) -> None:
        """Add a vote from a child with no device, or take one away."""
        move = self._checked(request.move)
        hands = {voter: chosen for voter, chosen in self.votes if voter < 0}
        if request.raised and len(hands) >= MOST_HANDS:
            raise LimitError(_("A poll can count at most {most} hands.").format(most=MOST_HANDS))
        if request.raised:
            poll = self._with_vote(min(hands, default=0) - 1, move)
        else:
            poll = self._with_vote(next((it for it in hands if hands[it] == move), 0), None)
        await classroom.save(replace(classroom.state, activity=poll))

    commands = (ActivityCommand("moves", vote, by_pupil=True), ActivityCommand("hands", count_hand))

    async def reveal(self, classroom: OpenClass, stage: PollStage, runner: JobRunner) -> PollReply:
        """Go to another stage. The searching is slow, so it comes before the change."""
        game, position, serial = self.setup.rules, self.setup.position, classroom.state.serial
        places, values = self.places, {}
        if stage != "voting" and not places:
            places = await runner.run(jobs.places_of_moves, game, position, lane=Lane.QUICK)
        if stage == "values":
            values = verdicts.of_moves(await runner.run(jobs.solved_or_estimated, game, position))

        async def advance(classroom: OpenClass) -> PollReply:
            if classroom.state.serial != serial:
                raise HaltedError(self.not_running())
            poll = replace(self.of(classroom), stage=stage, places=places, values=values)
            await classroom.save(replace(classroom.state, activity=poll, showing=self.showing))
            return poll.describe(classroom)

        return await classroom.change(advance)

    def _values_in_words(self) -> dict[str, PollValue]:
        return {
            move: {"worth": verdicts.read(it.worth), "best": it.best, "exact": it.exact}
            for move, it in self.values.items()
        }

    def _checked(self, move: str) -> str:
        match = self.setup.match()
        if (move := match.game.check(match.state, move)) == TIMEOUT:
            raise WaterbugError(_("Only the clock can say that time has run out."))
        return move

    def _with_vote(self, voter: int, move: str | None) -> Self:
        others = tuple(vote for vote in self.votes if vote[0] != voter)
        return replace(self, votes=others if move is None else (*others, (voter, move)))


def _at_a_choice(setup: GameSetup, dice: Random) -> Match[Any]:
    """Dice are thrown first, until there is something to choose."""
    for _try in range(_TRIES):
        match = setup.match()
        match.advance(dice)
        while strategy_of(match.game).kind is GameKind.DICE and len(match.legal_moves) == 1:
            match.play(match.legal_moves[0])
            match.advance(dice)
        if not match.over:
            return match
    raise WaterbugError(_("The game is already over in that position."))
