"""The lessons: where their steps lead, and their packs to print."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from pydantic import BaseModel

from waterbug.core.game import Game
from waterbug.core.i18n import _, best_language, language, languages
from waterbug.core.invention import Invention
from waterbug.core.lesson import GameLesson, LessonStep, ScreenStep, Topic
from waterbug.core.notation import listed, quoted
from waterbug.games import describe
from waterbug.lessons.jobs import print_pack
from waterbug.lessons.topics import ALL, lesson_for, topics_named
from waterbug.play.errors import NotFoundError

from .context import Backend, Visitor
from .links import QueryPairs, link, read_query
from .requests import Seed

_FOR_A_CLASS = {"play": "round", "vote": "poll"}


class PackDownloadRequest(BaseModel):
    paper: Literal["letter", "a4"] = "letter"
    lang: str | None = None
    seed: Seed = 1
    key: Literal["yes", "no"] = "yes"
    rules: str = ""
    """A game's options, as a form sends them."""


class PackFile(NamedTuple):
    name: str
    language: str
    content: bytes


class PackPreset(NamedTuple):
    name: str
    rules: str
    """Its options, as in `PackDownloadRequest`."""
    chosen: bool


class StepLinks(NamedTuple):
    alone: str
    together: str


async def pack(
    backend: Backend,
    visitor: Visitor,
    name: str,
    request: PackDownloadRequest,
    query: QueryPairs = (),
) -> PackFile:
    """A lesson's PDF, or that of them all. Any other keys in `query` are a game's options."""
    options = dict(word.partition("=")[::2] for word in request.rules.split())
    topics = topics_named(name, options | read_query(query, *PackDownloadRequest.model_fields))
    code, paper = known_language(request.lang or language()), request.paper
    answers = request.key == "yes" and visitor.analysis
    content = await backend.jobs.run(print_pack, topics, paper, request.seed, answers, code)
    return PackFile(pack_name(topics, code, paper), code, content)


def pack_name(topics: Sequence[Topic], code: str, paper: str) -> str:
    first = topics[0]
    subject = [first.about.id, *first.own_options.values()] if len(topics) == 1 else [ALL]
    if isinstance(first, GameLesson) and isinstance(first.game, Invention):
        subject = [*first.game.title] or subject
    return f"waterbug-{'-'.join(subject)}-{code}-{paper}.pdf"


def known_language(tag: str) -> str:
    """The code of the language that serves a tag such as `es-MX`, or a refusal."""
    if code := best_language([tag]):
        return code
    message = _("Waterbug does not speak {text}. Its languages are: {codes}.")
    raise NotFoundError(message.format(text=quoted(tag), codes=listed(languages())))


def lesson_address(subject: Topic | Game[Any], part: str = "") -> str:
    """Where a topic's lesson is, or the one that fits a game's options. A `part` is `/slides`."""
    topic = subject if isinstance(subject, Topic) else lesson_for(subject)
    return f"/lessons/{topic.about.id}{part}?{urlencode(topic.own_options)}".rstrip("?")


def pack_presets(topic: Topic) -> list[PackPreset]:
    """A game's presets."""
    if not isinstance(topic, GameLesson):
        return []
    rules = type(topic.game)
    return [
        PackPreset(
            it["name"],
            " ".join(map("=".join, it["options"].items())),
            rules(it["options"]) == topic.game,
        )
        for it in describe(rules)["presets"]
    ]


def screen_link(topic: GameLesson[Any], step: ScreenStep) -> str:
    """The page on which a lesson's ideas are tested. A pattern opens at its word cards."""
    return link(step.match or topic.at(), step.page) + "#say" * (step.page == "patterns")


def step_links(step: LessonStep) -> StepLinks:
    """Where a step is done by one child, and where by a class."""
    if step.match is None:
        making = urlencode({"activity": step.activity, "place": step.place})
        return StepLinks(f"/{step.activity}{step.place}", f"/teach?{making}")
    match, activity = step.match, step.activity
    game = match.game
    query = {
        "game": game.about.id,
        "activity": _FOR_A_CLASS.get(activity, activity),
        **game.options,
    }
    position = game.text(match.state, full=True)
    if match.state != game.start() and activity != "puzzles":
        query["position"] = position
    if activity not in _FOR_A_CLASS:
        more: dict[str, Any] = {"sheet": step.place} if step.place else {}
        alone = link(match, activity, **more)
        return StepLinks(alone, f"/teach?{urlencode(query | more)}")
    # With no position, a play link would resume whatever game the child left unfinished.
    return StepLinks(link(match, at_start=True, position=position), f"/teach?{urlencode(query)}")
