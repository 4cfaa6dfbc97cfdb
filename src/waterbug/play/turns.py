"""The moves that no person makes: a bot's, and the clock's when time runs out."""

from __future__ import annotations

import asyncio
import logging
from random import Random
from time import monotonic

from waterbug.coach.bots import choose_move
from waterbug.core.game import TIMEOUT

from .errors import StorageError
from .live import LiveMatch
from .open_match import OpenMatch
from .ports import JobRunner, Lane, MatchStore, job_owner

# How long a bot's turn takes, so that a child can follow it.
_PAUSE = 0.8
_PAUSE_AFTER_DICE = 1.6
_PAUSE_WITH_NOBODY_IN = 0.2

_TICK = 0.05

_log = logging.getLogger(__name__)


async def bot_move(
    live: LiveMatch, level: int, jobs: JobRunner, pace: float, after_dice: bool
) -> str:
    """A bot's move, once its pause is over. `pace` scales the pause."""
    game, state, began = live.match.game, live.match.state, monotonic()
    job_owner.set(f"bots of {live.record.owner}")
    seen = tuple(step.before for step in live.match.steps)
    try:
        move = await jobs.run(choose_move, game, state, level, Random(), seen, lane=Lane.BOT)
    except Exception:
        _log.exception("A bot failed, so it moves at random.")
        move = Random().choice(live.match.legal_moves)
    people = {n for n, seat in enumerate(live.record.seats, 1) if seat.player}
    if people and people <= game.out(state):
        pause = _PAUSE_WITH_NOBODY_IN
    else:
        pause = _PAUSE_AFTER_DICE if after_dice and live.version else _PAUSE
    await asyncio.sleep(began + pause * pace - monotonic())
    return move


async def run_clock(opened: OpenMatch, player: str, limit: int, store: MatchStore) -> str | None:
    """`TIMEOUT` once a player has used their time, or None if they leave first.

    Each whole second is saved, so a restart gives back less than one. While nothing can be
    saved, no move can be either, so the clock stands still.
    """
    record, saved = opened.live.record, int(opened.seconds_used)
    while opened.seconds_used < limit:
        if not opened.present(player):
            return None
        if saved < int(opened.seconds_used):
            try:
                await store.save_clock(record, opened.seconds_used)
                saved = int(opened.seconds_used)
            except StorageError:
                opened.seconds_used = saved
        await asyncio.sleep(_TICK)
        opened.seconds_used += _TICK
    return TIMEOUT
