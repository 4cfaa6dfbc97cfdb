"""The site's own code, run under Pyodide at build time.

It makes the pages that are shown while Python starts, and finds the modules for a first move.
"""

from __future__ import annotations

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
from jinja2.meta import find_referenced_templates

from waterbug.api.frames import BoardFrame, SeatView, frame
from waterbug.api.lessons import lesson_address
from waterbug.coach.players import read_players
from waterbug.core.i18n import _, use_language
from waterbug.core.match import Match
from waterbug.games import game_classes
from waterbug.jobs.scheduler import Scheduler
from waterbug.lessons.topics import every_topic
from waterbug.pages.routes import games
from waterbug.pages.routing import Page
from waterbug.play.ports import Lane
from waterbug.site.runtime import downloads, messages
from waterbug.site.runtime.application import PLAYER, Answer, Application
from waterbug.site.runtime.jobs import OnTheSpot
from waterbug.site.runtime.rows import MemoryRows

_NOT_SHIPPED = ("classroom/", "site/shell", "site/frame")


def compile_templates(folder: Path) -> None:
    """Those that a page of the site may use, as Python."""
    loader = jinja2.FileSystemLoader(folder)
    environment = messages.site_templates(loader, {})
    wanted = [it for it in environment.list_templates() if not it.startswith(_NOT_SHIPPED)]
    for name in wanted:
        used = find_referenced_templates(environment.parse(loader.get_source(environment, name)[0]))
        wanted += [it for it in dict.fromkeys(used) if it and it not in wanted]
    environment.compile_templates(
        messages.TEMPLATES, filter_func=wanted.__contains__, zip=None, ignore_errors=False
    )


async def rehearse(languages: dict[str, str], report: Path) -> None:
    """Write the `modules`, and the `pages` by language and address, each with its ETag."""
    downloads.do_without_pillow()

    def fresh() -> Application:
        return messages.application(MemoryRows(), Scheduler([OnTheSpot([*Lane])]), languages, 0)

    await _answer(fresh(), "/")
    for rules in game_classes():
        await _first_move(fresh(), rules.about.id)
    modules, pages = sorted(sys.modules), {}
    for code in languages:
        with use_language(code):
            pages[code] = await _pages(fresh())
    report.write_text(json.dumps({"modules": modules, "pages": pages}))


async def _answer(app: Application, address: str, body: object = None) -> Answer:
    answer = await app.answer("POST" if body else "GET", address, json.dumps(body).encode())
    if answer.status != 200:
        raise RuntimeError(f"{address}: {answer.status} {answer.body[:500]!r}")
    return answer


async def _first_move(app: Application, game_id: str) -> None:
    await _answer(app, f"/play/{game_id}")
    match = json.loads((await _answer(app, "/api/matches", {"game": game_id})).body)
    path = f"/api/matches/{match['id']}"
    for part in ("screen", "coach", "tally"):
        await _answer(app, f"{path}/{part}")
    move = (await app.backend.matches.open(match["id"])).live.match.legal_moves[0]
    await _answer(app, f"{path}/moves", {"move": move, "version": match["version"]})
    await app.backend.matches.close()


async def _pages(app: Application) -> dict[str, tuple[str, str]]:
    pages = {}
    lessons = (lesson_address(topic, part) for topic in every_topic() for part in ("", "/slides"))
    for address in ("/", "/lessons", *lessons):
        answer = await _answer(app, address)
        pages[address] = answer.body.decode(), answer.headers["ETag"]
    for rules in game_classes():
        page = await games.play(app.backend, PLAYER, rules.about.id, [])
        assert isinstance(page, Page)
        opening = [_opening(Match(rules()), tall) for tall in (False, True)]
        with_board = app.sent(replace(page, values={**page.values, "opening": opening}))
        pages[f"/play/{rules.about.id}"] = with_board.body.decode(), app.sent(page).headers["ETag"]
    return pages


def _opening(match: Match[Any], tall: bool) -> BoardFrame:
    """The board before any dice are thrown, with nothing to touch yet."""
    viewer = SeatView(range(1, match.game.seats + 1), read_players(None, match), [match.state.seat])
    drawn = frame(match, viewer, tall=tall, passing=True, touchable=False)
    return {**drawn, "headline": _("Setting up…")}
