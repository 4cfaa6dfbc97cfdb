"""Editing an invention. Nothing is kept: the page sends the draft with each edit."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from waterbug.core.i18n import _
from waterbug.core.invention import Invention
from waterbug.core.workshop import Changes, Workshop, workshop_of
from waterbug.games import game_class
from waterbug.play.errors import NotFoundError

from .context import Visitor
from .requests import GameRequest
from .workshop_view import DraftView, draft_view

Key = Annotated[str, Field(max_length=400)]


class DraftEdit(BaseModel, extra="forbid"):
    action: Literal["fill", "add", "remove", "touch"]
    card: Key = ""
    blank: Key = ""
    value: Key = ""
    """What a gap is filled with, or the `pick` of the target that was touched."""


class DraftRequest(GameRequest):
    edit: DraftEdit | None = None
    picked: Key = ""
    tall: bool = False


def invention_class(game_id: str) -> type[Invention[Any]]:
    rules = game_class(game_id)
    if not issubclass(rules, Invention):
        message = _("{game} is a ready-made game, so it does not open in the workshop.")
        raise NotFoundError(message.format(game=_(rules.about.name)))
    return rules


def open_draft(game_id: str, options: Mapping[str, object] | None) -> Invention[Any]:
    return invention_class(game_id).draft(options or {})


def edit(visitor: Visitor, request: DraftRequest) -> DraftView:
    """The draft after an edit, or as it stands if there is none."""
    draft, picked = open_draft(request.game, request.options), request.picked
    if request.edit:
        changes, picked = _applied(workshop_of(draft), request.edit, picked)
        draft = draft.draft({**draft.options, **changes})
    return draft_view(draft, picked, request.tall, visitor.analysis)


def _applied(workshop: Workshop[Any], edit: DraftEdit, picked: str) -> tuple[Changes, str]:
    match edit.action:
        case "fill":
            return workshop.fill(edit.card, edit.blank, edit.value), picked
        case "add":
            return workshop.add(edit.card), picked
        case "remove":
            return workshop.remove(edit.card), picked
        case "touch":
            return workshop.touch(edit.value)
