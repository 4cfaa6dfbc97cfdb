"""The parts of a class's pages that change, as HTML from templates.

A view is a list of parts, each for a holder on the page. A part is known by a digest of its
HTML, so a page is sent only those that it does not have.
"""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable, Container
from functools import partial
from time import monotonic
from typing import Any, Literal
from urllib.parse import urlencode

from fastapi.requests import HTTPConnection

from waterbug.api.frames import Json
from waterbug.classroom import aloud, charts, gallery, polls, verdicts
from waterbug.classroom.names import label, nickname
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.registry import no_such_class
from waterbug.classroom.seating import counts_alone
from waterbug.classroom.state import STUDIES
from waterbug.coach.players import write_player
from waterbug.core.board import View
from waterbug.core.game import Game
from waterbug.core.i18n import language
from waterbug.play.tally import place_name
from waterbug.tiles.design import title_of
from waterbug.web.context import Services, fill
from waterbug.web.language import paper_size
from waterbug.web.roles import check_pupil, check_teacher

from . import ballot, pictures, titles, wall
from .desk import study_link, timer

Name = Literal["lesson", "results", "gallery", "settings", "projector", "handing-in"]

_WORRY_SECONDS = 60
"""With nobody in after this long, the likely causes are shown."""


def invitation(room: OpenClass, request: HTTPConnection, server: Services) -> Json:
    """How a device gets into a class."""
    hosting = server.hosting
    first, *others = (f"{origin}/j/{room.code}" for origin in hosting.origins(request))
    return {
        "key": (first, *others, bool(hosting.addresses)),
        "link": first,
        "others": others,
        "qr": partial(pictures.qr_code, first),
        "test_qr": partial(pictures.qr_code, f"{first}/test"),
        "reachable": hosting.reachable(request),
        "opened": bool(hosting.lan_listener and hosting.lan_listener.addresses),
        "laptop": hosting.lan_listener is not None,
    }


def pack_link(game: Game[Any], paper: str) -> str:
    """The address of the pack to print for a game, under its rules."""
    return f"/lessons/{game.about.id}.pdf?{urlencode({**game.options, 'paper': paper})}"


def check_role(name: Name, room: OpenClass, player: str) -> None:
    """Refuse anybody whom a view is not for."""
    if room.deleted:
        raise no_such_class()
    (check_pupil if name == "handing-in" else check_teacher)(room, player)


async def view(
    name: Name, room: OpenClass, request: HTTPConnection, server: Services, known: Container[str]
) -> Json:
    """A view's `parts` as holder, digest and HTML, which is null if the digest is `known`."""
    player = request.state.player
    check_role(name, room, player)
    lesson, parts = room.lesson, []
    values = await _values(name, room, player, server)
    while room.lesson is not lesson:  # It changed while the values were being fetched.
        lesson = room.lesson
        values = await _values(name, room, player, server)

    before, kept = room.rendered.get((name, language()), {}), {}

    def part(holder: str, *depends_on: object, caller: Callable[[], str]) -> str:
        """A part that says all that it `depends_on` is written again only when that changes."""
        key = (holder, *depends_on)
        if not (written := depends_on and before.get(key)):
            html = caller()
            digest = hashlib.sha1(f"{holder}{html}".encode(), usedforsecurity=False).hexdigest()
            written = digest[:12], html
        kept[key] = digest, html = written
        parts.append((holder, digest, None if digest in known else html))
        return ""

    activity = lesson.activity
    fill(
        f"classroom/view-{'teacher' if name == 'settings' else name}.html",
        part=part,
        room=room,
        lesson=lesson,
        activity=activity,
        game=activity.rules if activity.game else None,
        invitation=invitation(room, request, server),
        pictures=pictures,
        label=label,
        nickname=nickname,
        names=titles.names,
        read=verdicts.read,
        pack_link=pack_link,
        paper=paper_size(request),
        variation=titles.variation,
        place_name=place_name,
        counts_alone=counts_alone,
        **values,
    )
    room.rendered[name, language()] = kept
    return {"parts": parts, "timer": timer(room)}


async def _values(name: Name, room: OpenClass, player: str, server: Services) -> dict[str, Any]:
    if name == "lesson":
        return await _lesson(room)
    if name == "projector":
        return await _projector(room)
    if name == "results":
        return {"charts": await charts.charts(room)}
    if name == "settings":
        return {}
    values: dict[str, Any] = {"designs": await gallery.listed_for(room, player)}
    if name == "handing-in":
        own = await server.store.designs.gallery(player)
        values["own"] = [(entry, title_of(entry.kind, entry.name)) for entry in own]
        values["here"] = room.at(player)
    return values


async def _lesson(room: OpenClass) -> dict[str, Any]:
    tiles = await wall.tiles(room)
    activity = room.lesson.activity
    roster = [(pupil, wall.flag_of(room, pupil)) for pupil in room.roll()]
    nobody = not room.present() and activity.kind == "none" and not room.device_test
    values: dict[str, Any] = {
        "place": study_link(activity) if activity.kind in STUDIES else None,
        "tiles": tiles,
        "register": roster,
        "here": sum(flag != "offline" for _pupil, flag in roster),
        "worried": nobody and monotonic() - room.opened > _WORRY_SECONDS,
    }
    if activity.kind == "poll":
        values["choices"] = ballot.choices(room, every=True)
        values["board"] = pictures.votes_on_board(activity, _votes_shown(room))
    elif activity.kind in ("front", "spoken") and room.tables.matches:
        (live,) = room.tables.matches.values()
        again = {"game": activity.game, "options": activity.options, "position": activity.position}
        if level := max(seat.level or 0 for seat in live.record.seats):
            again["opponent"] = write_player(level)
        values |= {"live": live, "tile": await wall.tile(room, live), "again": again}
        if activity.kind == "spoken":
            values["owed"] = ballot.in_words(live.match, aloud.owed(live))
    return values


async def _projector(room: OpenClass) -> dict[str, Any]:
    lesson = room.lesson
    showing = lesson.showing
    if showing == "wall" and (tiles := await wall.tiles(room)):
        return {"showing": showing, "tiles": tiles}
    if showing in ("match", "review"):
        live = (await room.matches.open(lesson.subject)).live
        return {"showing": showing, "live": live, "tile": await wall.tile(room, live)}
    if showing == "poll" and lesson.activity.kind == "poll":
        board = pictures.votes_on_board(lesson.activity, _votes_shown(room))
        match, choices = lesson.activity.match(), ballot.choices(room, every=False)
        mover = View.of(match).badge(match.state.seat).name
        return {"showing": showing, "board": board, "choices": choices, "mover": mover}
    if showing == "chart" and (found := await charts.charts(room)):
        chosen = next((chart for chart in found if chart.id == lesson.subject), found[0])
        return {"showing": showing, "chart": chosen}
    if showing == "gallery":
        approved = [item for item in await gallery.everything(room) if item.approved]
        return {"showing": showing, "designs": approved}
    return {"showing": "join"}


def _votes_shown(room: OpenClass) -> Counter[str]:
    return Counter() if room.lesson.activity.stage == "voting" else polls.totals(room)
