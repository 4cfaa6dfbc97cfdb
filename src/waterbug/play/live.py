"""A stored match together with the position that its log leads to."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Literal

from waterbug.coach.players import read_players, write_player
from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import MAX_MOVES, Match, MatchSummary, too_many_moves
from waterbug.core.notation import joined
from waterbug.core.position import next_seat
from waterbug.games import make_game, make_game_on_screen

from .policy import ClassPolicy, MatchPolicy
from .record import SKIP, UNSKIP, LogEntry, MatchEnding, MatchRecord, Seat


class MatchReply(MatchSummary):
    """A match as the routes give it to a player."""

    id: str
    version: int
    players: list[str]
    badges: list[int]
    open_seats: list[int]
    my_seats: list[int]
    start: str
    can_undo: bool
    can_redo: bool


def open_match(game: str, options: Mapping[str, object], position: str | None) -> Match[Any]:
    """A match that is small enough to be played on screen."""
    match = Match(make_game_on_screen(game, options), position)
    board_of(match.game).check_fits()
    return match


def load_match(game: Game[Any], record: str, position: str | None) -> Match[Any]:
    """The match in a pasted record, if it is small enough to be played on screen."""
    match = Match.load(game, record, position)
    board_of(match.game).check_fits()
    return match


def read_badges(badges: Sequence[int] | None, match: Match[Any]) -> Sequence[int]:
    """Each seat's badge. By default it is the seat's own number."""
    in_order = list(range(1, match.game.seats + 1))
    if badges is not None and sorted(badges) != in_order:
        message = _("badges must give each number from 1 to {seats} once.")
        raise WaterbugError(message.format(seats=match.game.seats))
    return badges or in_order


@dataclass(frozen=True)
class LiveMatch:
    """Never changed: each change gives a new one, which counts only once it is stored."""

    record: MatchRecord
    match: Match[Any]
    class_policy: ClassPolicy | None = None
    """What its class lays down at this moment, if it is in one."""
    drawings: dict[object, Any] = field(default_factory=dict, init=False, compare=False)
    """What has been drawn of it, to be shared by all who are looking. A change starts afresh."""

    @classmethod
    def new(
        cls,
        owner: str,
        match: Match[Any],
        players: Sequence[str] | None = None,
        badges: Sequence[int] | None = None,
    ) -> LiveMatch:
        """A match whose human seats are all held by whoever made it."""
        badges = read_badges(badges, match)
        seats = tuple(
            Seat(owner if level is None else None, level, badge)
            for level, badge in zip(read_players(players, match), badges, strict=True)
        )
        return cls.seated(owner, match, seats, MatchPolicy(undo=True))

    @classmethod
    def seated(
        cls,
        owner: str,
        match: Match[Any],
        seats: Sequence[Seat],
        policy: MatchPolicy,
        round: int | None = None,
    ) -> LiveMatch:
        """A match with its seats given one by one. Any moves already in it were loaded."""
        game, key = match.game, secrets.token_hex(8)
        start = game.text(match.start, full=True)
        log = tuple(LogEntry("move", move) for move in match.moves)
        policy = replace(policy, loaded=bool(log))
        fields = (key, owner, game.about.id, game.options, start, policy)
        return cls(MatchRecord(*fields, tuple(seats), log, round), match)

    @classmethod
    def replayed(cls, record: MatchRecord) -> LiveMatch:
        """The match that a stored log leads to."""
        match = Match(make_game(record.game, record.options), record.start)
        for entry in record.log:
            _apply(match, entry)
        return cls(record, match)

    @property
    def version(self) -> int:
        """What a page knows the match by. It rises with every change to the log."""
        return len(self.record.log)

    @cached_property
    def to_move(self) -> int | None:
        """The seat whose turn it is, unless the game is over."""
        return self.match.to_move

    @cached_property
    def mover(self) -> Seat | None:
        """Who is to move, unless the game is over."""
        seat = self.to_move
        return self.record.seats[seat - 1] if seat else None

    @cached_property
    def closed(self) -> bool:
        """Its class has gone on, or its last child has left for good, so that no bot plays on."""
        if not self.class_policy:
            return False
        deserted = not any(seat.player or seat.pupil for seat in self.record.seats)
        return deserted or self.class_policy.round != self.record.round

    @property
    def halted(self) -> bool:
        """The teacher has paused the class, or ended the round."""
        return self.closed or bool(self.class_policy and self.class_policy.paused)

    @cached_property
    def open_seats(self) -> list[int]:
        """The seats that await a friend."""
        return [n for n, seat in enumerate(self.record.seats, 1) if not (seat.player or seat.level)]

    @cached_property
    def time_limit(self) -> int | None:
        """The seconds that a person has for this move, if a clock is running."""
        running = self.mover and self.mover.player and not (self.halted or self.open_seats)
        return self.match.game.time_limit() if running and not self.record.policy.aloud else None

    @cached_property
    def turns(self) -> list[str]:
        """`move` or `skip`, for each one that has not been taken back."""
        turns: list[str] = []
        for entry in self.record.log:
            if entry == UNSKIP:
                turns.pop()
            elif entry.kind == "undo":
                for _move in range(int(entry.value)):
                    while turns.pop() != "move":
                        pass  # A move takes with it the skips that followed it.
            elif entry.kind == "redo":
                turns += ["move"] * int(entry.value)
            elif entry.kind != "seats":
                turns.append(entry.kind)
        return turns

    @property
    def streak(self) -> int:
        """In a count on one's own, the right answers so far."""
        return len(self.match.steps) - len(self.match.game.out(self.match.state))

    def allows(self, switch: Literal["undo", "hints"]) -> bool:
        """Whether a kind of help may be used in it now."""
        allowed: bool | None = getattr(self.record.policy, switch)
        if allowed is None and self.class_policy:
            # A pupil's result stands once it is on the chart.
            allowed = bool(self.to_move) and getattr(self.class_policy, switch)
        return allowed is not False and not self.halted

    def seats_of(self, player: str) -> list[int]:
        """The seats that a player holds."""
        return [n for n, seat in enumerate(self.record.seats, 1) if seat.player == player]

    def undo_length(self, player: str) -> int:
        """How many moves a player's undo would take back."""
        return self.match.undo_length(self.seats_of(player)) if self.allows("undo") else 0

    def redo_length(self, player: str) -> int:
        """How many moves a player's redo would play again."""
        seats = self.seats_of(player)
        return self.match.redo_length(seats) if seats and self.allows("undo") else 0

    def apply(self, entry: LogEntry | None, rng: Random) -> LiveMatch:
        """The match after an entry, if any, and after the dice and passes that follow."""
        if entry and self.version >= MAX_MOVES:
            raise too_many_moves()
        match = self.match.copy()
        entries = [_apply(match, entry)] if entry else []
        entries += [LogEntry("move", move) for move in match.advance(rng)]
        return self._revised(match, log=(*self.record.log, *entries), seconds_used=0)

    def extended(self, entries: Sequence[LogEntry]) -> LiveMatch:
        """The match after entries that somebody else has stored, dice and passes among them."""
        match = self.match.copy()
        for entry in entries:
            _apply(match, entry)
        return self._revised(match, log=(*self.record.log, *entries), seconds_used=0)

    def reseated(self, changes: Mapping[int, Seat]) -> LiveMatch:
        """The match with some seats in other hands."""
        old, moved = self.record.seats, {step.before.seat for step in self.match.steps}
        bot = any(old[number - 1].level and number in moved for number in changes)
        seats = tuple(changes.get(number, seat) for number, seat in enumerate(old, 1))
        log = (*self.record.log, LogEntry("seats", "bot" if bot else ""))
        return self._revised(self.match, seats=seats, log=log, seconds_used=0)

    def hinted(self) -> LiveMatch:
        """The match, marked as one in which a hint was given."""
        return self._revised(self.match, policy=replace(self.record.policy, hinted=True))

    def rematch(self, owner: str) -> LiveMatch:
        """The same game again, with everybody moved up a seat so that the next player starts."""
        record = self.record
        seats = record.seats[1:] + record.seats[:1]
        match = open_match(record.game, record.options, record.start)
        players = [write_player(seat.level) for seat in seats]
        return self.new(owner, match, players, [seat.badge for seat in seats])

    def _revised(self, match: Match[Any], **fields: Any) -> LiveMatch:
        record = replace(self.record, revision=self.record.revision + 1, **fields)
        if (ending := _ending(record, match)) != record.ending:
            record = replace(record, ending=ending)
        self.drawings.clear()  # A wall may hold on to this version for some seconds.
        return LiveMatch(record, match, self.class_policy)

    @cached_property
    def _for_anybody(self) -> MatchReply:
        summary, seats = self.match.summary(), self.record.seats
        if SKIP in self.record.log and "skip" in self.turns:
            # No list of moves can pass over a turn, so the record is only of where it stands.
            summary["record"] = Match(self.match.game, summary["full_position"]).record
        return {
            "id": self.record.id,
            "version": self.version,
            "players": [write_player(seat.level) for seat in seats],
            "badges": [seat.badge for seat in seats],
            "open_seats": self.open_seats,
            "my_seats": [],
            "start": self.record.start,
            "can_undo": False,
            "can_redo": False,
            **summary,
        }

    def describe(self, player: str) -> MatchReply:
        described = self._for_anybody.copy()
        described["my_seats"] = self.seats_of(player)
        if self.allows("undo"):
            described["can_undo"] = self.undo_length(player) > 0
            described["can_redo"] = self.redo_length(player) > 0
        if described["over"] and (result := self.match.result):
            described["reason"] = result.reason  # In the language of whoever asks.
        return described


def _ending(record: MatchRecord, match: Match[Any]) -> MatchEnding | None:
    if not (result := match.result):
        return None
    return MatchEnding(
        result.winner,
        len(match.steps),
        dict(match.game.measure(match.state)),
        players=[write_player(seat.level) for seat in record.seats],
        bot=any(seat.level for seat in record.seats) or LogEntry("seats", "bot") in record.log,
        hint=record.policy.hinted,
        # Aloud, it is only ever the teacher's tap that is taken back.
        undo=not record.policy.aloud and any(entry.kind == "undo" for entry in record.log),
        loaded=record.policy.loaded,
    )


def _apply(match: Match[Any], entry: LogEntry) -> LogEntry:
    """Carry out an entry, and return it as it is stored."""
    if entry.kind == "move":
        match.play(entry.value)
        return LogEntry("move", match.steps[-1].move)
    if entry.kind == "skip":
        _skip(match, back=entry == UNSKIP)
    elif entry.kind != "seats":
        (match.rewind if entry.kind == "undo" else match.forward)(int(entry.value))
    return entry


def seat_before(match: Match[Any]) -> int:
    """The seat that is still in whose turn comes before the mover's."""
    state, seats = match.state, match.game.seats
    earlier = ((state.seat - step - 1) % seats + 1 for step in range(1, seats + 1))
    return next(int(seat) for seat in earlier if seat not in match.game.out(state))


def _skip(match: Match[Any], back: bool) -> None:
    """Hand the same position on, or back. No move is made, so the last one leads there."""
    game, state = match.game, match.state
    out = game.out(state)
    words = [f"seat={seat_before(match) if back else next_seat(state.seat, game.seats, out)}"]
    words += [f"out={joined(sorted(out))}"] * bool(out)
    _same_game, passed = game.load(" ".join([game.write_position(state), *words]))
    if match.steps:
        match.steps[-1] = match.steps[-1]._replace(after=passed)
    else:
        match.start = passed
