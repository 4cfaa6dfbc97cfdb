"""The lessons, their packs, and the switch between languages."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlencode, urlsplit

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from waterbug.api.frames import link
from waterbug.core.i18n import _, best_language, language, languages
from waterbug.core.lesson import STAGES, GameLesson, LessonStep
from waterbug.core.notation import listed, quoted
from waterbug.games import describe
from waterbug.lessons.jobs import print_pack
from waterbug.lessons.standards import STANDARDS
from waterbug.lessons.topics import ALL, credit, every_topic, topic_named, topics_named
from waterbug.web.context import Player, Server, page
from waterbug.web.language import COOKIE, paper_size
from waterbug.web.links import link_words

from .puzzles import MAX_SEED

router = APIRouter()

_YEAR = 365 * 24 * 3600
_PACK_KEYS = ("paper", "lang", "seed", "key", "rules")
_FOR_A_CLASS = {"play": "round", "vote": "poll"}


class Buttons(NamedTuple):
    """Where a step's buttons lead."""

    alone: str
    together: str


@router.get("/lessons")
def shelf(request: Request, server: Server, player: Player) -> HTMLResponse:
    return page(
        "lessons/index.html",
        topics=[(topic, topic.lesson().idea) for topic in every_topic()],
        name=ALL,
        presets=[],
        **_on_every_page(request, server, player),
    )


@router.get("/lessons/{name}.pdf")
async def pack(
    name: str,
    request: Request,
    server: Server,
    player: Player,
    paper: Literal["letter", "a4"] = "letter",
    lang: str | None = None,
    seed: Annotated[int, Query(ge=0, le=MAX_SEED)] = 1,
    key: Literal["yes", "no"] = "yes",
    rules: str = "",
) -> Response:
    """Any other keys are a game's options. `rules` holds some more, as a form sends them."""
    options = dict(word.partition("=")[::2] for word in rules.split())
    options |= {k: value for k, value in link_words(request).items() if k not in _PACK_KEYS}
    topics = topics_named(name, options)
    code = _spoken(lang or language())
    answers = key == "yes" and server.school.allows(player, "analysis")
    content = await server.jobs.run(print_pack, topics, paper, seed, answers, code)
    file = f"waterbug-{topics[0].about.id if len(topics) == 1 else ALL}-{code}-{paper}.pdf"
    headers = {"Content-Disposition": f'attachment; filename="{file}"', "Content-Language": code}
    return Response(content, media_type="application/pdf", headers=headers)


@router.get("/lessons/{name}")
def lesson(name: str, request: Request, server: Server, player: Player) -> HTMLResponse:
    topic = topic_named(name)
    presets = describe(type(topic.game))["presets"] if isinstance(topic, GameLesson) else []
    return page(
        "lessons/lesson.html",
        topic=topic,
        name=topic.about.id,
        lesson=topic.lesson(),
        stages=STAGES,
        standards=STANDARDS,
        buttons=_buttons,
        presets=[
            (preset["name"], " ".join(map("=".join, preset["options"].items())))
            for preset in presets
        ],
        **_on_every_page(request, server, player),
    )


@router.get("/language/{code}")
async def switch(code: str, request: Request) -> Response:
    """Remember a language for this browser, and go back to the page that asked."""
    try:
        back = urlsplit(request.headers.get("referer", ""))._replace(scheme="", netloc="").geturl()
    except ValueError:
        back = ""
    ours = re.match(r"/(?![/\\]|language/)", back)
    response = RedirectResponse(back if ours else "/", 303)
    response.set_cookie(COOKIE, _spoken(code), max_age=_YEAR, httponly=True)
    return response


def _spoken(tag: str) -> str:
    if code := best_language([tag]):
        return code
    message = _("Waterbug does not speak {text}. Its languages are: {codes}.")
    raise HTTPException(404, message.format(text=quoted(tag), codes=listed(languages())))


def _on_every_page(request: Request, server: Server, player: Player) -> dict[str, object]:
    return {
        "answers": server.school.allows(player, "analysis"),
        "credit": credit(),
        "paper": paper_size(request),
        "most_seed": MAX_SEED,
    }


def _buttons(step: LessonStep) -> Buttons:
    if step.match is None:
        studio = urlencode({"activity": "tiles", "place": step.place})
        return Buttons(f"/tiles{step.place}", f"/teach?{studio}")
    match, doing = step.match, step.activity
    game = match.game
    query = {"game": game.about.id, "activity": _FOR_A_CLASS.get(doing, doing), **game.options}
    position = game.text(match.state, full=True)
    if match.state != game.start() and doing != "puzzles":
        query["position"] = position
    if doing not in _FOR_A_CLASS:
        more: dict[str, Any] = {"sheet": step.place} if step.place else {}
        alone = link(match, doing, **more)
        return Buttons(alone, f"/teach?{urlencode(query | more)}")
    # With no position, a play link would resume whatever game the child left unfinished.
    return Buttons(link(match, at_start=True, position=position), f"/teach?{urlencode(query)}")
