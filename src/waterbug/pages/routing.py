"""A route, written once for the server and the static site.

Its function asks for things by the names of its parameters:

- `backend`, `dice`, `player` and `visitor`: what it works with, and who is asking
- `query`: every pair in the address
- `design`: the design file that was sent
- `stored`: the revision and content of the player's design whose id is `key` in the path
- `request`: a Pydantic model, read from the JSON that was sent, or else from the query
- any other name: a part of the path, or a value in the query

It returns one of the answers here, or else what is sent as JSON.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import signature
from typing import Any, NamedTuple, TypeVar

from waterbug.tiles.design import Design

F = TypeVar("F", bound=Callable[..., Any])

StoredDesign = tuple[int, Design]


@dataclass(frozen=True)
class Page:
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Redirect:
    address: str


@dataclass(frozen=True)
class File:
    content: bytes
    media_type: str
    headers: Mapping[str, str] = field(default_factory=dict)


def page(template: str, /, **values: object) -> Page:
    return Page(template, values)


def saved_as(name: str) -> dict[str, str]:
    """The header that makes a file a download."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}


class Route(NamedTuple):
    method: str
    path: str
    function: Callable[..., Any]
    status: int = 200

    @property
    def reads_json(self) -> bool:
        """Whether its `request` is in the body, and not in the query."""
        return self.method != "GET" and "design" not in signature(self.function).parameters


class Routes(list[Route]):
    def add(self, method: str, path: str, function: Callable[..., Any], status: int = 200) -> None:
        self.append(Route(method, path, function, status))

    def at(self, method: str, path: str, status: int = 200) -> Callable[[F], F]:
        """`add`, as a decorator."""

        def added(function: F) -> F:
            self.add(method, path, function, status)
            return function

        return added
