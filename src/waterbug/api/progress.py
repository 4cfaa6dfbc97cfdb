"""A player's progress. A page names its own topics and entries."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from .context import Backend

LADDER_TOPIC = "ladder "
"""How the topics begin that only the server writes, since it is the judge of a ladder."""
_MOST_NAME_BYTES = 2_000


def _plain_json(changes: dict[str, Any]) -> dict[str, Any]:
    """Python reads NaN, half a character and lists of any depth, and could not send them back."""
    json.dumps(changes, allow_nan=False)
    to_json([[changes]])
    return changes


def _fit_for_a_key(topic: str) -> str:
    """What PostgreSQL cannot store or index is refused everywhere, so that data can always move."""
    if "\0" in topic or len(topic.encode()) > _MOST_NAME_BYTES:
        raise ValueError(topic)
    return topic


class TopicRequest(BaseModel):
    topic: Annotated[str, Field(min_length=1, max_length=1_000), AfterValidator(_fit_for_a_key)]


class ProgressRequest(TopicRequest):
    changes: Annotated[dict[str, Any], AfterValidator(_plain_json)]
    """Only the entries that have changed, so that two windows keep each other's. Null removes."""


class ProgressReply(TypedDict):
    entries: Mapping[str, object]


async def read(backend: Backend, player: str, request: TopicRequest) -> ProgressReply:
    return {"entries": await backend.store.progress.load(player, request.topic)}


async def change(backend: Backend, player: str, request: ProgressRequest) -> None:
    if request.topic.startswith(LADDER_TOPIC):
        raise WaterbugError(_("A ladder’s stars are earned only at its stages."))
    await backend.store.progress.change(player, request.topic, request.changes)
