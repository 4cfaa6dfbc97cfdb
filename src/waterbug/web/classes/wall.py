"""The boards of a round as the teacher and the projector see them, and how each child is doing."""

from __future__ import annotations

import asyncio
from typing import Literal, NamedTuple

from markupsafe import Markup

from waterbug.api.frames import Json, token_svg
from waterbug.api.match_view import seat_view
from waterbug.classroom.open_class import OpenClass
from waterbug.core.badges import Badge
from waterbug.core.i18n import language
from waterbug.play.live import LiveMatch
from waterbug.store.classes import Pupil

from .boards import from_afar

IDLE_SECONDS = 30

Flag = Literal["", "offline", "idle", "bot"]


class Child(NamedTuple):
    """A seat on the wall."""

    badge: Badge
    number: int | None
    flag: Flag
    to_move: bool
    out: bool
    streak: int

    @property
    def token(self) -> Markup:
        """Their counter."""
        return Markup(token_svg(self.badge))


class Tile(NamedTuple):
    """A board on the wall."""

    id: str
    version: int
    svg: Markup
    frame: Json
    over: bool
    children: list[Child]


def flag_of(room: OpenClass, pupil: Pupil) -> Flag:
    """What the teacher should know about a child."""
    if pupil.number in room.tables.resting:
        return "bot"
    if not room.presence.connected(pupil.player):
        return "offline"
    live = room.tables.main_of(pupil.number)
    waited_for = live and live.mover and live.mover.pupil == pupil.number and not live.halted
    return "idle" if live and waited_for and room.tables.age(live) >= IDLE_SECONDS else ""


async def tile(room: OpenClass, live: LiveMatch) -> Tile:
    """One match."""
    if language() not in live.drawings:
        await asyncio.sleep(0)  # Moves go first.
        drawn = from_afar(live)
        live.drawings[language()] = drawn | {"svg": Markup(drawn["svg"])}
    match, shown = live.match, live.drawings[language()]
    out, children = match.game.out(match.state), []
    seats = zip(live.record.seats, seat_view(live, "").named(), strict=True)
    for number, (seat, badge) in enumerate(seats, 1):
        flag = flag_of(room, room.pupils[seat.pupil]) if seat.pupil else ""
        streak = room.tables.streaks.get(seat.pupil or 0, 0)
        to_move = live.to_move == number
        children.append(Child(badge, seat.pupil, flag, to_move, number in out, streak))
    children.sort(key=lambda child: child.badge)
    return Tile(live.record.id, live.version, shown["svg"], shown, not live.to_move, children)


async def tiles(room: OpenClass) -> list[Tile]:
    """Every match of the round."""
    return [await tile(room, live) for live in room.tables.games()]
