"""A live match as one person's page shows it."""

from __future__ import annotations

import json

from waterbug.core.badges import Badge
from waterbug.core.game import DICE
from waterbug.core.i18n import _, ngettext
from waterbug.core.seat_colours import with_colours
from waterbug.play.live import LiveMatch
from waterbug.play.nicknames import translated

from .frames import Json, Seating, frames, link


def seating_of(live: LiveMatch, player: str) -> Seating:
    """Who is at a match, as one player sees it."""
    seats = live.record.seats
    names = [translated(seat.name) for seat in seats]
    if live.record.policy.loaded:
        # A creature did not make the moves that were pasted in, so everybody goes by colour.
        names = [Badge(seat.badge, len(seats)).name for seat in seats]
    return Seating(
        [seat.badge for seat in seats],
        [seat.level for seat in seats],
        live.seats_of(player),
        names,
    )


def screen(live: LiveMatch, player: str, since: int | None, picked: str, tall: bool) -> Json:
    """The match, with a frame for each move after version `since`."""
    match, seating = live.match, seating_of(live, player)
    unseen = live.record.log[since:] if since is not None else ()
    moves = len(unseen) if all(entry.kind == "move" for entry in unseen) else 0
    picked = "" if unseen else picked
    if live.closed:
        seating = seating._replace(mine=seating.mine if match.over else ())
    shown = frames(match, seating, moves, picked, tall, live.drawings)
    shown[-1] |= _remarks(live, unseen[-1].kind if unseen else "", bool(seating.mine))
    if live.open_seats and not seating.mine:
        why = {"why": _("Press “Join the game” first.")}
        shown[-1]["targets"] = [target | why for target in shown[-1]["targets"]]
    chosen = any(s.before.seat in seating.mine and not s.move.startswith(DICE) for s in match.steps)
    begun = chosen or match.over or live.redo_length(player) or live.record.policy.loaded
    described = live.describe(player)
    return described | {
        "record": with_colours(described["record"], seating.badges),
        "frames": shown,
        "picked": picked,
        "first_seat": match.start.seat,
        "fresh": bool(seating.mine) and not begun,
        "undo_allowed": live.allows("undo"),
        "can_replay": not (live.halted or live.record.policy.practice),
        "link": link(match, badges=seating.badges),
    }


def screen_text(
    live: LiveMatch, player: str, since: int | None, picked: str, tall: bool, seconds_used: float
) -> str:
    """The screen as JSON, with its clock and what it was drawn for."""
    limit = live.time_limit
    clock = {"seconds": limit, "left": limit - seconds_used} if limit else None
    more = {"clock": clock, "since": since, "tall": tall}
    return json.dumps(screen(live, player, since, picked, tall) | more, separators=(",", ":"))


def _remarks(live: LiveMatch, last: str, seated: bool) -> Json:
    """What is said over the usual words, for what the board itself cannot know."""
    match, words = live.match, {}
    if last == "undo":
        words["said"] = _("The move was taken back.")
    elif last == "skip":
        words["said"] = _("Somebody is away, so their turn was skipped.")
    if live.closed and not match.over:
        words["headline"] = _("This round is over.")
    elif live.open_seats and not seated:
        words["headline"] = _("A seat is free for you!")
    elif match.to_move in live.open_seats:
        words["headline"] = _("Waiting for a friend…")
    elif live.record.policy.practice:
        count = live.streak
        streak = ngettext("Your streak: {count}.", "Your streak: {count}.", count)
        waiting = _("Keep counting on your own!")
        words["headline"] = streak.format(count=count) if match.steps else waiting
    return words
