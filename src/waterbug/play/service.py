"""The one authority over matches. It checks each change, stores it, and only then tells anyone."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.move_values import prepare
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from . import actions, turns
from .errors import LimitError, NoSuchMatchError, StaleVersionError, StorageError
from .live import LiveMatch
from .open_match import OpenMatch
from .policy import ClassPolicy
from .ports import JobRunner, Store
from .record import LogEntry, MatchRecord, Seat

MATCHES_KEPT = 500
"""In memory while nobody is using them. Any other is replayed from its log when it is needed."""
MOST_MATCHES = 500_000
"""Stored in one file."""
KEPT_FOR_CLASSES = 0.2
"""The last of that room, so that games outside classes cannot leave a lesson with none."""
MOST_MATCHES_A_DAY = 5_000
"""Begun by one browser, or in one class."""

_RETRY_SECONDS = 2.0
_ANNOUNCEMENTS_KEPT = 10_000

_log = logging.getLogger(__name__)


class MatchService:
    """Also throws the dice, plays the bots and runs the clocks. `pace` scales the bots' pauses.

    Wherever a method takes `also`, those changes are stored in the same transaction. Servers
    that share a store share a `lock`, so that only one of them works out a bot's move.
    """

    def __init__(
        self,
        store: Store,
        jobs: JobRunner,
        pace: float = 1,
        dice: Random | None = None,
        lock: Callable[[str], AbstractAsyncContextManager[object]] = nullcontext,
        scale: int = 1,
    ) -> None:
        self._lock, self._scale = lock, scale
        self._store, self.jobs, self.pace = store.matches, jobs, pace
        self.dice = dice or SystemRandom()
        # A match has one copy for as long as anything holds it: a watcher, a bot, or `_recent`.
        self._open: WeakValueDictionary[str, OpenMatch] = WeakValueDictionary()
        self._recent: LRUCache[str, OpenMatch] = LRUCache(MATCHES_KEPT)
        self._tasks: set[asyncio.Task[None]] = set()
        self._class_policies: dict[str, ClassPolicy] = {}
        self._listeners: list[Callable[[LiveMatch], None]] = []
        self._announced: LRUCache[str, int] = LRUCache(_ANNOUNCEMENTS_KEPT)
        """The revisions of matches that were not in memory, but may have been on their way."""
        self.friends_elsewhere: set[tuple[str, str]] = set()
        """What the other servers last said of their `friends_here`."""
        self.moves = 0
        """How many entries this server has added to the logs."""
        self._stored = 0
        self._begun_today: Counter[str] = Counter()

    def subscribe(self, listener: Callable[[LiveMatch], None]) -> None:
        """Hear of every change to any match, once it is stored."""
        self._listeners.append(listener)

    async def begin(self, live: LiveMatch) -> LiveMatch:
        """Store a new match and set it going."""
        return (await self.begin_all([live]))[0]

    async def begin_all(self, lives: Sequence[LiveMatch], *also: Any) -> list[LiveMatch]:
        """Store new matches, all or none, and set them going."""
        begun = Counter(live.record.owner for live in lives)
        self._check_limits(begun, all(live.record.round for live in lives))
        lives = [live.apply(None, self.dice) for live in lives]
        await self._store.add([live.record for live in lives], *also)
        self._stored += len(lives)
        self._begun_today.update(begun)
        perfect = (it for it in lives if any(s.level == TOP_LEVEL for s in it.record.seats))
        for game, start in {(live.match.game, live.match.start) for live in perfect}:
            self.jobs.start(prepare, game, start)
        return [self._visit(await self._keep(live), live.record.owner).live for live in lives]

    async def open(self, match_id: str, visitor: str = "") -> OpenMatch:
        """A match, to look at or to watch. This starts a bot's turn that was due at a restart."""
        return self._visit(await self.find(match_id), visitor)

    async def find(self, match_id: str) -> OpenMatch:
        """The same, for somebody who is about to `open` it, or only wants to know whose it is."""
        if not (opened := self._open.get(match_id)):
            opened = self._recent[match_id] = await self._keep(await self._load(match_id))
        return opened

    async def move(self, match_id: str, player: str, version: int, move: str) -> LiveMatch:
        """Play a person's move."""
        return await self._act(match_id, player, version, partial(actions.move, text=move))

    async def undo(self, match_id: str, player: str, version: int) -> LiveMatch:
        """Go back to the player's last choice."""
        return await self._act(match_id, player, version, actions.undo)

    async def redo(self, match_id: str, player: str, version: int) -> LiveMatch:
        """Go forward again to the player's next choice."""
        return await self._act(match_id, player, version, actions.redo)

    async def note_hint(self, match_id: str, player: str) -> LiveMatch:
        """Record that the player to move is given a hint. The version stays as it is."""
        opened = await self.open(match_id, player)
        async with opened.lock:
            actions.check_hint(opened.live, player)
            if opened.live.record.policy.hinted:
                return opened.live
            return await self._commit(opened, opened.live.hinted())

    async def intervene(
        self, match_id: str, version: int, entry: LogEntry, *also: Any
    ) -> LiveMatch:
        """Add to the log on the teacher's authority, whoever holds the seat."""
        opened = await self.open(match_id)
        async with opened.lock:
            actions.check_current(opened.live, version)
            return await self._commit(opened, opened.live.apply(entry, self.dice), *also)

    async def reseat(
        self, match_id: str, choose: Callable[[LiveMatch], Mapping[int, Seat]], *also: Any
    ) -> LiveMatch:
        """Put the seats that `choose` names in other hands."""
        opened = await self.open(match_id)
        async with opened.lock:
            if changes := choose(opened.live):
                return await self._commit(opened, opened.live.reseated(changes), *also)
            await self._store.add([], *also)
            return opened.live

    async def set_class_policy(self, code: str, policy: ClassPolicy) -> None:
        """Apply to a class's matches the policy that it has just stored."""
        if self._class_policies.get(code) == policy:
            return
        self._class_policies[code] = policy
        for opened in self._owned_by(code):
            async with opened.lock:
                if self._under_policy(opened.live) is not opened.live:
                    self._publish(opened, opened.live)

    async def reload(self, *match_ids: str) -> None:
        """Catch up with what somebody else has stored: of some matches, or else of all."""
        for opened in filter(None, map(self._open.get, match_ids or self.in_memory())):
            async with opened.lock:
                await self._reload(opened)

    async def follow_new(self, record: MatchRecord) -> None:
        """Have at hand a match that any server has just stored."""
        if record.id not in self._open:
            self._recent[record.id] = await self._keep(LiveMatch.replayed(record))

    async def follow(self, match_id: str, revision: int, added: Sequence[LogEntry] = ()) -> None:
        """Catch up with a revision that any server has stored, perhaps by adding to the log."""
        if not (opened := self._open.get(match_id)):
            self._announced[match_id] = revision
            return
        async with opened.lock:
            behind = revision - opened.live.record.revision
            if behind == 1 and added:
                self._publish(opened, opened.live.extended(added), after_dice=len(added) > 1)
            elif behind > 0:
                await self._reload(opened)

    def follow_clock(self, match_id: str, revision: int, seconds_used: float) -> None:
        """A player's time runs at whichever server they are at."""
        if (opened := self._open.get(match_id)) and opened.live.record.revision == revision:
            opened.seconds_used = max(opened.seconds_used, seconds_used)

    def in_memory(self) -> list[str]:
        return [*self._open]

    def friends_here(self) -> list[tuple[str, str]]:
        """Each match by link, with each of its players who is connected to this server."""
        return [
            (match_id, seat.player)
            for match_id, opened in self._open.items()
            if opened.live.record.policy.shared
            for seat in opened.live.record.seats
            if seat.player and opened.present(seat.player)
        ]

    def forget(self, owner: str) -> None:
        """Drop from memory the matches of a class that has been deleted."""
        self._class_policies.pop(owner, None)
        for opened in self._owned_by(owner):
            self.forget_match(opened.live.record.id)

    def forget_match(self, match_id: str) -> None:
        self._open.pop(match_id, None)
        self._recent.pop(match_id, None)

    async def new_day(self) -> None:
        """Start the daily counts again, and let go of the matches that nobody is using."""
        self._begun_today.clear()
        self._stored = await self._store.count()
        self._recent.clear()

    async def close(self) -> None:
        """Stop the bots and clocks."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _act(
        self, match_id: str, player: str, version: int, action: Callable[[LiveMatch, str], LogEntry]
    ) -> LiveMatch:
        opened = await self.open(match_id, player)
        async with opened.lock:
            live = opened.live
            actions.check_seated(live, player)
            actions.check_current(live, version)
            return await self._commit(opened, live.apply(action(live, player), self.dice))

    async def _commit(self, opened: OpenMatch, new: LiveMatch, *also: Any) -> LiveMatch:
        """Store a change and go on from it. The caller holds the match's lock."""
        old = opened.live
        try:
            await self._store.update(old.record, new.record, *also)
        except StaleVersionError:
            self._publish(opened, await self._load(old.record.id))
            raise StaleVersionError from None  # The store does not know the reader's language.
        self.moves += new.version - old.version
        self._publish(opened, new, after_dice=new.version > old.version + 1)
        return opened.live

    async def _reload(self, opened: OpenMatch) -> None:
        stored = await self._store.load(opened.live.record.id)
        if stored and stored.revision != opened.live.record.revision:
            self._publish(opened, LiveMatch.replayed(stored))

    def _publish(self, opened: OpenMatch, live: LiveMatch, after_dice: bool = False) -> None:
        if opened.task and opened.task is not asyncio.current_task():
            opened.task.cancel()  # What it was working on is stale now.
        opened.task = None
        opened.replace(self._under_policy(live))
        for listener in self._listeners:
            listener(opened.live)
        self._start_turn(opened, after_dice)

    def _start_turn(self, opened: OpenMatch, after_dice: bool) -> None:
        """Start the bot or the clock, if it is their turn and they are not at it already."""
        live, mover = opened.live, opened.live.mover
        if mover is None or live.halted or (opened.task and not opened.task.done()):
            return
        turn: Callable[[], Awaitable[str | None]]
        lock: AbstractAsyncContextManager[object] = nullcontext()
        if mover.level:
            turn = partial(turns.bot_move, live, mover.level, self.jobs, self.pace, after_dice)
            lock = self._lock(f"bot {live.record.id} {live.record.revision}")
        elif mover.player and (limit := live.time_limit):
            turn = partial(turns.run_clock, opened, mover.player, limit, self._store)
        else:
            return
        opened.task = asyncio.create_task(self._take_turn(opened, turn, lock))
        self._tasks.add(opened.task)
        opened.task.add_done_callback(self._tasks.discard)

    async def _take_turn(
        self,
        opened: OpenMatch,
        turn: Callable[[], Awaitable[str | None]],
        lock: AbstractAsyncContextManager[object],
    ) -> None:
        """Make one of the server's own moves. Any other change to the match cancels this."""
        async with lock:
            if move := await turn():
                await self._store_own_move(opened, move)

    async def _store_own_move(self, opened: OpenMatch, move: str) -> None:
        while True:
            try:
                async with opened.lock:
                    await self._commit(opened, opened.live.apply(LogEntry("move", move), self.dice))
            except StorageError as error:
                _log.error("%s", error)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            except WaterbugError as error:
                _log.info("The server's move was dropped: %s", error)
            return

    async def _load(self, match_id: str) -> LiveMatch:
        if not (record := await self._store.load(match_id)):
            raise NoSuchMatchError(_("There is no game at this link. Check that it is complete."))
        return LiveMatch.replayed(record)

    async def _keep(self, live: LiveMatch) -> OpenMatch:
        """The copy of a match. What arrived while the store was being read is the newer."""
        code = live.record.owner
        if live.record.round and code not in self._class_policies:
            self._class_policies.setdefault(code, await self._store.class_policy(code))
        opened = self._open.setdefault(live.record.id, OpenMatch(self._under_policy(live)))
        if revision := self._announced.pop(live.record.id, None):
            await self.follow(live.record.id, revision)
        return opened

    def _visit(self, opened: OpenMatch, visitor: str) -> OpenMatch:
        self._recent[opened.live.record.id] = opened
        opened.hear(visitor)
        self._start_turn(opened, after_dice=True)
        return opened

    def _under_policy(self, live: LiveMatch) -> LiveMatch:
        """Every policy that closes a match is the same to it, so it hears of none but the first."""
        if not live.record.round:
            return live
        policy = self._class_policies.get(live.record.owner)
        policy = policy if policy and policy.round == live.record.round else ClassPolicy()
        return live if policy == live.class_policy else replace(live, class_policy=policy)

    def _owned_by(self, owner: str) -> list[OpenMatch]:
        return [opened for opened in self._open.values() if opened.live.record.owner == owner]

    def _check_limits(self, begun: Counter[str], in_class: bool) -> None:
        most = MOST_MATCHES * self._scale
        most = most if in_class else int(most * (1 - KEPT_FOR_CLASSES))
        if self._stored + begun.total() > most:
            message = _("This server is full: it keeps at most {most:,} games.")
            raise LimitError(message.format(most=most))
        if any(self._begun_today[who] + count > MOST_MATCHES_A_DAY for who, count in begun.items()):
            message = _("That is too many new games: the limit is {most:,} a day.")
            raise LimitError(message.format(most=MOST_MATCHES_A_DAY))
