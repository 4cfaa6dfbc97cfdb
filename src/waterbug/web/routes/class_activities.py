"""What a teacher sets a class doing. Each kind of activity says which routes it has."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal, get_type_hints

from fastapi import Body
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from waterbug.classroom import activities, controls
from waterbug.classroom.activity import Activity, ActivityCommand
from waterbug.classroom.controls import ActivityReply
from waterbug.classroom.open_class import OpenClass
from waterbug.web.context import Player, followed_class, page
from waterbug.web.roles import AsActiveTeacher, AsPupil, AsTeacher
from waterbug.web.routing import json_router

router = json_router()

_CLASS = "/api/classes/{code}"
_SHOWINGS = (*controls.SHOWINGS, *(kind.showing for kind in activities.kinds()))


class ProjectorRequest(BaseModel, extra="forbid"):
    showing: Literal[_SHOWINGS]  # type: ignore[valid-type]
    subject: Annotated[str, Field(max_length=32, pattern="^[0-9a-f]*$")] = ""


class ActivityAtStake(ActivityReply):
    at_stake: str
    """What ending it would throw away, as a question; empty if nothing."""


@router.get(f"{_CLASS}/activity")
async def read_activity(classroom: AsTeacher) -> ActivityAtStake:
    at_stake = classroom.state.activity.at_stake(classroom)
    return {**controls.describe_activity(classroom), "at_stake": at_stake}


@router.delete(f"{_CLASS}/activity", status_code=204)
async def stop(classroom: AsActiveTeacher) -> None:
    await classroom.change(controls.stop)


@router.post(f"{_CLASS}/activity/previous")
async def go_back(classroom: AsActiveTeacher) -> ActivityReply:
    return await classroom.change(controls.go_back)


@router.put(f"{_CLASS}/projector", status_code=204)
async def project(body: ProjectorRequest, classroom: AsActiveTeacher) -> None:
    await classroom.change(controls.project, body.showing, body.subject)


def _add_start(route: str, sharing: dict[str, type[Activity]]) -> None:
    """Kinds that share a route are told apart by `{kind}` in it, and take the same request."""
    first = next(iter(sharing.values()))

    async def start(classroom: OpenClass, body: BaseModel, player: Player) -> object:
        return await classroom.change(first.start, body, player)

    async def start_one(kind: str, classroom: OpenClass, body: BaseModel, player: Player) -> object:
        return await classroom.change(sharing[kind].start, body, player)

    start_one.__annotations__["kind"] = Literal[tuple(sharing)]
    _add_post(route, start_one if "{kind}" in route else start, first.start, AsActiveTeacher)


def _add_command(kind: type[Activity], command: ActivityCommand) -> None:
    async def on_current(classroom: OpenClass, body: BaseModel, player: str) -> object:
        return await command.method(kind.of(classroom), classroom, body, player)

    async def run(classroom: OpenClass, body: BaseModel, player: Player) -> object:
        return await classroom.change(on_current, body, player)

    path = f"{kind.route.format(kind=kind.kind)}/{command.name}"
    _add_post(path, run, command.method, AsPupil if command.by_pupil else AsActiveTeacher)


def _add_post(
    path: str, endpoint: Callable[..., Awaitable[Any]], method: Callable[..., Any], role: object
) -> None:
    """FastAPI reads an endpoint's annotations, so they are taken from the activity's method."""
    hints = get_type_hints(method)
    body = hints["request"]
    if not any(field.is_required() for field in body.model_fields.values()):
        body = Annotated[body, Body(default_factory=body)]
    endpoint.__annotations__.update({"classroom": role, "body": body, "return": hints["return"]})
    router.post(_CLASS + path, status_code=204 if hints["return"] is type(None) else 200)(endpoint)


def _add_page(kind: str) -> None:
    @router.get(f"/class/{{code}}/{kind}", response_class=HTMLResponse)
    async def pupils_page(classroom: AsPupil) -> HTMLResponse:
        followed_class.set(classroom.code)
        return page(f"classroom/activities/{kind}-page.html", state=classroom.state, kind=kind)


def _add_every_kind() -> None:
    by_route: dict[str, dict[str, type[Activity]]] = {}
    for kind in activities.kinds():
        by_route.setdefault(kind.route, {})[kind.kind] = kind
        for command in kind.commands:
            _add_command(kind, command)
        if kind.has_page:
            _add_page(kind.kind)
    for route, sharing in by_route.items():
        _add_start(route, sharing)


_add_every_kind()
