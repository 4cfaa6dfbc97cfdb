"""A draft as the workshop shows it: its cards, its drawing, and what the critic says at once."""

from __future__ import annotations

from collections.abc import Mapping
from string import Formatter
from typing import Any

from typing_extensions import TypedDict

from waterbug.coach.players import HUMAN, LEVELS, write_player
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.invention import Invention
from waterbug.core.match import Match
from waterbug.core.options import LabelledValue
from waterbug.core.workshop import Blank, Drawing, Question, Remark, RuleCard, workshop_of
from waterbug.play.live import open_match
from waterbug.render.svg import board_svg

from .frames import FrameTarget, frame_targets
from .links import link, rules_link, workshop_link
from .study_pages import study_tabs

_MOST_NUMBER_BUTTONS = 60


class NumberRange(TypedDict):
    least: int
    most: int
    step: int


class GapView(TypedDict):
    key: str
    label: str
    text: str
    chosen: list[str]
    several: bool
    choices: list[LabelledValue]
    numbers: NumberRange | None
    """Those that are too many to be among `choices`."""


class RuleCardView(TypedDict):
    key: str
    text: str
    parts: list[str | GapView]
    picture: str | None
    removable: bool


class DrawingView(TypedDict):
    svg: str
    shape: float
    """Width over height."""
    targets: list[FrameTarget]
    prompt: str
    tools: list[LabelledValue]
    tool: str


class RemarkView(TypedDict):
    good: bool
    text: str


class QuestionView(TypedDict):
    key: str
    text: str
    choices: list[LabelledValue]
    takes_number: bool


class DraftView(TypedDict):
    options: Mapping[str, str]
    address: str
    name: str
    picked: str
    cards: list[RuleCardView]
    spare_cards: list[RuleCardView]
    drawing: DrawingView
    playable: bool
    remarks: list[RemarkView]
    """The first says whether it can be played."""
    questions: list[QuestionView]
    no_questions: str
    """Why there are none."""
    links: Mapping[str, str]
    """For a playable game: each opponent or `alone`, each page for study, `pack` and `share`."""


def draft_view(draft: Invention[Any], picked: str, tall: bool, analysis: bool) -> DraftView:
    workshop, match, verdict = workshop_of(draft), *try_out(draft)
    critic = workshop_of(match.game) if match else None
    remarks = sorted(critic.remarks(), key=lambda remark: remark.good) if critic else []
    questions = critic.questions() if critic and analysis else []
    if not match:
        no_questions = verdict.text
    else:
        no_questions = (
            too_large() if analysis else _("Your teacher has hidden the answers for now.")
        )
    return {
        "options": draft.options,
        "address": workshop_link(draft),
        "name": draft.name,
        "picked": picked,
        "cards": [*map(_card, workshop.cards())],
        "spare_cards": [*map(_card, workshop.spare_cards())],
        "drawing": _drawing(workshop.drawing(picked, tall)),
        "playable": verdict.good,
        "remarks": [{"good": good, "text": text} for good, text in (verdict, *remarks)],
        "questions": [*map(_question, questions)],
        "no_questions": "" if questions else no_questions,
        "links": _links(match) if match else {},
    }


def try_out(draft: Invention[Any]) -> tuple[Match[Any] | None, Remark]:
    """A match of a draft if it can be played on screen, and the verdict."""
    try:
        match = open_match(draft.about.id, draft.options, None)
    except WaterbugError as error:
        return None, Remark(False, str(error))
    return match, Remark(True, _("Your game can be played."))


def too_large() -> str:
    return _("This game is too big for me to work out. Make it smaller, then ask again.")


def card_text(card: RuleCard) -> str:
    return "".join(part if isinstance(part, str) else part["text"] for part in _parts(card))


def _card(card: RuleCard) -> RuleCardView:
    return {
        "key": card.key,
        "text": card_text(card),
        "parts": _parts(card),
        "picture": board_svg(card.picture) if card.picture else None,
        "removable": card.removable,
    }


def _parts(card: RuleCard) -> list[str | GapView]:
    parts: list[str | GapView] = []
    for words, name, _spec, _conversion in Formatter().parse(card.sentence):
        parts += [words, _gap(name, card.blanks[name])] if name else [words]
    return parts


def _gap(key: str, blank: Blank) -> GapView:
    numbers, few = blank.numbers, len(blank.numbers) <= _MOST_NUMBER_BUTTONS
    choices = {**blank.choices, **{str(number): str(number) for number in numbers if few}}
    chosen = [*filter(None, blank.value.split(","))] if blank.several else [blank.value]
    return {
        "key": key,
        "label": blank.label,
        "text": _one_of([choices.get(value, value) for value in chosen]),
        "chosen": chosen,
        "several": blank.several,
        "choices": _labelled(choices),
        "numbers": None
        if few
        else {"least": numbers[0], "most": numbers[-1], "step": numbers.step},
    }


def _one_of(words: list[str]) -> str:
    if len(words) < 2:
        return "".join(words) or "?"
    return _("{some} or {last}").format(some=", ".join(words[:-1]), last=words[-1])


def _labelled(choices: Mapping[str, str]) -> list[LabelledValue]:
    return [{"value": value, "label": label} for value, label in choices.items()]


def _drawing(drawing: Drawing) -> DrawingView:
    scene = drawing.scene
    return {
        "svg": board_svg(scene),
        "shape": scene.width / scene.height,
        "targets": frame_targets(scene, [target.why for target in scene.targets]),
        "prompt": scene.prompt,
        "tools": _labelled(drawing.tools),
        "tool": drawing.tool,
    }


def _question(question: Question) -> QuestionView:
    return {
        "key": question.key,
        "text": question.text,
        "choices": _labelled(question.choices),
        "takes_number": question.takes_number,
    }


def _links(match: Match[Any]) -> dict[str, str]:
    game, opponents = match.game, [HUMAN, *map(write_player, LEVELS)]
    against = {opponent: link(match, opponent=opponent) for opponent in opponents}
    return {
        **(against if game.seats > 1 else {"alone": against[HUMAN]}),
        **{tab.key: tab.address for tab in study_tabs(game)},
        "pack": rules_link(game, f"/lessons/{game.about.id}.pdf"),
        "share": link(match),
    }
