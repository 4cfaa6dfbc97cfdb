"""A live match as one person's page shows it."""

from __future__ import annotations

from functools import lru_cache

from typing_extensions import TypedDict

from waterbug.core.badges import Badge
from waterbug.core.game import DICE
from waterbug.core.i18n import _, language, ngettext
from waterbug.core.seat_colours import with_colours
from waterbug.play.live import LiveMatch, MatchReply
from waterbug.play.nicknames import translated
from waterbug.play.open_match import OpenMatch
from waterbug.play.record import Seat

from .frames import BoardFrame, BoardReply, SeatView, frames
from .links import link

_WRITTEN = "record and link"
"""They are the same for everybody, so they are kept with the drawings."""


class TurnClock(TypedDict):
    seconds: int
    left: float


class MatchView(MatchReply, BoardReply):
    picked: str
    first_seat: int
    fresh: bool
    """The person has not yet made a move."""
    undo_allowed: bool
    can_replay: bool
    link: str
    clock: TurnClock | None
    since: int | None
    tall: bool
    """With `since`, what it was drawn for."""


def seat_view(live: LiveMatch, player: str) -> SeatView:
    """Who is at a match, as one player sees it."""
    return _seat_view(live.record.seats, live.record.policy.loaded, player, language())


@lru_cache(maxsize=8192)
def _seat_view(seats: tuple[Seat, ...], loaded: bool, player: str, _language: str) -> SeatView:
    # A creature did not make the moves that were pasted in, so everybody goes by colour.
    names = (Badge(it.badge, len(seats)).name if loaded else translated(it.name) for it in seats)
    return SeatView(
        tuple(seat.badge for seat in seats),
        tuple(seat.level for seat in seats),
        tuple(number for number, seat in enumerate(seats, 1) if seat.player == player),
        tuple(names),
    )


def match_view(
    opened: OpenMatch, player: str, since: int | None, picked: str, tall: bool
) -> MatchView:
    """The match, with a frame for each move after version `since`."""
    live = opened.live
    match, viewer = live.match, seat_view(live, player)
    unseen = live.record.log[since:] if since is not None else ()
    moves = len(unseen) if all(entry.kind == "move" for entry in unseen) else 0
    picked = "" if unseen else picked
    if live.closed:
        viewer = viewer._replace(mine=viewer.mine if match.over else ())
    shown = frames(match, viewer, moves, picked, tall, live.drawings)
    _add_remarks(shown[-1], live, unseen[-1].kind if unseen else "", bool(viewer.mine))
    chosen = any(s.before.seat in viewer.mine and not s.move.startswith(DICE) for s in match.steps)
    begun = chosen or match.over or live.redo_length(player) or live.record.policy.loaded
    described, limit = live.describe(player), live.time_limit
    if _WRITTEN not in live.drawings:
        record = with_colours(described["record"], viewer.badges)
        live.drawings[_WRITTEN] = record, link(match, badges=viewer.badges)
    record, address = live.drawings[_WRITTEN]
    return {
        **described,
        "record": record,
        "frames": shown,
        "picked": picked,
        "first_seat": match.start.seat,
        "fresh": bool(viewer.mine) and not begun,
        "undo_allowed": live.allows("undo"),
        "can_replay": not (live.halted or live.record.policy.practice),
        "link": address,
        "clock": {"seconds": limit, "left": limit - opened.seconds_used} if limit else None,
        "since": since,
        "tall": tall,
    }


def _add_remarks(shown: BoardFrame, live: LiveMatch, last: str, seated: bool) -> None:
    """Say over the usual words what the board itself cannot know."""
    match = live.match
    if live.open_seats and not seated:
        why = _("Press “Join the game” first.")
        shown["targets"] = [{**target, "why": why} for target in shown["targets"]]
    if last == "undo":
        shown["said"] = _("The move was taken back.")
    elif last == "skip":
        shown["said"] = _("Somebody is away, so their turn was skipped.")
    if live.closed and not match.over:
        shown["headline"] = _("This round is over.")
    elif live.open_seats and not seated:
        shown["headline"] = _("A seat is free for you!")
    elif match.to_move in live.open_seats:
        shown["headline"] = _("Waiting for a friend…")
    elif live.record.policy.practice:
        count = live.streak
        streak = ngettext("Your streak: {count}.", "Your streak: {count}.", count)
        waiting = _("Keep counting on your own!")
        shown["headline"] = streak.format(count=count) if match.steps else waiting
