"""Routers whose replies are sent as they are."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute


class _JsonRoute(APIRoute):
    """FastAPI would check a reply against its annotation, and drop a game's own statistics.

    The annotation is for mypy and the scripts. As `Any`, a reply is only written out, by Pydantic.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **settings: Any) -> None:
        settings["response_model"] = None if settings.get("status_code") == 204 else Any
        super().__init__(path, endpoint, **settings)


def json_router(prefix: str = "") -> APIRouter:
    """A router for routes that return typed replies."""
    return APIRouter(prefix=prefix, route_class=_JsonRoute)
