"""The one authority over matches. It checks each move, stores it, and only then tells anyone."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from random import Random, SystemRandom
from time import monotonic, time

from waterbug.classroom.supervisor import Supervisor
from waterbug.coach.bots import TOP_LEVEL, choose_move
from waterbug.coach.move_values import prepare
from waterbug.core.errors import IllegalMoveError, WaterbugError
from waterbug.core.game import TIMEOUT
from waterbug.core.i18n import _
from waterbug.store import matches as stored
from waterbug.store.database import Change, Database, StorageError
from waterbug.store.matches import Entry, Seat
from waterbug.web.workers import Workers, asker

from .errors import (
    HaltedError,
    LimitError,
    NoSuchMatchError,
    NotYourSeatError,
    StaleVersionError,
    SwitchedOffError,
)
from .live import LiveMatch
from .open_match import OpenMatch

ROOMS_KEPT = 2_000
"""Matches held in memory. Past this, idle ones are dropped and replayed when next needed."""
MOST_MATCHES = 500_000
"""Stored on one server."""
MOST_MATCHES_A_DAY = 5_000
"""Begun by one browser, or in one class."""
MATCH_DAYS = 400
"""A match outside a class is kept this long after its last move, as long as the cookie lasts."""

# How long a bot's turn takes, so that a child can follow it.
_PAUSE = 0.8
_PAUSE_AFTER_DICE = 1.6
_PAUSE_WITH_NOBODY_IN = 0.2
_TICK = 0.05
_RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


class MatchService:
    """Also throws the dice, plays the bots and runs the clocks. `pace` scales the bots' pauses."""

    def __init__(
        self, database: Database, workers: Workers, pace: float = 1, dice: Random | None = None
    ) -> None:
        self._database, self._workers, self._pace = database, workers, pace
        self.dice = dice or SystemRandom()
        self.supervisor = Supervisor()
        self._rooms: dict[str, OpenMatch] = {}
        self._beginning = asyncio.Lock()
        self._stored = 0
        self._begun_today: Counter[str] = Counter()

    async def begin(self, live: LiveMatch) -> LiveMatch:
        """Store a new match and set it going."""
        return (await self.begin_all([live]))[0]

    async def begin_once(self, live: LiveMatch) -> LiveMatch:
        """The same, unless a friend has begun the match with this id already."""
        async with self._beginning if live.shared else nullcontext():
            try:
                return (await self.room(live.record.id, "")).live
            except NoSuchMatchError:
                return await self.begin(live)

    async def begin_all(self, lives: Sequence[LiveMatch], *also: Change) -> list[LiveMatch]:
        """Store new matches, in one transaction with other changes, and set them going."""
        begun = Counter(live.record.owner for live in lives)
        self._check_limits(begun)
        lives = [live.then(None, self.dice) for live in lives]
        await self._database.commit(
            *(stored.create(live.record, live.ending()) for live in lives), *also
        )
        self._stored += len(lives)
        perfect = (it for it in lives if any(s.level == TOP_LEVEL for s in it.record.seats))
        for game, start in {(live.match.game, live.match.start) for live in perfect}:
            self._workers.start(prepare, game, start)
        self._begun_today.update(begun)
        return [(await self.room(live.record.id, live.record.owner, live)).live for live in lives]

    async def room(self, match_id: str, visitor: str, known: LiveMatch | None = None) -> OpenMatch:
        """The room of a match. Looking in starts a bot's turn that was due before a restart."""
        if match_id not in self._rooms:
            live = known or await asyncio.to_thread(self._load, match_id)
            self._make_space()
            self._rooms.setdefault(match_id, OpenMatch(self._supervised(live)))
        room = self._rooms[match_id] = self._rooms.pop(match_id)  # Most recently used last.
        room.hear(visitor)
        self._carry_on(room)
        return room

    async def move(self, match_id: str, player: str, version: int, move: str) -> LiveMatch:
        """Play a person's move."""

        def entry(live: LiveMatch) -> Entry:
            if live.mover and live.mover.player != player:
                raise NotYourSeatError(_("It is not your turn."))
            if live.mover and live.match.game.check(live.match.state, move) == TIMEOUT:
                raise IllegalMoveError(_("Only the clock can say that time has run out."))
            return Entry("move", move)

        return await self._request(match_id, player, version, entry)

    async def undo(self, match_id: str, player: str, version: int) -> LiveMatch:
        """Go back to the player's last choice."""
        return await self._request(
            match_id,
            player,
            version,
            lambda live: Entry("undo", str(_with_undo(live).undo_length(player))),
        )

    async def redo(self, match_id: str, player: str, version: int) -> LiveMatch:
        """Go forward again to the player's next choice."""
        return await self._request(
            match_id,
            player,
            version,
            lambda live: Entry("redo", str(_with_undo(live).redo_length(player))),
        )

    async def note_hint(self, match_id: str, player: str) -> LiveMatch:
        """Record that the player to move is given a hint. The version stays as it is."""
        room = await self.room(match_id, player)
        async with room.lock:
            live = _running(room.live)
            if not live.mover or live.mover.player != player:
                raise NotYourSeatError(_("It is not your turn."))
            if not live.allows("hints"):
                raise SwitchedOffError(_("Your teacher has switched hints off for now."))
            record = replace(live.record, policy={**live.record.policy, "hinted": True})
            await self._database.commit(stored.set_policy(record))
            room.live = replace(live, record=record)
            return room.live

    async def intervene(self, match_id: str, version: int, entry: Entry) -> LiveMatch:
        """Add to the log on the teacher's authority, whoever holds the seat."""
        room = await self.room(match_id, "")
        async with room.lock:
            if version != _running(room.live).version:
                raise StaleVersionError
            return await self._commit(room, room.live.then(entry, self.dice))

    async def reseat(
        self, match_id: str, choose: Callable[[LiveMatch], Mapping[int, Seat]], *also: Change
    ) -> LiveMatch:
        """Put the seats that `choose` names in other hands, in one transaction with `also`."""
        room = await self.room(match_id, "")
        async with room.lock:
            if changes := choose(room.live):
                return await self._commit(room, room.live.reseated(changes), *also)
            await self._database.commit(*also)
            return room.live

    async def reconsider(self, owner: str) -> None:
        """Ask the supervisor again about the matches of a class."""
        for room in self._rooms_of(owner):
            async with room.lock:
                if room.live.imposed != self.supervisor.policy(room.live.record):
                    self._show(room, room.live)

    def forget(self, owner: str) -> None:
        """Drop from memory the matches of a class that has been deleted."""
        for room in self._rooms_of(owner):
            del self._rooms[room.live.record.id]

    async def new_day(self) -> None:
        """Let old matches expire, and start the daily counts again."""
        self._begun_today.clear()
        self._stored = await asyncio.to_thread(stored.count, self._database)
        await self._database.commit(stored.expire(time() - MATCH_DAYS * 86_400))
        for key, room in list(self._rooms.items()):
            if room.idle and not room.live.record.round:
                del self._rooms[key]  # It may have been one of them.

    async def close(self) -> None:
        """Stop the bots and clocks."""
        tasks = [room.task for room in self._rooms.values() if room.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _request(
        self, match_id: str, player: str, version: int, entry: Callable[[LiveMatch], Entry]
    ) -> LiveMatch:
        room = await self.room(match_id, player)
        async with room.lock:
            if not room.live.seats_of(player):
                raise NotYourSeatError(_("You are watching this game, so you cannot move in it."))
            if version != _running(room.live).version:
                raise StaleVersionError
            return await self._commit(room, room.live.then(entry(room.live), self.dice))

    async def _commit(self, room: OpenMatch, new: LiveMatch, *also: Change) -> LiveMatch:
        """Store a change and go on from it. The caller holds the room's lock."""
        old = room.live
        try:
            await self._database.commit(stored.append(new.record, old.version, new.ending()), *also)
        except stored.LogConflictError:
            self._show(room, await asyncio.to_thread(self._load, old.record.id))
            raise StaleVersionError from None
        self._show(room, new, after_dice=new.version > old.version + 1)
        return room.live

    def _supervised(self, live: LiveMatch) -> LiveMatch:
        return replace(live, imposed=self.supervisor.policy(live.record))

    def _show(self, room: OpenMatch, live: LiveMatch, after_dice: bool = False) -> None:
        if room.task and room.task is not asyncio.current_task():
            room.task.cancel()  # What it was working on is stale now.
        room.task = None
        room.show(self._supervised(live))
        self.supervisor.notice(room.live)
        self._carry_on(room, after_dice)

    def _carry_on(self, room: OpenMatch, after_dice: bool = True) -> None:
        """Start the bot or the clock, if it is their turn and they are not at it already."""
        mover = room.live.mover
        if mover is None or room.live.halted or (room.task and not room.task.done()):
            return
        if mover.level:
            room.task = asyncio.create_task(self._think(room, mover.level, after_dice))
        elif mover.player and (limit := room.live.time_limit):
            room.task = asyncio.create_task(self._run_clock(room, mover.player, limit))

    async def _think(self, room: OpenMatch, level: int, after_dice: bool) -> None:
        live, began = room.live, monotonic()
        game, state = live.match.game, live.match.state
        asker.set(f"bots of {live.record.owner}")
        seen = tuple(step.before for step in live.match.steps)
        try:
            move = await self._workers.run(choose_move, game, state, level, Random(), seen)
        except Exception:
            _log.exception("A bot failed, so it moves at random.")
            move = Random().choice(live.match.legal_moves)
        people = {n for n, seat in enumerate(live.record.seats, 1) if seat.player}
        if people and people <= game.out(state):
            pause = _PAUSE_WITH_NOBODY_IN
        else:
            pause = _PAUSE_AFTER_DICE if after_dice and live.version else _PAUSE
        await asyncio.sleep(began + pause * self._pace - monotonic())
        await self._play_own(room, live, move)

    async def _run_clock(self, room: OpenMatch, player: str, limit: int) -> None:
        """Count while the player is there. If they go, `room` starts this again on their return."""
        live = room.live
        while room.seconds_used < limit:
            if not room.present(player):
                return
            await asyncio.sleep(_TICK)
            room.seconds_used += _TICK
        await self._play_own(room, live, TIMEOUT)

    async def _play_own(self, room: OpenMatch, live: LiveMatch, move: str) -> None:
        """Make one of the server's own moves, unless the match has moved on."""
        while True:
            try:
                async with room.lock:
                    if room.live.version == live.version:
                        await self._commit(room, room.live.then(Entry("move", move), self.dice))
            except StorageError as error:
                _log.error("%s", error)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            except WaterbugError as error:
                _log.info("The server's move was dropped: %s", error)
            return

    def _load(self, match_id: str) -> LiveMatch:
        record = stored.load(self._database, match_id)
        if record is None:
            raise NoSuchMatchError(_("There is no game at this link. Check that it is complete."))
        return LiveMatch.replayed(record)

    def _make_space(self) -> None:
        if len(self._rooms) >= ROOMS_KEPT:
            idle = [match_id for match_id, room in self._rooms.items() if room.idle]
            for match_id in idle[: ROOMS_KEPT // 10 + 1]:
                del self._rooms[match_id]

    def _rooms_of(self, owner: str) -> list[OpenMatch]:
        return [room for room in self._rooms.values() if room.live.record.owner == owner]

    def _check_limits(self, begun: Counter[str]) -> None:
        if self._stored + begun.total() > MOST_MATCHES:
            message = _("This server is full: it keeps at most {most:,} games.")
            raise LimitError(message.format(most=MOST_MATCHES))
        if any(self._begun_today[who] + count > MOST_MATCHES_A_DAY for who, count in begun.items()):
            message = _("That is too many new games: the limit is {most:,} a day.")
            raise LimitError(message.format(most=MOST_MATCHES_A_DAY))


def _running(live: LiveMatch) -> LiveMatch:
    if live.imposed.get("closed"):
        raise HaltedError(_("This round is over."))
    if live.imposed.get("paused"):
        raise HaltedError(_("The class is paused. Look at your teacher!"))
    return live


def _with_undo(live: LiveMatch) -> LiveMatch:
    if not live.allows("undo"):
        raise SwitchedOffError(_("Moves cannot be taken back in this game."))
    return live
