"""A poll: one position, a vote from each child, then the votes, then the values."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel, StrictBool
from typing_extensions import TypedDict

from waterbug.api.requests import PositionRequest
from waterbug.classroom.activity import ActivityCommand
from waterbug.classroom.controls import switch_to
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.observation import Observation, Visit
from waterbug.classroom.open_class import OpenClass
from waterbug.core.board import View
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.scene import Scene
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.lessons import verdicts, vote_jobs
from waterbug.lessons.verdicts import MoveVerdict
from waterbug.lessons.vote_marks import MovePlaces, votes_on_board
from waterbug.play.errors import HaltedError, LimitError, StaleVersionError
from waterbug.play.ports import JobRunner, Lane
from waterbug.store import acts

from ._voting import VoteReply, VoteRequest, VotingActivity, checked, recorded

PollStage = Literal["voting", "votes", "values"]

MOST_HANDS = 300
_TRIES = 50
"""Dice that end the game before anybody has a choice are thrown afresh, up to this often."""
_VOTED_FOR_EACH_LATE = 3
"""A child who has not voted is worth a visit once most of the others have."""
_MOST_LISTED = 300
_FEW = 8
"""With no more moves than this, the projector gives the value of every one."""
_MOST_UNCHOSEN = 4
"""With more, it gives this many of the best moves that nobody voted for."""


class HandRequest(BaseModel, extra="forbid"):
    move: str
    raised: StrictBool = True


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
class PollActivity(VotingActivity):
    kind = "poll"
    route = "/poll"
    order = 20
    showing = "poll"

    setup: GameSetup
    stage: PollStage = "voting"
    key: str = ""
    """The subject of its votes in the children's records."""
    places: MovePlaces = field(default_factory=dict)
    values: Mapping[str, MoveVerdict] = field(default_factory=dict)

    @classmethod
    async def start(cls, classroom: OpenClass, request: PositionRequest, teacher: str) -> PollReply:
        poll = await cls.opened(classroom, GameSetup.read(request), secrets.token_hex(8))
        await switch_to(classroom, poll)
        return poll.describe(classroom)

    @classmethod
    async def opened(cls, classroom: OpenClass, setup: GameSetup, key: str) -> Self:
        """With any votes that were cast under its key before."""
        match = _at_a_choice(setup, classroom.service.dice)
        position = match.game.text(match.state, full=True)
        cast = await classroom.database.fetch(partial(acts.on_subject, classroom.code, "poll", key))
        here = {pupil.number for pupil in classroom.state.members}
        votes = (
            (it.pupil, it.answer) for it in cast if it.position == position and it.pupil in here
        )
        return cls(setup=replace(setup, position=position), key=key, votes=(*votes,))

    @classmethod
    def not_running(cls) -> str:
        return _("There is no poll now.")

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

    async def observe(self, classroom: OpenClass) -> Observation:
        if self.stage == "voting":
            late = self.yet_to_vote(classroom)
            few = len(self.votes) >= _VOTED_FOR_EACH_LATE * len(late)
            return Observation(visits=[Visit(5, it, _("Has not voted yet.")) for it in late if few])
        match, why = self.setup.match(), _("Is alone in choosing this, so ask why: {move}")
        lone = (it for it in self.votes if it[0] > 0 and self.totals[it[1]] == 1 and self.votes[2:])
        return Observation(
            visits=[
                Visit(2, voter, why.format(move=verdicts.move_in_words(match, move)))
                for voter, move in lone
            ]
        )

    def at_stake(self, classroom: OpenClass) -> str:
        going = self.stage == "voting" and self.votes
        return _("Voting is still open, and the votes will be lost. Go on?") if going else ""

    def ended(self) -> Self:
        return type(self)(setup=self.setup)

    async def vote(self, classroom: OpenClass, request: VoteRequest, player: str) -> VoteReply:
        """Cast a child's vote, or change it."""
        state, match = classroom.state, self.setup.match()
        if request.version != state.serial:
            raise StaleVersionError
        move = checked(match, request.move)
        if self.stage != "voting" or state.paused:
            raise HaltedError(_("Voting has closed. Look at your teacher!"))
        voter = self.voter(classroom, request, player)
        act = recorded(state.code, self.key or str(state.serial), voter, match, move)
        await classroom.save(replace(state, activity=self.with_vote(voter, move)), act)
        return {"version": request.version}

    async def count_hand(self, classroom: OpenClass, request: HandRequest, teacher: str) -> None:
        """Add a vote from a child with no device, or take one away."""
        move = checked(self.setup.match(), request.move)
        hands = {voter: chosen for voter, chosen in self.votes if voter < 0}
        if request.raised and len(hands) >= MOST_HANDS:
            raise LimitError(_("A poll can count at most {most} hands.").format(most=MOST_HANDS))
        if request.raised:
            poll = self.with_vote(min(hands, default=0) - 1, move)
        else:
            poll = self.with_vote(next((it for it in hands if hands[it] == move), 0), None)
        await classroom.save(replace(classroom.state, activity=poll))

    commands = (ActivityCommand("moves", vote, by_pupil=True), ActivityCommand("hands", count_hand))

    async def reveal(self, classroom: OpenClass, stage: PollStage, runner: JobRunner) -> PollReply:
        """Go to another stage. The searching is slow, so it comes before the change."""
        game, position, serial = self.setup.rules, self.setup.position, classroom.state.serial
        places, values = self.places, {}
        if stage != "voting" and not places:
            places = await runner.run(vote_jobs.places_of_moves, game, position, lane=Lane.QUICK)
        if stage == "values":
            values = verdicts.of_moves(
                await runner.run(vote_jobs.solved_or_estimated, game, position)
            )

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
