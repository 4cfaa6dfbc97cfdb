"""The parts of a class's pages that change, as HTML from templates.

A view is a list of parts, each for a holder on the page. A part is known by a digest of its
HTML, so a page is sent only those that it does not have.
"""

from __future__ import annotations

import asyncio
from collections.abc import Container, Sequence
from functools import partial
from time import monotonic, time
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from fastapi.requests import HTTPConnection

from waterbug.classroom import activities, charts, gallery, roll_call
from waterbug.classroom.controls import SHOWINGS, describe_timer
from waterbug.classroom.flags import PupilFlag, flag_of
from waterbug.classroom.inventions import GAMES, ClassGame, for_any_group, with_rules
from waterbug.classroom.names import label, nickname
from waterbug.classroom.open_class import OpenClass, no_such_class
from waterbug.classroom.teaching import answers
from waterbug.core.game import Game
from waterbug.core.i18n import language
from waterbug.core.lesson import STAGES
from waterbug.lessons import verdicts
from waterbug.lessons.slides import picture_of
from waterbug.play.tally import place_name
from waterbug.store import keys
from waterbug.store.classes import Pupil
from waterbug.store.hand_ins import HandedGame
from waterbug.tiles.design import title_of
from waterbug.web.context import Services, fill, owner_at
from waterbug.web.language import paper_size
from waterbug.web.roles import check_pupil, check_teacher

from . import game_offers, match_cards, pictures, titles
from .joining import joining_info
from .parts import Parts, Written
from .pupil_state import Timing

ViewName = Literal[
    "lesson", "results", "gallery", "settings", "projector", "handing-in", "our-games"
]

_FOR_PUPILS = ("handing-in", "our-games")

_WORRY_SECONDS = 60
"""With nobody in after this long, the likely causes are shown."""

_last_written: WeakKeyDictionary[OpenClass, dict[object, Written]]
_last_written = WeakKeyDictionary()
"""For each view and language."""


class _RegisterRow(NamedTuple):
    pupil: Pupil
    label: str
    flag: PupilFlag
    playing: bool
    voted: bool
    path: str


class ClassView(Timing):
    parts: list[tuple[str, str, str | None]]
    """Each one's holder, digest and HTML, which is null if the page has it already."""


def check_role(name: ViewName, classroom: OpenClass, player: str) -> None:
    """Refuse anybody whom a view is not for."""
    if classroom.deleted:
        raise no_such_class()
    (check_pupil if name in _FOR_PUPILS else check_teacher)(classroom, player)


async def view(
    name: ViewName,
    classroom: OpenClass,
    request: HTTPConnection,
    services: Services,
    known: Container[str],
) -> ClassView:
    """A view, for a page that has the parts whose digests are `known`."""
    player = request.state.player
    check_role(name, classroom, player)
    give_way = partial(services.moves_first.give_way, monotonic())
    await give_way()
    values = await _values(name, classroom, player, services)
    await give_way()
    written = _last_written.setdefault(classroom, {})
    parts = Parts(written.get((name, language()), {}))
    activity = classroom.state.activity
    fill(
        f"classroom/view-{'teacher' if name == 'settings' else name}.html",
        part=parts.one,
        parts=parts.each,
        classroom=classroom,
        state=classroom.state,
        activity=activity,
        game=activity.setup and activity.setup.rules,
        joining=joining_info(classroom.code, request, services.hosting),
        card_of=partial(match_cards.card_of, classroom),
        invention_card=game_offers.invention_card,
        pictures=pictures,
        roll_call=roll_call,
        label=label,
        nickname=nickname,
        names=titles.names,
        read=verdicts.read,
        pack_link=partial(_pack_link, paper := paper_size(request)),
        paper=paper,
        variation=titles.variation,
        variation_apart_from_start=titles.variation_apart_from_start,
        place_name=place_name,
        picture_of=picture_of,
        stages=STAGES,
        **values,
    )
    shown = await parts.finish(known, give_way)
    written[name, language()] = parts.written
    return {"parts": shown, "timer": describe_timer(classroom), "now": time()}


def _pack_link(paper: str, game: Game[Any]) -> str:
    """The address of the pack to print for a game, under its rules."""
    return f"/lessons/{game.about.id}.pdf?{urlencode({**game.options, 'paper': paper})}"


async def _values(
    name: ViewName, classroom: OpenClass, player: str, services: Services
) -> dict[str, object]:
    """What a view's template cannot wait for."""
    if name == "projector":
        return await _projector(classroom) | await _written(classroom)
    if name == "results":
        return {"charts": await charts.charts(classroom)}
    if name == "settings":
        return {}
    values: dict[str, object] = {
        "games": await _drawn(await GAMES.listed_for(classroom, player)),
        "here": classroom.state.pupils_at(player),
    }
    if name == "lesson":
        closed, of_class = not classroom.state.open, partial(keys.of_class, classroom.code)
        key = await services.database.fetch(of_class) if closed else None
        values["withdrawn"] = bool(key and key.withdrawn)
        return values | await _lesson(classroom) | await _written(classroom)
    values["designs"] = await gallery.DESIGNS.listed_for(classroom, player)
    if name == "handing-in":
        owner = await owner_at(services, player)
        own = await services.store.designs.gallery(owner)
        values["own"] = [(entry, title_of(entry.kind, entry.name)) for entry in own]
        values["changed"] = await gallery.changed_for(classroom, owner)
    return values


async def _lesson(classroom: OpenClass) -> dict[str, object]:
    cards, state = match_cards.cards(classroom), classroom.state
    register = [_register_row(classroom, pupil) for pupil in state.members]
    nobody = not (state.activity.route or state.device_test or classroom.present())
    return {
        "cards": cards,
        "seen": await state.activity.observe(classroom),
        "register": register,
        "kinds": [kind for kind in activities.kinds() if kind.offered],
        "offer": game_offers.offer,
        "latest_game": await _latest_game(classroom),
        "minutes_left": state.lesson and state.lesson.minutes_left(),
        "here": sum(row.flag != "offline" for row in register),
        "worried": nobody and monotonic() - classroom.opened_at > _WORRY_SECONDS,
    }


def _register_row(classroom: OpenClass, pupil: Pupil) -> _RegisterRow:
    progress, lesson = classroom.progress(pupil.number), classroom.state.lesson
    playing = progress.match is not None and progress.match.to_move is not None
    path = lesson.paths.get(pupil.number, "") if lesson else ""
    flag = flag_of(classroom, pupil.number)
    return _RegisterRow(pupil, label(pupil), flag, playing, progress.voted, path)


async def _drawn(items: Sequence[HandedGame]) -> list[ClassGame]:
    """After a restart there may be a hundred to draw, so children's moves get in between them."""
    games = with_rules(items)
    for game in games:
        game_offers.offer(game.rules)
        await asyncio.sleep(0)
    return games


async def _latest_game(classroom: OpenClass) -> str:
    """The key under which the teacher's form offers the game in hand, or the last one."""
    if not (setup := classroom.state.activity.setup or classroom.state.previous.setup):
        return ""
    wanted = setup.game, for_any_group(setup.rules)
    approved = await GAMES.seen_by(classroom)
    return next((it.id for it in approved if (it.game, it.options) == wanted), setup.game)


async def _written(classroom: OpenClass) -> dict[str, object]:
    """What the children have written down for a lesson's task."""
    run = classroom.state.on_slide
    return {
        "tallies": await answers.tallies(classroom, run) if run else [],
        "hated": await answers.hated(classroom, run) if run else [],
    }


async def _projector(classroom: OpenClass) -> dict[str, object]:
    showing, subject = classroom.state.showing, classroom.state.subject
    if showing not in SHOWINGS and showing == classroom.state.activity.showing:
        return {"showing": "activity", "seen": await classroom.state.activity.observe(classroom)}
    if showing == "lesson" and classroom.state.on_slide:
        return {"showing": showing}
    if showing == "wall" and (cards := match_cards.cards(classroom)):
        return {"showing": showing, "cards": cards}
    if showing in ("match", "review"):
        return {"showing": showing, "live": (await classroom.service.open(subject)).live}
    if showing == "chart" and (found := await charts.charts(classroom)):
        chosen = next((chart for chart in found if chart.id == subject), found[0])
        empty = classroom.state.on_slide and not chosen.counted
        return {"showing": "lesson"} if empty else {"showing": showing, "chart": chosen}
    if showing == "gallery":
        return {"showing": showing, "designs": await gallery.DESIGNS.seen_by(classroom)}
    if showing == "games":
        return {"showing": showing, "games": await _drawn(await GAMES.seen_by(classroom))}
    return {"showing": "join"}
