"""The one thing to offer a child after a game against a creature."""

from __future__ import annotations

from itertools import takewhile
from typing import NotRequired

from typing_extensions import TypedDict

from waterbug.coach import avatars
from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.move_values import winner_from_start
from waterbug.coach.players import HUMAN, write_player
from waterbug.core.i18n import _
from waterbug.core.ladder import ladder_of
from waterbug.core.position import other
from waterbug.play.live import LiveMatch
from waterbug.play.record import MatchEnding

from .context import Backend, Visitor
from .frames import face_svg
from .ladder_pages import ladder_page
from .lanes import run_solving
from .links import link
from .matches import own_endings

LOSSES_BEFORE_HELP = 3


class NextStep(TypedDict):
    """With no `opponent` and no `address`, it is the rematch, in which the places change."""

    label: str
    why: NotRequired[str]
    opponent: NotRequired[str]
    """For the same game from the same place."""
    face: NotRequired[str]
    address: NotRequired[str]


async def next_step(
    backend: Backend, visitor: Visitor, live: LiveMatch, swap: bool
) -> NextStep | None:
    """None where playing again is best: among people, in a class, after a draw or most losses."""
    result, seat = live.match.result, _seat_among_bots(visitor.player, live)
    if not (seat and result and result.winner):
        return None
    if swap:
        why = _("It may not be you! The other place can always win.")
        return {"label": _("Swap and play"), "why": why}
    if result.winner != seat:
        return await _help_after_losses(backend, visitor, live)
    level = max(seat.level or 0 for seat in live.record.seats) + 1
    if level <= TOP_LEVEL:
        label = _("Play {name}").format(name=avatars.name(level))
        return {"label": label, "opponent": write_player(level), "face": face_svg(level)}
    if not visitor.analysis:
        return None
    return {"label": _("Find the pattern"), "address": link(live.match, "patterns", at_start=True)}


async def should_swap(backend: Backend, player: str, live: LiveMatch) -> bool:
    """After three losses to a bot from a seat that cannot win."""
    match, seat = live.match, _seat_among_bots(player, live)
    if not seat or match.game.seats != 2:
        return False

    def lost_here(ending: MatchEnding | None) -> bool:
        return bool(ending and _lost_to_a_bot(ending) and ending.winner == other(seat))

    if not lost_here(live.record.ending):
        return False
    if sum(map(lost_here, await own_endings(backend, player, live))) < LOSSES_BEFORE_HELP:
        return False
    sure = await run_solving(backend.jobs, match.start, winner_from_start, match, remember=True)
    return sure == other(seat)


async def _help_after_losses(
    backend: Backend, visitor: Visitor, live: LiveMatch
) -> NextStep | None:
    """The ladder, which teaches the usual rules. It comes at every third loss, so as not to nag."""
    game = live.match.game
    if game.variation or not (visitor.analysis and ladder_of(game).stages):
        return None
    endings = await own_endings(backend, visitor.player, live)
    running = len([*takewhile(_lost_to_a_bot, reversed(endings))])
    if not running or running % LOSSES_BEFORE_HELP:
        return None
    stage = (await ladder_page(backend, visitor, game.about.id)).onward
    return {"label": _("Learn step by step"), "address": stage.address} if stage else None


def _seat_among_bots(player: str, live: LiveMatch) -> int:
    """The seat of the only person in a match of their own, which no teacher set; or else 0."""
    mine, seats = live.seats_of(player), live.record.seats
    alone = len(seats) > 1 and sum(not seat.level for seat in seats) == len(mine) == 1
    return mine[0] if alone and live.record.owner == player else 0


def _lost_to_a_bot(ending: MatchEnding) -> bool:
    people = [seat for seat, kind in enumerate(ending.players, 1) if kind == HUMAN]
    return len(people) == 1 and ending.winner not in (None, *people)
